import { borrowColumns, presence } from '../ecs/columns.ts'
import { Pace, Position, Velocity } from '../ecs/core.ts'
import { slotOf } from '../ecs/handle.ts'
import { resource } from '../ecs/resource.ts'
import { prefabOf } from '../ecs/spawn.ts'
import { TICKS_PER_SECOND, toTicks } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { Arena, runOf } from '../game/run.ts'
import { findAll } from '../game/targets.ts'
import { length, type Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import type { ColumnFields } from '../schema/field-types.ts'
import {
  boundingRadius,
  Collider,
  type ColliderColumns,
  ShapeKind,
} from '../systems/collision/shapes/collider.ts'
import { effectiveCopy } from '../systems/statuses/effective.ts'

/** What a person could tell of a thing by looking at it, a moment ago. */
export interface Sighting<Detail = unknown> extends Vector {
  /** Tells one thing from another. It may be gone by now, so do not `get` anything of it. */
  readonly entity: Entity
  readonly prefab: string
  /** As it looks, with slow motion and the like counted in. */
  readonly velocity: Vector
  /** Of the circle that holds its collider, or 0 if it has none. */
  readonly radius: number
  /** The seconds since it was so. */
  readonly age: number
  /** What the eyes' `detailOf` made of it then. */
  readonly detail: Detail
}

/** Lists the entities of a name as they were a reaction time ago. */
export type Eyes<Detail = unknown> = (world: World, name: string) => Sighting<Detail>[]

/** Reads something more that is drawn, such as whether a thing is lit. It must return a copy. */
type DetailOf<Detail> = (world: World, entity: Entity) => Detail

/** All of one name that was in view at one tick. */
interface Glance<Detail> {
  readonly tick: number
  readonly sightings: readonly Sighting<Detail>[]
}

function radiusOf(world: World, values: ColliderColumns, slot: number): number {
  if (!presence(world, Collider)[slot]) return 0
  // Most are circles or boxes, and decoding every field is most of the cost of a look.
  const offset = length(values.offsetX[slot], values.offsetY[slot])
  if (values.shape[slot] === ShapeKind.Circle) return values.radius[slot] + offset
  if (values.shape[slot] === ShapeKind.Box)
    return length(values.width[slot], values.height[slot]) / 2 + offset
  const fields = Object.entries<ColumnFields[string]>(Collider.fields).map(([key, each]) => [
    key,
    each.decode(values[key as keyof typeof values][slot], world.blueprint.names),
  ])
  return boundingRadius(Object.fromEntries(fields))
}

function glanceAt<Detail>(world: World, name: string, detailOf?: DetailOf<Detail>): Glance<Detail> {
  const entities = findAll(world, name)
  const sightings: Sighting<Detail>[] = []
  const glance = { tick: runOf(world).tick, sightings }
  if (entities.length === 0) return glance
  const { width, height } = resource(world, Arena)
  const [position, velocity] = [borrowColumns(world, Position), borrowColumns(world, Velocity)]
  const { rate } = effectiveCopy(world, Pace)
  const collider = effectiveCopy(world, Collider)
  for (const entity of entities) {
    const slot = slotOf(world, entity)
    const [x, y, pace] = [position.x[slot], position.y[slot], rate[slot]]
    if (x < 0 || y < 0 || x > width || y > height) continue
    sightings.push({
      entity,
      prefab: prefabOf(world, entity),
      x,
      y,
      velocity: { x: velocity.x[slot] * pace, y: velocity.y[slot] * pace },
      radius: radiusOf(world, collider, slot),
      age: 0,
      detail: detailOf?.(world, entity) as Detail,
    })
  }
  return glance
}

/** A copy with another age. Spreading one object into another is many times slower. */
function aged<Detail>(sighting: Sighting<Detail>, age: number): Sighting<Detail> {
  const { entity, prefab, x, y, velocity, radius, detail } = sighting
  return { entity, prefab, x, y, velocity, radius, age, detail }
}

/**
 * Eyes for a bot. They see only inside the arena, and show the latest look at a name that is at
 * least the reaction time old. A bot that looks seldom therefore sees an older world.
 */
export function createEyes<Detail = undefined>(
  reactionSeconds = 0.2,
  detailOf?: DetailOf<Detail>,
): Eyes<Detail> {
  const delay = toTicks(reactionSeconds)
  const memory = new Map<string, Glance<Detail>[]>()
  return (world, name) => {
    const now = glanceAt(world, name, detailOf)
    const glances = memory.get(name) ?? []
    memory.set(name, glances)
    // After a rewind, some glances are of a future that may not come again.
    while (glances.length > 0 && glances[glances.length - 1].tick >= now.tick) glances.pop()
    glances.push(now)
    while (glances.length > 1 && now.tick - glances[1].tick >= delay) glances.shift()
    const [shown] = glances
    const age = (now.tick - shown.tick) / TICKS_PER_SECOND
    return now.tick - shown.tick >= delay ? shown.sightings.map((each) => aged(each, age)) : []
  }
}

/** The same sighting, moved to where the thing is now if it has kept its course. */
export function extrapolate<Seen extends Sighting>(sighting: Seen): Seen {
  const { x, y, velocity, age } = sighting
  return { ...sighting, x: x + velocity.x * age, y: y + velocity.y * age, age: 0 }
}

/** The directions to hold to go some way. Less than `slack` along an axis counts as being there. */
export function keysToward({ x, y }: Vector, slack = 0): string[] {
  const across = x > slack ? ['right'] : x < -slack ? ['left'] : []
  return [...across, ...(y > slack ? ['down'] : y < -slack ? ['up'] : [])]
}
