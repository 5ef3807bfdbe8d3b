// Between entities, which are safe to keep, and slots, which index columns and are reused.

import type { Entity } from '../schema/entity.ts'
import { quote } from '../schema/faults.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import { borrowColumns } from './columns.ts'
import { Origin } from './core.ts'
import type { World } from './world.ts'

export const SLOT_COUNT = 0x100000

/** How many entities a world can hold at once. */
export const MAX_ENTITIES: number = SLOT_COUNT - 1

export const FREE = 0
export const ALIVE = 1
/** Removed in this tick. A loop may still be about to visit the slot, so it is not reused yet. */
export const HELD = 2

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

/** An entity as a message calls it: with its prefab, while that is still known. */
export function describeEntity(world: World, entity: Entity): string {
  const slot = slotBits(entity)
  const isKnown = world.slots.use[slot] !== FREE && entityAt(world, slot) === entity
  const prefab = isKnown && world.blueprint.names.prefab[borrowColumns(world, Origin).prefab[slot]]
  return prefab ? `entity ${entity} (${quote(prefab)})` : `entity ${entity}`
}

/** An entity's index into columns. Throws if it is not alive. */
export function slotOf(world: World, entity: Entity): number {
  if (isAlive(world, entity)) return slotBits(entity)
  if (IS_PRODUCTION) throw new Error(`The entity ${quote(entity)} is not alive.`)
  throw new Error(
    entity >= SLOT_COUNT
      ? `The ${describeEntity(world, entity)} is not alive: it was removed, or belongs to another world.`
      : `Expected an entity, got ${quote(entity)}. To turn a slot into one, use entityAt.`,
  )
}

/** One past the highest slot that has been used, for sizing arrays of your own. */
export function slotCount(world: World): number {
  return world.slots.end
}
