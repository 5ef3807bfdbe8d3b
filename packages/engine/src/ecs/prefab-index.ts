// Which entities were made from each prefab, so that finding some costs nothing for all the others.

import { borrowColumns } from './columns.ts'
import { Origin, Position } from './core.ts'
import { ascending, query, type SlotList } from './query.ts'
import type { World } from './world.ts'

interface Members {
  readonly slots: Set<number>
  /** The same in ascending order, until they change. */
  sorted: SlotList | undefined
}

/** By the prefab's number, which is -1 for none. A world makes it when it is first asked. */
export type PrefabIndex = Members[]

function membersAt(world: World, index: PrefabIndex, slot: number): Members {
  const prefab = borrowColumns(world, Origin).prefab[slot]
  index[prefab] ??= { slots: new Set(), sorted: undefined }
  index[prefab].sorted = undefined
  return index[prefab]
}

export function addToPrefabIndex(world: World, slot: number): void {
  if (world.prefabIndex) membersAt(world, world.prefabIndex, slot).slots.add(slot)
}

export function removeFromPrefabIndex(world: World, slot: number): void {
  if (world.prefabIndex) membersAt(world, world.prefabIndex, slot).slots.delete(slot)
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
  const members = world.prefabIndex[prefab]
  if (!members) return NONE
  members.sorted ??= ascending([...members.slots], world.slots.end)
  return members.sorted
}
