import { resource } from '../../../ecs/resource.ts'
import type { World } from '../../../ecs/world.ts'
import { Arena } from '../../../game/run.ts'
import { cos, sin, TAU } from '../../../math/trig.ts'
import { clamp, type Vector } from '../../../math/vector.ts'
import type { Values } from '../../../schema/field-types.ts'
import { boundingRadius, type Collider } from '../shapes/collider.ts'
import { isObstructed } from './queries.ts'

/** The search goes outward in at most this many rings, of this many places each. */
const MOST_RINGS = 256
const RING_PLACES = 16

/** The nearest place to a wanted one, within the arena, where a collider is inside no solid. */
export function clearPlaceNear(
  world: World,
  collider: Values<typeof Collider.fields>,
  wanted: Vector,
): Vector | undefined {
  const { width, height } = resource(world, Arena)
  const reach = boundingRadius(collider)
  const furthest = Math.max(width, height)
  for (let away = 0; away < furthest; away += Math.max(reach, furthest / MOST_RINGS)) {
    for (let i = 0; i < (away === 0 ? 1 : RING_PLACES); i++) {
      const x = clamp(wanted.x + away * cos((i / RING_PLACES) * TAU), reach, width - reach)
      const y = clamp(wanted.y + away * sin((i / RING_PLACES) * TAU), reach, height - reach)
      if (!isObstructed(world, collider, { x, y })) return { x, y }
    }
  }
  return undefined
}
