import { get } from '../ecs/access.ts'
import { Position, Velocity } from '../ecs/core.ts'
import { resource } from '../ecs/resource.ts'
import { prefabOf } from '../ecs/spawn.ts'
import { toTicks } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { Arena } from '../game/run.ts'
import { findAll } from '../game/targets.ts'
import type { Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import { status } from '../systems/defaults.ts'

/** What a person can tell of a thing by looking at it. */
export interface Sighting extends Vector {
  readonly entity: Entity
  readonly prefab: string
  readonly velocity: Vector
}

/** Lists the entities of a name that have been in view for long enough to react to. */
export type Eyes = (world: World, name: string) => Sighting[]

/** Eyes for a bot. They see only inside the arena, and take a person's time to notice something new. */
export function createEyes(reactionSeconds = 0.2): Eyes {
  const firstSeen = new Map<string, Map<Entity, number>>()
  return (world, name) => {
    const { width, height } = resource(world, Arena)
    const { tick } = status(world)
    const before = firstSeen.get(name)
    const now = new Map<Entity, number>()
    const noticed: Sighting[] = []
    for (const entity of findAll(world, name)) {
      const { x, y } = get(world, entity, Position)
      if (x < 0 || y < 0 || x > width || y > height) continue
      const since = before?.get(entity) ?? tick
      now.set(entity, since)
      if (tick - since < toTicks(reactionSeconds)) continue
      noticed.push({
        entity,
        prefab: prefabOf(world, entity),
        x,
        y,
        velocity: get(world, entity, Velocity),
      })
    }
    firstSeen.set(name, now)
    return noticed
  }
}

/** The directions to hold to go some way. Less than `slack` along an axis counts as being there. */
export function keysToward({ x, y }: Vector, slack = 0): string[] {
  const across = x > slack ? ['right'] : x < -slack ? ['left'] : []
  return [...across, ...(y > slack ? ['down'] : y < -slack ? ['up'] : [])]
}
