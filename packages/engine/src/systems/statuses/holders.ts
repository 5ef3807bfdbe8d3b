// Who holds each status, and for how much longer.

import { borrowColumns } from '../../ecs/columns.ts'
import { Origin } from '../../ecs/core.ts'
import { namesOf } from '../../ecs/data.ts'
import { entityAt, isAlive, slotBits } from '../../ecs/handle.ts'
import { slotsOfPrefab } from '../../ecs/prefab-index.ts'
import { defineMemo, defineState, stateOf } from '../../ecs/private-state.ts'
import type { World } from '../../ecs/world.ts'
import { section } from '../../game/section.ts'
import { prefabIs, type Tagger } from '../../game/targets.ts'
import type { Entity } from '../../schema/entity.ts'
import { StatusKinds, type StatusSettings } from './kinds.ts'

/** In place of an entity: the run itself holds the status. */
export const THE_RUN = 0 as Entity

/** One status in one world. */
export interface Held {
  readonly name: string
  readonly settings: StatusSettings
  /** Its own name and the tags that it gives. */
  readonly answersTo: readonly string[]
  /** The numbers of the prefabs whose entities it acts on while the run holds it. */
  readonly affected: readonly number[]
  /** The ticks left for each holder, oldest first. Infinity lasts until it is cleared. */
  readonly holders: Map<Entity, number>
}

function createHeld(world: World, name: string, settings: StatusSettings): Held {
  const affected = namesOf(world, 'prefab').flatMap((prefab, i) =>
    settings.affects.some((target) => prefabIs(world, prefab, target)) ? [i] : [],
  )
  return { name, settings, answersTo: [name, ...settings.tags], affected, holders: new Map() }
}

/** Every status of the game, by name. */
export const Statuses = defineState<ReadonlyMap<string, Held>>({
  create: (world) =>
    new Map(
      section(world, StatusKinds).map(({ name, value }) => [name, createHeld(world, name, value)]),
    ),
  save(all) {
    const numbers: number[] = []
    for (const { holders } of all.values()) {
      numbers.push(holders.size)
      for (const pair of holders) numbers.push(...pair)
    }
    return numbers
  },
  load(all, numbers) {
    let at = 0
    for (const { holders } of all.values()) {
      holders.clear()
      for (let left = numbers[at++]; left > 0; left--)
        holders.set(numbers[at++] as Entity, numbers[at++])
    }
  },
})

/** Whether a status acts on the entity in a slot: as its own, or as the run's. */
export function actsOn(world: World, { holders, affected }: Held, slot: number): boolean {
  if (holders.has(THE_RUN) && affected.includes(borrowColumns(world, Origin).prefab[slot]))
    return true
  return holders.has(entityAt(world, slot))
}

/** The slots of the living entities that a status acts on, each once. */
export function subjectsOfStatus(world: World, { holders, affected }: Held): number[] {
  const slots: number[] = []
  for (const prefab of holders.has(THE_RUN) ? affected : []) {
    for (const slot of slotsOfPrefab(world, prefab))
      if (!holders.has(entityAt(world, slot))) slots.push(slot)
  }
  for (const holder of holders.keys()) if (isAlive(world, holder)) slots.push(slotBits(holder))
  return slots
}

/** The statuses that give a name. */
const sourcesOf = defineMemo((world, name: string): readonly Held[] =>
  [...stateOf(world, Statuses).values()].filter(({ answersTo }) => answersTo.includes(name)),
)

/** An entity answers to the names and tags of the statuses that act on it. */
export const statusTagger: Tagger = {
  gives: (world, name) => sourcesOf(world, name).length > 0,
  entityHas: (world, entity, name) =>
    sourcesOf(world, name).some((held) => actsOn(world, held, slotBits(entity))),
  entitiesWith: (world, name) =>
    sourcesOf(world, name)
      .flatMap((held) => subjectsOfStatus(world, held))
      .map((slot) => entityAt(world, slot)),
  runHas: (world, name) => stateOf(world, Statuses).get(name)?.holders.has(THE_RUN) ?? false,
}
