import { isAlive } from '../../ecs/handle.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { prefabValues, spawnAt } from '../../ecs/spawn.ts'
import { DT, SHORTEST_INTERVAL, TICKS_PER_SECOND, toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { Arena, runOf } from '../../game/run.ts'
import { defineSection, section } from '../../game/section.ts'
import { between, createRandom, pick, type Random } from '../../math/random.ts'
import type { Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import type { Values } from '../../schema/field-types.ts'
import { Room, roomAt } from '../collision/queries/room.ts'
import { boundingRadius, Collider } from '../collision/shapes/collider.ts'

/** A spawner, as a level writes it. Times are in seconds, from the level's start. */
export const SPAWNER_FIELDS = {
  /** A prefab, or a list to pick from. Repeat a name to make it likelier. */
  prefab: field.required(field.oneOrMore(field.name('prefab'))),
  every: field.required(field.range(1, { min: SHORTEST_INTERVAL })),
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

type Settings = Values<typeof SPAWNER_FIELDS>

/** A level's spawners. */
export const Spawners = defineSection('spawners', {
  scope: 'level',
  field: () => field.list(field.record(SPAWNER_FIELDS)),
})

const PROGRESS = {
  random: field.record({ state: field.int() }),
  /** Ticks until the next spawn. What is left over of one carries on to the next. */
  wait: field.float(),
  made: field.int(),
  /** Handles, as plain numbers: no data ever gives them, so a game need not carry their check. */
  alive: field.list(field.float()),
}

type Progress = Values<typeof PROGRESS>

/** How far each of the level's spawners has got. */
export const SpawnerProgress = defineResource('spawnerProgress', {
  list: field.list(field.record(PROGRESS)),
})

/** A range of this many ticks or more is drawn from in whole ticks, which does not shift its mean. */
const WIDE_RANGE = 10

function drawInterval([min, max]: Settings['every'], random: Random): number {
  const ticks = between(random, min, max) * TICKS_PER_SECOND
  return (max - min) * TICKS_PER_SECOND >= WIDE_RANGE ? Math.round(ticks) : ticks
}

/** Starts the level's spawners, each with a random stream of its own. */
export function startSpawners(world: World): void {
  const { seed, levelsBegun } = runOf(world)
  resource(world, SpawnerProgress).list = section(world, Spawners).map(
    ({ start, every }, index) => {
      const random = createRandom(seed, levelsBegun, index)
      const wait =
        start[0] < 0 ? drawInterval(every, random) : toTicks(between(random, ...start) || DT)
      return { random, wait, made: 0, alive: [] }
    },
  )
}

/** After this many places that are taken, it settles for one that overlaps a body or rests on a solid. */
const PLACES_TO_TRY = 8

/** After this many that are inside solids, it takes the arena to be full. */
const MOST_PLACES = 256

/** Stands in for the collider of a prefab that has none. */
const POINT = field.record(Collider.fields).default

/** A random place: clear of everything if a few tries can find one, and never inside a solid. */
function choosePlace(
  world: World,
  settings: Settings,
  prefab: string,
  random: Random,
): Vector | undefined {
  const { width, height } = resource(world, Arena)
  const collider = prefabValues(world, prefab, Collider) ?? POINT
  const radius = boundingRadius(collider)
  const along = ([min, max]: readonly number[], size: number): number =>
    min === Infinity ? between(random, radius, size - radius) : between(random, min, max)
  let outOfSolids: Vector | undefined
  for (let tries = 0; tries < (outOfSolids ? PLACES_TO_TRY : MOST_PLACES); tries++) {
    const place = { x: along(settings.x, width), y: along(settings.y, height) }
    const room = roomAt(world, collider, place)
    if (room === Room.Clear) return place
    if (room === Room.Crowded) outOfSolids = place
  }
  return outOfSolids
}

function isSpent(world: World, { stop, total }: Settings, { made }: Progress): boolean {
  return (stop > 0 && runOf(world).levelTick > toTicks(stop)) || (total > 0 && made >= total)
}

/** The prefabs that the level's spawners may yet make. */
export function stillToCome(world: World): string[] {
  const { list } = resource(world, SpawnerProgress)
  return section(world, Spawners).flatMap((each, i) =>
    isSpent(world, each, list[i]) ? [] : each.prefab,
  )
}

/** Makes one entity, unless the spawner is at its `max` or the arena has no room. */
function takeTurn(world: World, settings: Settings, progress: Progress): void {
  const { max } = settings
  const { random } = progress
  progress.alive = progress.alive.filter((entity) => isAlive(world, entity as Entity))
  if (max > 0 && progress.alive.length >= max) return
  const prefab = pick(random, settings.prefab)
  const place = choosePlace(world, settings, prefab, random)
  if (!place) return
  progress.made++
  const entity = spawnAt(world, prefab, place)
  if (max > 0) progress.alive.push(entity)
}

/** The system: runs the level's spawners. Each spawn falls on the tick that is nearest to its time. */
export function spawners(world: World): void {
  const { list } = resource(world, SpawnerProgress)
  const all = section(world, Spawners)
  for (let i = 0; i < list.length; i++) {
    const settings = all[i]
    const progress = list[i]
    progress.wait--
    while (progress.wait < 0.5 && !isSpent(world, settings, progress)) {
      progress.wait += drawInterval(settings.every, progress.random)
      takeTurn(world, settings, progress)
    }
  }
}
