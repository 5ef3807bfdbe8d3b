import { borrowColumns } from '../../../ecs/columns.ts'
import { Position } from '../../../ecs/core.ts'
import { stateOf } from '../../../ecs/private-state.ts'
import type { World } from '../../../ecs/world.ts'
import type { Vector } from '../../../math/vector.ts'
import { knownProxy, SolverCache } from './solver.ts'

/** The points at which collision turned an entity in this tick, in order. */
export function bendsOf(world: World, slot: number): Vector[] {
  const proxy = knownProxy(stateOf(world, SolverCache), slot)
  const { x, y, fromX, fromY } = borrowColumns(world, Position)
  // A teleport since then has wiped the path.
  if (!proxy || (x[slot] === fromX[slot] && y[slot] === fromY[slot])) return []
  // The entity may have wrapped since, and its path with it.
  const shiftX = fromX[slot] - proxy.fromX - proxy.offsetX
  const shiftY = fromY[slot] - proxy.fromY - proxy.offsetY
  return Array.from({ length: proxy.turnCount }, (_, turn) => ({
    x: proxy.bends[2 * turn] + shiftX,
    y: proxy.bends[2 * turn + 1] + shiftY,
  }))
}
