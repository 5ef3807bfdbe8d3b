import { get } from '../../ecs/access.ts'
import { Position } from '../../ecs/core.ts'
import { clearEvents } from '../../ecs/events.ts'
import { isAlive, slotOf } from '../../ecs/handle.ts'
import { type Attachment, attachment, resource } from '../../ecs/resource.ts'
import { copyState } from '../../ecs/snapshot.ts'
import { toTicks } from '../../ecs/time.ts'
import { createBlankWorld, type World } from '../../ecs/world.ts'
import { Run } from '../../game/run.ts'
import type { Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { show } from '../../schema/faults.ts'
import { collision } from '../collision/collision.ts'
import { edges } from '../edges/edges.ts'
import { gravity } from '../gravity/gravity.ts'
import { advance } from '../movement/advance.ts'

const LONGEST_PREDICTION = 60

const Rehearsal: Attachment<World> = { create: (world) => createBlankWorld(world.blueprint) }

/**
 * Where an entity will be after each of the coming ticks, for up to a minute, if only gravity,
 * movement and collision act. It plays them on a copy of the world, so it costs what they cost.
 */
export function predictPath(world: World, entity: Entity, seconds: number): Vector[] {
  slotOf(world, entity)
  if (!(seconds >= 0 && seconds <= LONGEST_PREDICTION)) {
    throw new Error(
      `A path is predicted for 0 to ${LONGEST_PREDICTION} seconds, not ${show(seconds)}.`,
    )
  }
  const copy = attachment(world, Rehearsal)
  const path: Vector[] = []
  copyState(world, copy)
  for (let tick = toTicks(seconds); tick > 0; tick--) {
    resource(copy, Run).tick++
    clearEvents(copy)
    gravity(copy)
    advance(copy)
    collision(copy)
    edges(copy)
    if (!isAlive(copy, entity)) break
    path.push(get(copy, entity, Position))
  }
  return path
}
