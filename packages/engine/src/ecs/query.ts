import { query as queryBitecs } from 'bitecs'
import { versionOf } from './columns.ts'
import type { Component } from './component.ts'
import type { World } from './world.ts'

/** Slots in ascending order. The list never changes, so it is safe to spawn and remove in a loop. */
export type SlotList = Readonly<Int32Array>

/** The cached answer to one query, and the queries that add a further component to it. */
export interface QueryCache {
  readonly longer: Map<Component, QueryCache>
  slots: SlotList
  version: number
}

/** bitECS's order depends on history. Marking the members and reading them off is a linear sort. */
function ascending(members: ArrayLike<number>, end: number): SlotList {
  if (members.length < 32) return Int32Array.from(members).sort()
  const marks = new Uint8Array(end)
  for (let i = 0; i < members.length; i++) marks[members[i]] = 1
  const slots = new Int32Array(members.length)
  for (let slot = 0, found = 0; found < slots.length; slot++) {
    if (marks[slot]) slots[found++] = slot
  }
  return slots
}

/** The slots of the entities that have all these components. */
export function query(world: World, components: readonly Component[]): SlotList {
  let cache = world.queries
  let version = 0
  for (const component of components) {
    let longer = cache.longer.get(component)
    if (!longer) {
      longer = { longer: new Map(), slots: world.queries.slots, version: 0 }
      cache.longer.set(component, longer)
    }
    cache = longer
    version += versionOf(world, component)
  }
  if (cache === world.queries) throw new Error('A query needs a component. All have Position.')
  if (cache.version !== version) {
    cache.slots = ascending(queryBitecs(world, [...components]), world.slots.end)
    cache.version = version
  }
  return cache.slots
}
