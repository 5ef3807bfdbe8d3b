// Finding entities by a name: their prefab's, an ancestor's, a tag, or one that they have for a while.

import { borrowColumns } from '../ecs/columns.ts'
import { Origin } from '../ecs/core.ts'
import { entityAt, isAlive, slotBits } from '../ecs/handle.ts'
import { slotsOfPrefab } from '../ecs/prefab-index.ts'
import { defineMemo } from '../ecs/private-state.ts'
import type { World } from '../ecs/world.ts'
import type { Entity } from '../schema/entity.ts'
import { refuseName } from '../schema/faults.ts'
import type { NameTypes } from '../schema/field-types.ts'
import type { Name } from '../schema/names.ts'
import { planOf } from './plan.ts'

/** Gives entities, or the run, names that come and go. */
export interface Tagger {
  /** Whether it ever gives this name. */
  gives(world: World, name: string): boolean
  entityHas(world: World, entity: Entity, name: string): boolean
  /** The living entities that have the name now, in any order and maybe twice. */
  entitiesWith(world: World, name: string): Entity[]
  /** For a rule's `if` and `unless`. */
  runHas(world: World, name: string): boolean
}

/** What may answer to one name. */
interface Target {
  /** The prefabs that do, by number. */
  readonly prefabs: readonly number[]
  readonly taggers: readonly Tagger[]
}

/** Whether a prefab has this name, descends from one that has, or carries it as a tag. */
export function prefabIs(world: World, prefab: string, name: string): boolean {
  return world.blueprint.prefabs.get(prefab)?.answersTo.has(name) ?? false
}

const targetOf = defineMemo((world, name: string): Target => {
  const { names, taggers } = planOf(world)
  if (!names.target.includes(name)) {
    return refuseName('prefab, tag or status', name, names.target)
  }
  return {
    prefabs: names.prefab.flatMap((each, i) => (prefabIs(world, each, name) ? [i] : [])),
    taggers: taggers.filter((each) => each.gives(world, name)),
  }
})

/** Whether an entity of a prefab could ever answer to a name. */
export function mayBe(world: World, prefab: string, name: string): boolean {
  return prefabIs(world, prefab, name) || targetOf(world, name).taggers.length > 0
}

/** Whether an entity is alive and answers to a name: by prefab, ancestor, tag or status. */
export function is<V extends NameTypes, Given extends string>(
  world: World<V>,
  entity: Entity,
  name: Name<V['target'], Given>,
): boolean {
  const { prefabs, taggers } = targetOf(world, name)
  if (!isAlive(world, entity)) return false
  if (prefabs.includes(borrowColumns(world, Origin).prefab[slotBits(entity)])) return true
  return taggers.some((each) => each.entityHas(world, entity, name))
}

const bySlot = (a: Entity, b: Entity): number => slotBits(a) - slotBits(b)

/** Every entity that answers to a name, in slot order. */
export function findAll<V extends NameTypes, Given extends string>(
  world: World<V>,
  name: Name<V['target'], Given>,
): Entity[] {
  const { prefabs, taggers } = targetOf(world, name)
  const found: Entity[] = []
  let longest = 0
  for (const prefab of prefabs) {
    const slots = slotsOfPrefab(world, prefab)
    longest = Math.max(longest, slots.length)
    for (let i = 0; i < slots.length; i++) found.push(entityAt(world, slots[i]))
  }
  for (const each of taggers)
    for (const entity of each.entitiesWith(world, name)) found.push(entity)
  // Those of one prefab are in order already, and each is there once.
  return found.length > longest ? [...new Set(found)].sort(bySlot) : found
}

/** The first entity that answers to a name, if any. */
export function find<V extends NameTypes, Given extends string>(
  world: World<V>,
  name: Name<V['target'], Given>,
): Entity | undefined {
  const { prefabs, taggers } = targetOf(world, name)
  let first = Infinity
  for (const prefab of prefabs) first = Math.min(first, slotsOfPrefab(world, prefab)[0] ?? first)
  for (const each of taggers)
    for (const entity of each.entitiesWith(world, name)) first = Math.min(first, slotBits(entity))
  return first === Infinity ? undefined : entityAt(world, first)
}

/** The first entity that answers to a name. Throws if there is none. */
export function the<V extends NameTypes, Given extends string>(
  world: World<V>,
  name: Name<V['target'], Given>,
): Entity {
  const entity = find(world, name)
  if (entity === undefined) throw new Error(`There is no ${name} in the world.`)
  return entity
}
