import { And, commitRemovals, registerQuery } from 'bitecs'
import { IS_PRODUCTION } from '../schema/production.ts'
import { assertDeclared, usedColumnSet } from './columns.ts'
import type { Component } from './component.ts'
import { Position } from './core.ts'
import type { World } from './world.ts'

/** Slots in ascending order. The list never changes, so it is safe to spawn and remove in a loop. */
export type SlotList = Readonly<Int32Array>

declare const operator: unique symbol

/** What `Not` or `Or` makes of some components. */
export interface QueryOperator {
  readonly [operator]: true
}

/** What an operator tells a query, so that a game with none pays for none of it. */
export interface Operator {
  /** The same for equal operators. */
  readonly id: string
  checkOperands(world: World): void
  /** Rises whenever what it matches may have changed. */
  versionIn(world: World): number
  readonly narrow?: (world: World, slots: SlotList) => SlotList
}

/** A component or an operator, as the query treats both. */
type Term = Component & Partial<Omit<Operator, 'id'>>

/** The cached answer to one query, and the queries that go on from it with a further term. */
export interface QueryCache {
  /** By a term's id. */
  readonly longer: QueryCache[]
  /** bitECS's query, which it keeps up to date. Finding it anew would cost more than reading it. */
  live: { readonly dense: ArrayLike<number> } | undefined
  slots: SlotList
  version: number
}

/** bitECS's order depends on history. Marking the members and reading them off is a linear sort. */
function ascending(members: ArrayLike<number>, end: number): SlotList {
  if (members.length < 32) return new Int32Array(members).sort()
  const marks = new Uint8Array(end)
  for (let i = 0; i < members.length; i++) marks[members[i]] = 1
  const slots = new Int32Array(members.length)
  for (let slot = 0, found = 0; found < slots.length; slot++) {
    if (marks[slot]) slots[found++] = slot
  }
  return slots
}

function search(world: World, cache: QueryCache, terms: readonly Term[]): SlotList {
  // All have Position. Wrapping it keeps this query apart from any that a game makes with bitECS
  // itself, whose live list it might sort.
  cache.live ??= registerQuery(world.ecs, [And(Position), ...terms])
  commitRemovals(world.ecs)
  const slots = ascending(cache.live.dense, world.slots.end)
  return terms.reduce((all, term) => term.narrow?.(world, all) ?? all, slots)
}

export const createQueryCache = (): QueryCache => ({
  longer: [],
  live: undefined,
  slots: new Int32Array(0),
  version: 0,
})

/** Throws unless a term is a component of the game's. */
export function checkTerm(world: World, term: Component): void {
  if (!IS_PRODUCTION && !term?.kind)
    throw new Error('A query takes components, and Not or Or of components.')
  assertDeclared(world, term)
}

function follow(world: World, cache: QueryCache, term: Term): QueryCache {
  if (!cache.longer[term?.id]) {
    const check = term?.checkOperands ?? checkTerm
    check(world, term)
    cache.longer[term.id] = createQueryCache()
  }
  return cache.longer[term.id]
}

/** The slots of the entities that match every term: a component, `Not(...)` or `Or(...)`. */
export function query(world: World, terms: readonly (Component | QueryOperator)[]): SlotList {
  if (!IS_PRODUCTION && terms.length === 0)
    throw new Error('A query needs a component. All have Position.')
  let cache = world.queries
  let version = 0
  for (const term of terms as readonly Term[]) {
    cache = follow(world, cache, term)
    version += term.versionIn?.(world) ?? usedColumnSet(world, term)?.version ?? 0
  }
  if (cache.version !== version) {
    cache.slots = search(world, cache, terms as readonly Term[])
    cache.version = version
  }
  return cache.slots
}
