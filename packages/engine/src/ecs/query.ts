import { And, Not as bitecsNot, Or as bitecsOr, commitRemovals, registerQuery } from 'bitecs'
import { carve } from '../math/table.ts'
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

/** Matches the entities that have none of these components. It is bitECS's own. */
export const Not = bitecsNot as unknown as (...components: Component[]) => QueryOperator

/** bitECS merges several `Or`s into one, where each must hold. So ours also narrows the result itself. */
interface Alternatives {
  readonly narrow?: (world: World, slots: SlotList) => SlotList
}

/** Matches the entities that have any of these components. It is built on bitECS's own. */
export function Or(...components: Component[]): QueryOperator {
  const narrow: Alternatives['narrow'] = (world, slots) =>
    slots.filter((slot) => components.some((each) => world.columnSets.get(each)?.present[slot]))
  return Object.assign(bitecsOr(...components), { narrow }) as unknown as QueryOperator
}

type Term = Component | QueryOperator

/** The cached answer to one query, and the queries that go on from it with a further term. */
export interface QueryCache {
  /** By a component's id, or an operator's name and then its count. */
  readonly longer: QueryCache[]
  /** bitECS's query, which it keeps up to date. Finding it anew would cost more than reading it. */
  live: { readonly dense: ArrayLike<number> } | undefined
  slots: SlotList
  version: number
}

const OPERATOR: unique symbol = Symbol.for('bitecs-opType')
const OPERANDS: unique symbol = Symbol.for('bitecs-opTerms')

/** How bitECS marks an operator. */
interface Marked {
  readonly [OPERATOR]?: string
  readonly [OPERANDS]: Component[]
}

const operatorOf = (term: unknown): string | undefined => (term as Marked)?.[OPERATOR]
const operandsOf = (term: unknown): Component[] => (term as Marked)[OPERANDS]

/** Making room for the marks costs as much as sorting this many. */
const FEW = 64

/** bitECS's order depends on history. Unless they are few, marking the members and reading them off is the quicker sort. */
export function ascending(members: ArrayLike<number>, end: number): SlotList {
  const slots = carve(Int32Array, members.length)
  slots.set(members)
  if (members.length < FEW + end / 32) return slots.sort()
  const marks = new Uint8Array(end)
  for (let i = 0; i < members.length; i++) marks[members[i]] = 1
  for (let slot = 0, found = 0; found < slots.length; slot++) {
    if (marks[slot]) slots[found++] = slot
  }
  return slots
}

function search(world: World, cache: QueryCache, terms: readonly Term[]): SlotList {
  // The `And` keeps this query apart from any that a game makes with bitECS itself, whose live list
  // it might sort. All have Position, so a query that names it is looked at in every spawn.
  const [first] = terms as Component[]
  cache.live ??= registerQuery(world.ecs, [And(first.id ? first : Position), ...terms])
  commitRemovals(world.ecs)
  const slots = ascending(cache.live.dense, world.slots.end)
  return terms.reduce((all, term) => (term as Alternatives).narrow?.(world, all) ?? all, slots)
}

export const createQueryCache = (): QueryCache => ({
  longer: [],
  live: undefined,
  slots: new Int32Array(0),
  version: 0,
})

function follow(world: World, cache: QueryCache, component: Component): QueryCache {
  if (!IS_PRODUCTION && !component?.kind)
    throw new Error('A query takes components, and Not or Or of components.')
  if (!cache.longer[component.id]) {
    assertDeclared(world, component)
    cache.longer[component.id] = createQueryCache()
  }
  return cache.longer[component.id]
}

const versionOf = (world: World, component: Component): number =>
  usedColumnSet(world, component)?.version ?? 0

/** The slots of the entities that match every term: a component, `Not(...)` or `Or(...)`. */
export function query(world: World, terms: readonly (Component | QueryOperator)[]): SlotList {
  if (!IS_PRODUCTION && terms.length === 0)
    throw new Error('A query needs a component. All have Position.')
  let cache = world.queries
  let version = 0
  for (const term of terms) {
    const name = (term as Component)?.id ? undefined : operatorOf(term)
    if (name === undefined) {
      cache = follow(world, cache, term as Component)
      version += versionOf(world, term as Component)
      continue
    }
    for (const key of [name, operandsOf(term).length] as never[]) {
      cache.longer[key] ??= createQueryCache()
      cache = cache.longer[key]
    }
    // Unless a component comes first, any new entity may match.
    if (term === terms[0]) version += versionOf(world, Position)
    for (const component of operandsOf(term)) {
      cache = follow(world, cache, component)
      version += versionOf(world, component)
    }
  }
  if (cache.version !== version) {
    cache.slots = search(world, cache, terms)
    cache.version = version
  }
  return cache.slots
}
