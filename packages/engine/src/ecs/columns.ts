import { addComponent, removeComponent } from 'bitecs'
import type { Column, ColumnField } from '../schema/field-types.ts'
import type { Columns, Component } from './component.ts'
import { refuseUnlisted } from './unlisted.ts'
import type { World } from './world.ts'

/** One component's data in one world. */
export interface ColumnSet {
  readonly fields: readonly (readonly [string, ColumnField])[]
  /** Always the same object, while the arrays in it are replaced as the world grows. */
  readonly columns: Record<string, Column>
  /** The same arrays as a list. */
  arrays: Column[]
  /** Each field's default as its column holds it, once that has been needed. */
  readonly defaults: unknown[]
  /** 1 at each slot that has the component. */
  present: Uint8Array
  count: number
  /** Rises whenever an entity gains or loses the component. */
  version: number
  /** Rises whenever the columns are borrowed or written to. It is NaN once they have been handed out to keep. */
  revision: number
  /** The sets that are told of each slot that is written or removed. */
  readonly watchers: Set<number>[]
}

export function assertDeclared(world: World, component: Component): void {
  if (component && world.blueprint.components.get(component.name) === component) return
  refuseUnlisted(world, 'component', component?.name)
}

function createColumnSet(world: World, component: Component): ColumnSet {
  assertDeclared(world, component)
  const { capacity } = world.slots
  const fields = Object.entries({ ...component.fields, ...component.hidden }) as [
    string,
    ColumnField,
  ][]
  const columns = Object.fromEntries(
    fields.map(([key, each]) => [key, each.createColumn(capacity)]),
  )
  const stored = {
    fields,
    columns,
    arrays: Object.values(columns),
    defaults: [],
    present: new Uint8Array(capacity),
    count: 0,
    version: 0,
    revision: 0,
    watchers: [],
  }
  world.columnSets.set(component, stored)
  world.byId[component.id] = stored
  return stored
}

/** A component's data, if it has any yet. Asking does not make its columns, so unused components cost no memory. */
export function usedColumnSet(world: World, component: Component): ColumnSet | undefined {
  return world.byId[component?.id] as ColumnSet | undefined
}

export function columnSetOf(world: World, component: Component): ColumnSet {
  return usedColumnSet(world, component) ?? createColumnSet(world, component)
}

/** A component's typed arrays, for hot loops: `columns(world, Position).x[slot]`. Other slots hold 0. */
export function columns<Of extends Component>(world: World, component: Of): Columns<Of> {
  columnSetOf(world, component).revision = Number.NaN
  return borrowColumns(world, component)
}

/**
 * The same arrays, on promises that spare caches a search for changes: to borrow them anew before
 * writing after a step or a query, and to leave colliders, and entities that have nothing else, to `set`.
 */
export function borrowColumns<Of extends Component>(world: World, component: Of): Columns<Of> {
  const stored = columnSetOf(world, component)
  stored.revision++
  return stored.columns as Columns<Of>
}

/**
 * For a cache: a number that stays the same only while a component's columns cannot have been
 * written to. Once `columns` has handed them out, it is NaN, which equals nothing.
 */
export function revisionOf(world: World, component: Component): number {
  return columnSetOf(world, component).revision
}

/** For a cache: a set that gains a slot whenever `spawn`, `set` or `despawn` changes one of these in it. */
export function watch(world: World, components: readonly Component[]): Set<number> {
  const changed = new Set<number>()
  for (const component of components) columnSetOf(world, component).watchers.push(changed)
  return changed
}

export function noteChange(stored: ColumnSet, slot: number): void {
  stored.revision++
  for (const changed of stored.watchers) changed.add(slot)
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
  noteChange(stored, slot)
  stored.count--
  stored.version++
}

/** Writes one value. V8 would slow the write for every typed array if plain lists went the same way. */
export function store(column: Column, slot: number, value: unknown): void {
  if (!Array.isArray(column)) column[slot] = value as number
  // A list grows only as far as the last slot that has something.
  else if ((value ?? 0) !== 0 || slot < column.length) Reflect.set(column, slot, value)
}

/** Zeroes a slot's values, so that nothing can read what its last owner left. */
export function wipe(stored: ColumnSet, slot: number): void {
  for (const column of stored.arrays) store(column, slot, 0)
}

/** Takes a component from a slot. */
export function detach(world: World, slot: number, component: Component): void {
  component.links?.unlink(world, slot)
  removeComponent(world.ecs, slot, component)
  forget(columnSetOf(world, component), slot)
  wipe(columnSetOf(world, component), slot)
}
