import type { Vector } from '../../math/vector.ts'
import { get } from '../../world/access.ts'
import { Position, Run } from '../../world/core.ts'
import { type Entity, isAlive, slotOf } from '../../world/entities.ts'
import { clearEvents } from '../../world/events.ts'
import { show } from '../../world/faults.ts'
import { type Attachment, attachment, resource } from '../../world/resource.ts'
import { copyState } from '../../world/snapshot.ts'
import { toTicks } from '../../world/time.ts'
import { createBlankWorld, type World } from '../../world/world.ts'
import { collision } from '../collision/collision.ts'
import { advance } from '../movement/advance.ts'
import { edges } from '../movement/edges.ts'
import { gravity } from './gravity.ts'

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
