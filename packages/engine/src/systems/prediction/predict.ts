import { get } from '../../ecs/access.ts'
import { Position } from '../../ecs/core.ts'
import { isAlive, slotOf } from '../../ecs/handle.ts'
import { toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { rehearse, runTick } from '../../game/step.ts'
import type { Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { quote } from '../../schema/faults.ts'
import { collision } from '../collision/collision.ts'
import { finishRemovals } from '../collision/contacts/removal.ts'
import { edges } from '../edges/edges.ts'
import { gravity } from '../gravity/gravity.ts'
import { advance } from '../movement/advance.ts'

const LONGEST_PREDICTION = 60

const FREE_FLIGHT = [gravity, advance, collision, edges, finishRemovals]

/**
 * Where an entity will be after each of the coming ticks, for up to a minute, if only gravity,
 * movement and collision act. It plays them on a copy of the world, so it costs what they cost.
 */
export function predictPath(world: World, entity: Entity, seconds: number): Vector[] {
  slotOf(world, entity)
  if (!(seconds >= 0 && seconds <= LONGEST_PREDICTION)) {
    throw new Error(
      `A path is predicted for 0 to ${LONGEST_PREDICTION} seconds, not ${quote(seconds)}.`,
    )
  }
  const copy = rehearse(world)
  const path: Vector[] = []
  for (let tick = toTicks(seconds); tick > 0; tick--) {
    runTick(copy, FREE_FLIGHT)
    if (!isAlive(copy, entity)) break
    path.push(get(copy, entity, Position))
  }
  return path
}
