import { addEntity, type createEntityIndex, removeEntity } from 'bitecs'
import { resize } from '../math/table.ts'
import { show } from '../schema/faults.ts'
import { forget, growColumns, wipe } from './columns.ts'
import type { World } from './world.ts'

declare const brand: unique symbol

/** A slot and its generation in one number, so that an old reference never names a new entity. */
export type Entity = number & { readonly [brand]: 'Entity' }

const SLOT_COUNT = 0x100000

/** How many entities a world can hold at once. */
export const MAX_ENTITIES: number = SLOT_COUNT - 1

const FREE = 0
export const ALIVE = 1
/** Removed in this tick. A loop may still be about to visit the slot, so it is not reused yet. */
export const HELD = 2

/** Which slots are in use. */
export interface Slots {
  readonly index: ReturnType<typeof createEntityIndex>
  capacity: number
  /** One past the highest slot ever used. */
  end: number
  /** No slot below this is free. */
  searchFrom: number
  use: Uint8Array
  generation: Uint32Array
  held: number[]
}

/** The entity in a slot that a query gave. */
export function entityAt(world: World, slot: number): Entity {
  return (world.slots.generation[slot] * SLOT_COUNT + slot) as Entity
}

/** An entity's slot, whether or not it is still alive. */
export function slotBits(entity: number): number {
  return entity & MAX_ENTITIES
}

/** Whether the entity is still in the world. */
export function isAlive(world: World, entity: Entity): boolean {
  const slot = slotBits(entity)
  return world.slots.use[slot] === ALIVE && entityAt(world, slot) === entity
}

/** An entity's index into columns. Throws if it is not alive. */
export function slotOf(world: World, entity: Entity): number {
  if (isAlive(world, entity)) return slotBits(entity)
  throw new Error(
    entity >= SLOT_COUNT
      ? `Entity ${entity} is not alive: it was removed, or belongs to another world.`
      : `Expected an entity, got ${show(entity)}. To turn a slot into one, use entityAt.`,
  )
}

/** Makes room for every slot below `end`. */
export function reserve(world: World, end: number): void {
  const { slots } = world
  if (end <= slots.capacity) return
  while (slots.capacity < end) slots.capacity *= 2
  slots.use = resize(slots.use, slots.capacity)
  slots.generation = resize(slots.generation, slots.capacity)
  growColumns(world, slots.capacity)
}

/**
 * Adds the bitECS entity with this very id. bitECS hands out whichever id is next in its dense
 * list, an order that depends on history, so the wanted one is swapped into that place first.
 */
export function occupy(world: World, slot: number): void {
  const { index } = world.slots
  const { dense, sparse } = index
  while (index.maxId < slot) {
    index.maxId++
    sparse[index.maxId] = dense.push(index.maxId) - 1
  }
  const displaced = dense[index.aliveCount]
  dense[sparse[slot]] = displaced
  sparse[displaced] = sparse[slot]
  dense[index.aliveCount] = slot
  addEntity(world)
}

/** Removes the bitECS entity in a slot, with its components. */
export function vacate(world: World, slot: number): void {
  removeEntity(world, slot)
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
  if (lowestFreeSlot(slots) > MAX_ENTITIES && !world.retired) releaseHeldSlots(world)
  const slot = lowestFreeSlot(slots)
  if (slot > MAX_ENTITIES) throw new Error(`A world holds at most ${MAX_ENTITIES} entities.`)
  reserve(world, slot + 1)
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
  for (const slot of slots.held) {
    slots.use[slot] = FREE
    for (const stored of world.columnSets.values()) wipe(stored, slot)
    slots.searchFrom = Math.min(slots.searchFrom, slot)
  }
  slots.held.length = 0
}
