import { Position } from '../../ecs/core.ts'
import { isAlive } from '../../ecs/handle.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { prefabValues, spawnParts, templateOf } from '../../ecs/spawn.ts'
import { toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { Arena, Run } from '../../game/run.ts'
import { between, createRandom, pick, type Random } from '../../math/random.ts'
import type { Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import type { Values } from '../../schema/field-types.ts'
import { raycast } from '../collision/queries/queries.ts'
import { boundingRadius, Collider } from '../collision/shapes/collider.ts'

/** A spawner, as a level writes it. Times are in seconds, from the level's start. */
export const SPAWNER_FIELDS = {
  /** A prefab, or a list to pick from. Repeat a name to make it likelier. */
  prefab: field.required(field.oneOrMore(field.name('prefab'))),
  every: field.required(field.range(1, { above: 0 })),
  /** When the first one comes. By default, after one interval. */
  start: field.range(-1, { min: 0 }),
  /** Nothing comes after this; 0 for never. */
  stop: field.float(0, { min: 0 }),
  /** The most of its entities alive at once; 0 for no limit. */
  max: field.int(0, { min: 0 }),
  /** The most that it ever makes; 0 for no limit. */
  total: field.int(0, { min: 0 }),
  /** Where. By default, anywhere in the arena. */
  x: field.range(Infinity),
  y: field.range(Infinity),
}

const SPAWNER_STATE = {
  settings: field.record(SPAWNER_FIELDS),
  random: field.record({ state: field.int() }),
  waitTicks: field.int(),
  made: field.int(),
  alive: field.list(field.entity()),
}

export type SpawnerSettings = Values<typeof SPAWNER_FIELDS>
type Spawner = Values<typeof SPAWNER_STATE>

/** The level's spawners and how far each has got. */
export const ActiveSpawners = defineResource('activeSpawners', {
  list: field.list(field.record(SPAWNER_STATE)),
})

/** Starts a spawner, with a random stream of its own. */
export function addSpawner(world: World, settings: SpawnerSettings): void {
  const { list } = resource(world, ActiveSpawners)
  const { seed, levelsBegun } = resource(world, Run)
  const random = createRandom(seed, levelsBegun, list.length)
  const first = settings.start[0] < 0 ? settings.every : settings.start
  list.push({ settings, random, waitTicks: toTicks(between(random, ...first)), made: 0, alive: [] })
}

/** The radius of a circle that would hold a prefab's collider. */
function clearance(world: World, prefab: string): number {
  const collider = prefabValues(world, prefab, Collider)
  return collider ? boundingRadius(collider) : 0
}

const PLACES_TO_TRY = 8

/** A random place, clear of solids if a few tries can find one. */
function choosePlace(
  world: World,
  settings: SpawnerSettings,
  radius: number,
  random: Random,
): Vector {
  const { width, height } = resource(world, Arena)
  const along = ([min, max]: readonly number[], size: number): number =>
    min === Infinity ? between(random, radius, size - radius) : between(random, min, max)
  for (let tries = 1; ; tries++) {
    const place = { x: along(settings.x, width), y: along(settings.y, height) }
    const blocked = raycast(world, place, place, { radius, sensors: false })
    if (!blocked || tries === PLACES_TO_TRY) return place
  }
}

function spawnOne(world: World, { settings, random }: Spawner): Entity {
  const prefab = pick(random, settings.prefab)
  const place = choosePlace(world, settings, clearance(world, prefab), random)
  return spawnParts(
    world,
    prefab,
    new Map(templateOf(world, prefab).parts).set(Position, { ...place }),
  )
}

function isSpent(world: World, { settings: { stop, total }, made }: Spawner): boolean {
  return (
    (stop > 0 && resource(world, Run).levelTick > toTicks(stop)) || (total > 0 && made >= total)
  )
}

/** The prefabs that the level's spawners may yet make. */
export function stillToCome(world: World): string[] {
  return resource(world, ActiveSpawners).list.flatMap((each) =>
    isSpent(world, each) ? [] : each.settings.prefab,
  )
}

/** The system: runs the level's spawners. One that is at its `max` skips that turn. */
export function spawners(world: World): void {
  for (const spawner of resource(world, ActiveSpawners).list) {
    const { every, max } = spawner.settings
    if (isSpent(world, spawner) || --spawner.waitTicks > 0) continue
    spawner.waitTicks = toTicks(between(spawner.random, ...every))
    spawner.alive = spawner.alive.filter((entity) => isAlive(world, entity))
    if (max > 0 && spawner.alive.length >= max) continue
    spawner.made++
    const entity = spawnOne(world, spawner)
    if (max > 0) spawner.alive.push(entity)
  }
}
