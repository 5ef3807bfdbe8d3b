import { addComponent, removeComponent } from 'bitecs'
import type { Column, ColumnField } from '../schema/field-types.ts'
import type { Columns, Component } from './component.ts'
import type { System, World } from './world.ts'

/** One component's data in one world. */
export interface Store {
  readonly fields: readonly (readonly [string, ColumnField])[]
  /** Always the same object, while the arrays in it are replaced as the world grows. */
  readonly columns: Record<string, Column>
  /** 1 at each slot that has the component. */
  present: Uint8Array
  count: number
  /** Rises whenever an entity gains or loses the component. */
  version: number
}

/** A column that was replaced by a longer one, and what it held at that moment. */
export interface RetiredColumn {
  readonly store: Store
  readonly key: string
  readonly column: Column
  readonly before: Column
}

function assertDeclared(world: World, component: Component): void {
  if (component && world.blueprint.components.get(component.name) === component) return
  throw new Error(
    `The component "${component?.name}" is not part of this game. List it under components.`,
  )
}

function createStore(world: World, component: Component): Store {
  assertDeclared(world, component)
  const { capacity } = world.slots
  const fields = Object.entries({ ...component.fields, ...component.hidden })
  const columns = Object.fromEntries(
    fields.map(([key, each]) => [key, each.createColumn(capacity)]),
  )
  const store = { fields, columns, present: new Uint8Array(capacity), count: 0, version: 0 }
  world.stores.set(component, store)
  return store
}

export function storeOf(world: World, component: Component): Store {
  return world.stores.get(component) ?? createStore(world, component)
}

/** A store's version. Asking does not make the store, so unused components cost no memory. */
export function versionOf(world: World, component: Component): number {
  const store = world.stores.get(component)
  if (!store) assertDeclared(world, component)
  return store?.version ?? 0
}

/** A component's typed arrays, for hot loops: `columns(world, Position).x[slot]`. */
export function columns<Of extends Component>(world: World, component: Of): Columns<Of> {
  return storeOf(world, component).columns as Columns<Of>
}

/** Gives a slot a component, whose values are then still to be written. */
export function attach(world: World, slot: number, component: Component): void {
  const store = storeOf(world, component)
  if (store.present[slot]) return
  addComponent(world, slot, component)
  store.present[slot] = 1
  store.count++
  store.version++
}

/** Notes that a slot has lost a component, which bitECS already knows. */
export function forget(store: Store, slot: number): void {
  if (!store.present[slot]) return
  store.present[slot] = 0
  store.count--
  store.version++
}

/** Zeroes a slot's values, so that nothing can read what its last owner left. */
export function wipe(store: Store, slot: number): void {
  for (const [key] of store.fields) store.columns[key][slot] = 0
}

/** Takes a component from a slot. */
export function detach(world: World, slot: number, component: Component): void {
  removeComponent(world, slot, component)
  forget(storeOf(world, component), slot)
  wipe(storeOf(world, component), slot)
}

/** A longer typed array that starts with the same values. */
export function lengthen<Storage extends Column | Uint32Array | Float32Array>(
  array: Storage,
  size: number,
): Storage {
  const longer = new (array.constructor as new (size: number) => Storage)(size)
  longer.set(array)
  return longer
}

export function growStores(world: World, capacity: number): void {
  rescueWrites(world)
  for (const store of world.stores.values()) {
    store.present = lengthen(store.present, capacity)
    for (const [key, column] of Object.entries(store.columns)) {
      store.columns[key] = lengthen(column, capacity)
      world.retired?.push({ store, key, column, before: column.slice() })
    }
  }
}

/**
 * In `link.target[slot] = spawn(...)` JavaScript picks the array before the spawn replaces it. Such
 * writes land in a retired column, and are carried over from there.
 */
function rescueWrites(world: World): void {
  for (const { store, key, column, before } of world.retired ?? []) {
    for (let slot = 0; slot < column.length; slot++) {
      // If the new column was written too, that write came later.
      if (Object.is(store.columns[key][slot], before[slot])) store.columns[key][slot] = column[slot]
    }
    before.set(column)
  }
}

/** Runs systems in order, losing no write even if the world grows under one of them. */
export function runSystems(world: World, systems: readonly System[]): void {
  const retired: RetiredColumn[] = []
  world.retired = retired
  try {
    for (const system of systems) {
      system(world)
      if (retired.length === 0) continue
      rescueWrites(world)
      retired.length = 0
    }
  } finally {
    world.retired = undefined
  }
}
