import { borrowColumns, presence } from '../../../ecs/columns.ts'
import { Position } from '../../../ecs/core.ts'
import { stateOf } from '../../../ecs/private-state.ts'
import type { World } from '../../../ecs/world.ts'
import type { Vector } from '../../../math/vector.ts'
import { Collider } from '../shapes/collider.ts'
import { SolverCache } from './solver.ts'

/** The points at which collision turned an entity in this tick, in order. */
export function bendsOf(world: World, slot: number): Vector[] {
  if (!presence(world, Collider)[slot]) return []
  const solver = stateOf(world, SolverCache)
  if (!solver.progress.turns[slot]) return []
  const { x, y, fromX, fromY } = borrowColumns(world, Position)
  // A teleport since then has wiped the path.
  if (x[slot] === fromX[slot] && y[slot] === fromY[slot]) return []
  const { bends, progress } = solver
  const points: Vector[] = []
  for (let row = progress.lastBend[slot]; row >= 0; row = bends.previous[row]) {
    points.push({ x: fromX[slot] + bends.x[row], y: fromY[slot] + bends.y[row] })
  }
  return points.reverse()
}
