import type { Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import { refuse, refuseName } from '../schema/faults.ts'
import type { Values } from '../schema/field-types.ts'
import type { Row } from '../schema/shape.ts'
import { completeFields } from '../schema/shape.ts'
import { borrowColumns, columnSetOf } from './columns.ts'
import type { Component } from './component.ts'
import { Origin, Pace, Position, Velocity } from './core.ts'
import { claimSlot, holdSlot } from './entities.ts'
import { defineEvent, emit } from './events.ts'
import { entityAt, isAlive, slotBits, slotOf } from './handle.ts'
import {
  findMergedFaults,
  findPartFaults,
  mergeParts,
  type Parts,
  partsGivenBy,
  writePart,
} from './parts.ts'
import { addToPrefabIndex, removeFromPrefabIndex } from './prefab-index.ts'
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
  return (
    world.blueprint.names.prefab[borrowColumns(world, Origin).prefab[slotOf(world, entity)]] ?? ''
  )
}

/** An entity's prefab and place, for an event to carry. */
export function subject(world: World, entity: Entity): Subject {
  const slot = slotOf(world, entity)
  // Borrowing them would tell the queries' index that anything may have moved.
  const { x, y } = columnSetOf(world, Position).columns
  return { entity, prefab: prefabOf(world, entity), x: x[slot], y: y[slot] }
}

export function templateOf(world: World, prefab: string): Template {
  const { prefabs, names } = world.blueprint
  const template = prefabs.get(prefab)
  if (!template) return refuseName('prefab', prefab, names.prefab)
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
  addToPrefabIndex(world, slot)
  const entity = entityAt(world, slot)
  emit(world, Spawned, subject(world, entity))
  return entity
}

/** Checks components and lays them over a prefab's, if there is one, then adds the entity. */
function spawnChecked(world: World, prefab: string | undefined, data?: unknown): Entity {
  const { components } = world.blueprint
  let parts = prefab === undefined ? NO_PARTS : templateOf(world, prefab).parts
  if (data !== undefined || prefab === undefined) {
    const what = `The new ${prefab ?? 'entity'}`
    refuse(what, findPartFaults(world, data))
    parts = mergeParts(parts, data as Row, components)
    const changed = partsGivenBy(data as Row, parts)
    refuse(what, findMergedFaults(changed, ''))
    for (const [component, given] of changed) component.links?.check(world, given)
  }
  return spawnParts(world, prefab ?? '', parts)
}

/** Adds an entity at once: from a prefab, with overrides that merge field by field, or from bare components. */
export function spawn(world: World, what: string | Row, overrides?: Row): Entity {
  if (typeof what === 'string') return spawnChecked(world, what, overrides)
  return spawnChecked(world, undefined, what)
}

/** Some parts, or none, with a place and a velocity, each if it is given. Throws unless they are finite. */
export function motionParts(what: string, place?: Vector, velocity?: Vector, base?: Parts): Parts {
  const parts = new Map(base)
  for (const [component, given] of [
    [Position, place],
    [Velocity, velocity],
  ] as const) {
    if (!given) continue
    if (!Number.isFinite(given.x + given.y))
      throw new Error(`${what} needs a finite ${component.name}, not ${given.x}, ${given.y}.`)
    parts.set(component, { x: given.x, y: given.y })
  }
  return parts
}

/** A quicker `spawn`, for when only the place and the velocity differ from the prefab's. */
export function spawnAt(world: World, prefab: string, place?: Vector, velocity?: Vector): Entity {
  const { parts } = templateOf(world, prefab)
  return spawnParts(world, prefab, motionParts(`The new ${prefab}`, place, velocity, parts))
}

/** The most entities that data may have made in one go. More would stall a tick for seconds. */
const LARGEST_BATCH = 100_000

/** Refuses a batch of spawns that is past the limit, before any of it is made. */
export function checkBatch(count: number, cause: string): void {
  if (count <= LARGEST_BATCH) return
  throw new Error(`${cause} would make ${count} entities at once. The limit is ${LARGEST_BATCH}.`)
}

/** Removes an entity at once, with any dependants that go with it. One that is already gone is left alone. */
export function despawn(world: World, entity: Entity): void {
  const leaving = [entity]
  for (const each of leaving) {
    if (!isAlive(world, each)) continue
    const slot = slotBits(each)
    emit(world, Despawned, subject(world, each))
    removeFromPrefabIndex(world, slot)
    holdSlot(world, slot)
    for (const { links } of world.blueprint.relations) {
      for (const dependant of links?.release(world, slot) ?? []) leaving.push(dependant)
    }
  }
}
