import { slotCount } from '../../ecs/handle.ts'
import { stateOf } from '../../ecs/private-state.ts'
import { query, type SlotList } from '../../ecs/query.ts'
import type { World } from '../../ecs/world.ts'
import { reserveRows } from '../../math/table.ts'
import { reserveItems, resetGrid } from './broad-phase/grid.ts'
import { Touching } from './contacts/contacts.ts'
import { clearReports, publishReports, ReportsThisTick } from './contacts/reports.ts'
import { Collider, ShapeKind } from './shapes/collider.ts'
import { describeShape } from './shapes/shapes.ts'
import { wraps } from './solver/contact-filter.ts'
import { dropStaleContacts, reviewContacts } from './solver/contact-life.ts'
import { depenetrate } from './solver/depenetration.ts'
import { resolveImpacts } from './solver/resolve.ts'
import { lookUpSources, type Solver, SolverCache } from './solver/solver.ts'
import { MOST_WRAPS } from './solver/swept-bounds.ts'
import { findImpacts } from './solver/time-of-impact.ts'

function clearSolver(solver: Solver): void {
  const { shapes, progress, grid, impacts, bends, images } = solver
  const end = slotCount(solver.world)
  for (let row = 0; row < bends.count; row++) {
    const slot = bends.slot[row]
    progress.since[slot] = progress.turns[slot] = progress.spent[slot] = progress.support[slot] = 0
  }
  bends.count = images.count = impacts.count = solver.supports.count = 0
  reserveRows(shapes, end)
  reserveRows(progress, end)
  reserveItems(grid, end)
}

/** A wrapping collider that would go round more often than it has images stops short instead. */
function limitWraps({ shapes, source }: Solver, slot: number): void {
  const laps = Math.max(
    Math.abs(shapes.dx[slot]) / source.width,
    Math.abs(shapes.dy[slot]) / source.height,
  )
  const kept = MOST_WRAPS / 2 / laps
  if (kept >= 1) return
  shapes.dx[slot] *= kept
  shapes.dy[slot] *= kept
  source.position.x[slot] = source.position.fromX[slot] + shapes.dx[slot]
  source.position.y[slot] = source.position.fromY[slot] + shapes.dy[slot]
}

/** Sets each collider on the path from where it began the tick to where movement left it. */
function plotPaths(solver: Solver, slots: SlotList): void {
  const { shapes } = solver
  const { x, y, dx, dy, reachX, reachY, kind } = shapes
  const { collider, position, width, height } = solver.source
  const { x: toX, y: toY, fromX, fromY } = position
  const { shape, radius } = collider
  const shortestLap = Math.min(width, height)
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]
    if (shape[slot] === ShapeKind.Circle) {
      kind[slot] = ShapeKind.Circle
      reachX[slot] = reachY[slot] = radius[slot]
      x[slot] = fromX[slot]
      y[slot] = fromY[slot]
    } else {
      describeShape(shapes, slot, collider, slot)
      x[slot] += fromX[slot]
      y[slot] += fromY[slot]
    }
    dx[slot] = toX[slot] - fromX[slot]
    dy[slot] = toY[slot] - fromY[slot]
    const travel = Math.abs(dx[slot]) + Math.abs(dy[slot])
    if (travel > shortestLap && wraps(solver, slot)) limitWraps(solver, slot)
  }
}

const SAMPLES = 16

/** A cell a few times the size of a typical path. A sample's upper quartile ignores odd giants. */
function chooseCellSize({ shapes }: Solver, slots: SlotList): number {
  const sizes = new Float64Array(SAMPLES)
  for (let i = 0; i < SAMPLES; i++) {
    const slot = slots[Math.floor(((i + 0.5) * slots.length) / SAMPLES)]
    const travel = Math.abs(shapes.dx[slot]) + Math.abs(shapes.dy[slot])
    sizes[i] = shapes.reachX[slot] + shapes.reachY[slot] + travel / 2
  }
  return 2.5 * (sizes.sort()[(SAMPLES * 3) / 4 - 1] || 1)
}

/**
 * The system: sweeps every collider from where it began the tick to where it is now, turns bodies
 * at each impact in the order that they happen, and reports touches.
 */
export function collision(world: World): void {
  const slots = query(world, [Collider])
  clearReports(stateOf(world, ReportsThisTick))
  if (slots.length === 0 && stateOf(world, Touching).count === 0) return
  const solver = stateOf(world, SolverCache)
  solver.source = lookUpSources(world)
  solver.contacts.version++
  clearSolver(solver)
  dropStaleContacts(solver)
  plotPaths(solver, slots)
  resetGrid(solver.grid, slots.length, chooseCellSize(solver, slots))
  solver.grid.queue.set(slots)
  solver.grid.queued = slots.length
  findImpacts(solver)
  resolveImpacts(solver)
  reviewContacts(solver)
  depenetrate(solver)
  publishReports(world, solver.reports)
}
