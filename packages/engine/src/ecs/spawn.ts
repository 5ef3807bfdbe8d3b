import type { Entity } from '../schema/entity.ts'
import { findFaults, refuse, show, suggest } from '../schema/faults.ts'
import type { Values } from '../schema/field-types.ts'
import type { Row } from '../schema/shape.ts'
import { completeFields } from '../schema/shape.ts'
import { columns } from './columns.ts'
import type { Component } from './component.ts'
import { Origin, Pace, Position, Velocity } from './core.ts'
import { claimSlot, holdSlot } from './entities.ts'
import { defineEvent, emit } from './events.ts'
import { entityAt, isAlive, slotBits, slotOf } from './handle.ts'
import { findMergedFaults, mergeParts, type Parts, writePart } from './parts.ts'
import type { Template, World } from './world.ts'

/** What an event says of an entity. It is all by value, since the entity may be gone. */
export interface Subject {
  readonly entity: Entity
  /** Empty for an entity that was spawned from bare components. */
  readonly prefab: string
  readonly x: number
  readonly y: number
}

/** An entity was added. */
export const Spawned = defineEvent('spawn')<Subject>()

/** An entity was removed. */
export const Despawned = defineEvent('despawn')<Subject>()

export const ALWAYS_PRESENT: readonly Component[] = [Position, Velocity, Pace, Origin]

const NO_PARTS: Parts = new Map()

/** The name of the prefab that an entity was made from; empty if none. */
export function prefabOf(world: World, entity: Entity): string {
  return world.blueprint.names.prefab[columns(world, Origin).prefab[slotOf(world, entity)]] ?? ''
}

/** An entity's prefab and place, for an event to carry. */
export function subject(world: World, entity: Entity): Subject {
  const slot = slotOf(world, entity)
  const position = columns(world, Position)
  return { entity, prefab: prefabOf(world, entity), x: position.x[slot], y: position.y[slot] }
}

export function templateOf(world: World, prefab: string): Template {
  const { prefabs, names } = world.blueprint
  const template = prefabs.get(prefab)
  if (!template)
    throw new Error(`There is no prefab ${show(prefab)}. ${suggest(prefab, names.prefab)}`)
  return template
}

/** The values that a prefab gives a component, if it has it. */
export function prefabValues<Of extends Component>(
  world: World,
  prefab: string,
  component: Of,
): Values<Of['fields']> | undefined {
  const given = templateOf(world, prefab).parts.get(component)
  return given && (completeFields(component, given) as Values<Of['fields']>)
}

/** Adds an entity from parts that are already checked. */
export function spawnParts(world: World, prefab: string, parts: Parts): Entity {
  const slot = claimSlot(world)
  for (const component of ALWAYS_PRESENT) {
    if (!parts.has(component)) writePart(world, slot, component, {})
  }
  for (const [component, row] of parts) writePart(world, slot, component, row)
  const { x, y } = parts.get(Position) ?? {}
  const { x: velocityX, y: velocityY } = parts.get(Velocity) ?? {}
  writePart(world, slot, Origin, { x, y, velocityX, velocityY, ...parts.get(Origin), prefab })
  const entity = entityAt(world, slot)
  emit(world, Spawned, subject(world, entity))
  return entity
}

/** Checks components and lays them over a prefab's, then adds the entity. `prefab` may be empty. */
export function spawnChecked(world: World, prefab: string | undefined, data?: unknown): Entity {
  const { partsSchema, components } = world.blueprint
  let parts = prefab === undefined ? NO_PARTS : templateOf(world, prefab).parts
  if (data !== undefined || prefab === undefined) {
    const what = `The new ${prefab ?? 'entity'}`
    refuse(what, findFaults(partsSchema, data))
    parts = mergeParts(parts, data as Row, components)
    refuse(what, findMergedFaults(parts, ''))
  }
  return spawnParts(world, prefab ?? '', parts)
}

/** The most entities that data may have made in one go. More would stall a tick for seconds. */
const LARGEST_BATCH = 100_000

/** Refuses a batch of spawns that is past the limit, before any of it is made. */
export function checkBatch(count: number, cause: string): void {
  if (count <= LARGEST_BATCH) return
  throw new Error(`${cause} would make ${count} entities at once. The limit is ${LARGEST_BATCH}.`)
}

/** Removes an entity at once. One that is already gone is left alone. */
export function despawn(world: World, entity: Entity): void {
  if (!isAlive(world, entity)) return
  emit(world, Despawned, subject(world, entity))
  holdSlot(world, slotBits(entity))
}
