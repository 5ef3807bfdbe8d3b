import { Position } from '../../../ecs/core.ts'
import { columns } from '../../../ecs/stores.ts'
import type { World } from '../../../ecs/world.ts'
import type { Vector } from '../../../math/vector.ts'
import { CollisionScene, type Scene } from './solver.ts'

/** The points at which collision turned an entity in this tick, in order. */
export function bendsOf(world: World, slot: number): Vector[] {
  const scene = world.attachments.get(CollisionScene) as Scene | undefined
  if (!scene?.progress.turns[slot] || !scene.from.hasCollider[slot]) return []
  const { x, y, fromX, fromY } = columns(world, Position)
  // A teleport since then has wiped the path.
  if (x[slot] === fromX[slot] && y[slot] === fromY[slot]) return []
  const { bends, progress } = scene
  const points: Vector[] = []
  for (let row = progress.lastBend[slot]; row >= 0; row = bends.previous[row]) {
    points.push({ x: fromX[slot] + bends.x[row], y: fromY[slot] + bends.y[row] })
  }
  return points.reverse()
}
