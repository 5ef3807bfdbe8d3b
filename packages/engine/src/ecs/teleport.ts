import type { Vector } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'
import { slotOf } from './handle.ts'
import { writePart } from './parts.ts'
import { motionParts } from './spawn.ts'
import type { World } from './world.ts'

/** A quicker `set`, for a place and a velocity. Nothing on the way is touched. */
export function teleport(world: World, entity: Entity, place: Vector, velocity?: Vector): void {
  for (const [component, row] of motionParts('The entity', place, velocity))
    writePart(world, slotOf(world, entity), component, row)
}
