import { addComponent, removeComponent } from 'bitecs'
import type { Column, ColumnField } from '../schema/field-types.ts'
import type { Columns, Component } from './component.ts'
import type { World } from './world.ts'

/** One component's data in one world. */
export interface ColumnSet {
  readonly fields: readonly (readonly [string, ColumnField])[]
  /** Always the same object, while the arrays in it are replaced as the world grows. */
  readonly columns: Record<string, Column>
  /** The same arrays as a list. */
  arrays: Column[]
  /** 1 at each slot that has the component. */
  present: Uint8Array
  count: number
  /** Rises whenever an entity gains or loses the component. */
  version: number
}

function assertDeclared(world: World, component: Component): void {
  if (component && world.blueprint.components.get(component.name) === component) return
  const remedy =
    world.blueprint.names.whereIs('component', component?.name) ?? 'List it under components.'
  throw new Error(`The component "${component?.name}" is not part of this game. ${remedy}`)
}

function createColumnSet(world: World, component: Component): ColumnSet {
  assertDeclared(world, component)
  const { capacity } = world.slots
  const fields = Object.entries({ ...component.fields, ...component.hidden })
  const columns = Object.fromEntries(
    fields.map(([key, each]) => [key, each.createColumn(capacity)]),
  )
  const stored = {
    fields,
    columns,
    arrays: Object.values(columns),
    present: new Uint8Array(capacity),
    count: 0,
    version: 0,
  }
  world.columnSets.set(component, stored)
  return stored
}

export function columnSetOf(world: World, component: Component): ColumnSet {
  return world.columnSets.get(component) ?? createColumnSet(world, component)
}

/** A component's version. Asking does not make its columns, so unused components cost no memory. */
export function versionOf(world: World, component: Component): number {
  const stored = world.columnSets.get(component)
  if (!stored) assertDeclared(world, component)
  return stored?.version ?? 0
}

/** A component's typed arrays, for hot loops: `columns(world, Position).x[slot]`. Other slots hold 0. */
export function columns<Of extends Component>(world: World, component: Of): Columns<Of> {
  return columnSetOf(world, component).columns as Columns<Of>
}

/** A column that holds 1 at each slot that has a component, for hot loops. It is for reading only. */
export function presence(world: World, component: Component): Readonly<Uint8Array> {
  return columnSetOf(world, component).present
}

/** Gives a slot a component, whose values are then still to be written. */
export function attach(world: World, slot: number, component: Component): void {
  const stored = columnSetOf(world, component)
  if (stored.present[slot]) return
  addComponent(world.ecs, slot, component)
  stored.present[slot] = 1
  stored.count++
  stored.version++
}

/** Notes that a slot has lost a component, which bitECS already knows. */
export function forget(stored: ColumnSet, slot: number): void {
  if (!stored.present[slot]) return
  stored.present[slot] = 0
  stored.count--
  stored.version++
}

/** Zeroes a slot's values, so that nothing can read what its last owner left. */
export function wipe(stored: ColumnSet, slot: number): void {
  for (const column of stored.arrays) column[slot] = 0
}

/** Takes a component from a slot. */
export function detach(world: World, slot: number, component: Component): void {
  component.links?.unlink(world, slot)
  removeComponent(world.ecs, slot, component)
  forget(columnSetOf(world, component), slot)
  wipe(columnSetOf(world, component), slot)
}
