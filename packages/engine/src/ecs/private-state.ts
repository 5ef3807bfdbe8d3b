// What a mechanic keeps for each world, in whatever form suits it.
import { IS_PRODUCTION } from '../schema/production.ts'
import { nextId } from './declaration.ts'
import type { Blueprint, World } from './world.ts'

/** Working memory that each world has one of. No result may depend on what it holds from earlier. */
export interface Cache<Value = unknown> {
  readonly kind: 'cache'
  /** @internal */
  readonly id: number
  create(world: World): Value
}

/** State that does not suit a resource, and so saves and loads itself as a list of numbers. */
export interface State<Value = unknown> {
  readonly kind: 'state'
  /** @internal */
  readonly id: number
  create(world: World): Value
  /** Equal states must give equal numbers, whatever their histories. */
  save(value: Value): ArrayLike<number>
  load(value: Value, numbers: Float64Array): void
}

/** Declares a cache. It is made when a world first asks for it. */
export function defineCache<Value>(create: (world: World) => Value): Cache<Value> {
  return { kind: 'cache', id: nextId(), create }
}

/** Declares state that is in snapshots and the hash. A mechanic lists it under `state`. */
export function defineState<Value>(parts: Omit<State<Value>, 'kind' | 'id'>): State<Value> {
  return { kind: 'state', id: nextId(), ...parts }
}

/** The states that a game's mechanics list. */
export function statesIn({ listed }: Blueprint): State[] {
  return listed.filter((each) => each.kind === 'state')
}

/** A world's own copy of some state or of a cache. */
export function stateOf<Value>(world: World, which: State<Value> | Cache<Value>): Value {
  let value = world.byId[which.id] as Value | undefined
  if (value !== undefined) return value
  if (!IS_PRODUCTION && which.kind === 'state' && !world.blueprint.listed.includes(which)) {
    throw new Error("This state is not part of the game. List it under a mechanic's state.")
  }
  value = which.create(world)
  world.byId[which.id] = value
  return value
}

/** Declares a function of a world and a key, whose result each world works out only once for each key. */
export function defineMemo<Key, Value>(
  make: (world: World, key: Key) => Value,
): (world: World, key: Key) => Value {
  const Known = defineCache(() => new Map<Key, Value>())
  return (world, key) => {
    const known = stateOf(world, Known)
    return known.get(key) ?? (known.set(key, make(world, key)).get(key) as Value)
  }
}
