// Which entities were made from each prefab, so that finding some costs nothing for all the others.

import { borrowColumns } from './columns.ts'
import { Origin, Position } from './core.ts'
import { query, type SlotList } from './query.ts'
import type { World } from './world.ts'

interface Members {
  readonly slots: Set<number>
  /** The same in ascending order, until they change. */
  sorted: SlotList | undefined
}

/** By one more than the prefab's number, which is -1 for none. A world makes it when it is first asked. */
export type PrefabIndex = (Members | undefined)[]

/** The slots of one slot's prefab, for the caller to change. */
function kindredOf(world: World, index: PrefabIndex, slot: number): Set<number> {
  const prefab = borrowColumns(world, Origin).prefab[slot]
  const slots = index[prefab + 1]?.slots ?? new Set<number>()
  index[prefab + 1] = { slots, sorted: undefined }
  return slots
}

export function addToPrefabIndex(world: World, slot: number): void {
  if (world.prefabIndex) kindredOf(world, world.prefabIndex, slot).add(slot)
}

export function removeFromPrefabIndex(world: World, slot: number): void {
  if (world.prefabIndex) kindredOf(world, world.prefabIndex, slot).delete(slot)
}

export function forgetPrefabIndex(world: World): void {
  world.prefabIndex = undefined
}

const NONE: SlotList = new Int32Array(0)

/** The slots of the entities that were made from one prefab, by its number. */
export function slotsOfPrefab(world: World, prefab: number): SlotList {
  if (!world.prefabIndex) {
    world.prefabIndex = []
    for (const slot of query(world, [Position])) addToPrefabIndex(world, slot)
  }
  const members = world.prefabIndex[prefab + 1]
  if (!members) return NONE
  members.sorted ??= new Int32Array([...members.slots]).sort()
  return members.sorted
}
