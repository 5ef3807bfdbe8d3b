// Hands out slots, always the lowest that is free, so that they follow from state alone.

import { addEntity, removeEntity } from 'bitecs'
import { contextOf } from './bitecs-access.ts'
import { makeRoom } from './capacity.ts'
import { forget, wipe } from './columns.ts'
import { ALIVE, FREE, HELD, MAX_ENTITIES } from './handle.ts'
import { isStepping } from './running.ts'
import type { World } from './world.ts'

/** Which slots are in use. */
export interface Slots {
  capacity: number
  /** One past the highest slot ever used. */
  end: number
  /** No slot below this is free. */
  searchFrom: number
  use: Uint8Array
  generation: Uint32Array
  parked: Uint8Array
  timesParked: number
  held: number[]
}

/**
 * Adds the bitECS entity with this very id. bitECS hands out whichever id is next in its dense
 * list, an order that depends on history, so the wanted one is swapped into that place first.
 */
export function occupy(world: World, slot: number): void {
  const index = contextOf(world).entityIndex
  const { dense, sparse } = index
  while (index.maxId < slot) {
    index.maxId++
    sparse[index.maxId] = dense.push(index.maxId) - 1
  }
  const displaced = dense[index.aliveCount]
  dense[sparse[slot]] = displaced
  sparse[displaced] = sparse[slot]
  dense[index.aliveCount] = slot
  addEntity(world.ecs)
}

/** Removes the bitECS entity in a slot, with its components. */
export function vacate(world: World, slot: number): void {
  for (const { links } of world.blueprint.relations) links?.unlink(world, slot)
  // The engine sees to dependants itself, so that their removal is reported and its slots are held.
  contextOf(world).entitiesWithRelations.delete(slot)
  removeEntity(world.ecs, slot)
  for (const stored of world.columnSets.values()) forget(stored, slot)
}

function lowestFreeSlot(slots: Slots): number {
  while (slots.searchFrom < slots.end && slots.use[slots.searchFrom] !== FREE) slots.searchFrom++
  return slots.searchFrom
}

/** Starts an entity with no components in the lowest free slot. */
export function claimSlot(world: World): number {
  const { slots } = world
  // Between ticks nothing else would ever free them.
  if (lowestFreeSlot(slots) > MAX_ENTITIES && !isStepping(world)) releaseHeldSlots(world)
  const slot = lowestFreeSlot(slots)
  if (slot > MAX_ENTITIES) throw new Error(`A world holds at most ${MAX_ENTITIES} entities.`)
  if (slot === slots.capacity) makeRoom(world, 1)
  slots.end = Math.max(slots.end, slot + 1)
  slots.searchFrom = slot + 1
  slots.use[slot] = ALIVE
  slots.generation[slot]++
  occupy(world, slot)
  return slot
}

/** Ends the entity in a slot, and holds the slot until the tick ends. */
export function holdSlot(world: World, slot: number): void {
  vacate(world, slot)
  world.slots.use[slot] = HELD
  world.slots.held.push(slot)
}

export function releaseHeldSlots(world: World): void {
  const { slots } = world
  if (slots.held.length === 0) return
  for (const slot of slots.held) {
    slots.use[slot] = FREE
    for (const stored of world.columnSets.values()) wipe(stored, slot)
    slots.searchFrom = Math.min(slots.searchFrom, slot)
  }
  slots.held = []
}
