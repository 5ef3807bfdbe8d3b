import { slotCount } from '../../ecs/handle.ts'
import { stateOf } from '../../ecs/private-state.ts'
import { query } from '../../ecs/query.ts'
import type { World } from '../../ecs/world.ts'
import { reserveRows } from '../../math/table.ts'
import { reserveItems, resetGrid } from './broad-phase/grid.ts'
import { Touching } from './contacts/contacts.ts'
import { clearReports, publishReports, ReportsThisTick } from './contacts/reports.ts'
import { Collider } from './shapes/collider.ts'
import { dropStaleContacts, reviewContacts } from './solver/contact-life.ts'
import { depenetrate } from './solver/depenetration.ts'
import { mostPairsFor, spreadHeaps } from './solver/heaps.ts'
import { solveLeaning } from './solver/leaning.ts'
import { finishSettling, plotPaths, sortColliders } from './solver/paths.ts'
import { resolveImpacts } from './solver/resolve.ts'
import { countCalm, lullIslands } from './solver/sleep.ts'
import { lookUpSources, type Solver, SolverCache } from './solver/solver.ts'
import { findImpacts, findStillImpacts } from './solver/time-of-impact.ts'
import { easeBuriedOut } from './solver/way-out.ts'

function clearSolver(solver: Solver): void {
  const { settled, progress, grid, bends } = solver
  const end = slotCount(solver.world)
  for (let row = 0; row < bends.count; row++) {
    const slot = bends.slot[row]
    progress.since[slot] = progress.turns[slot] = progress.spent[slot] = 0
    progress.support[slot] = progress.burial[slot] = 0
  }
  bends.count = settled.count = 0
  solver.supports.count = solver.burials.count = solver.overruns = 0
  solver.areSolidsFiled = false
  reserveRows(progress, end)
  reserveItems(grid, end)
}

const SAMPLES = 16

/** A cell a few times the size of a typical path. A sample's upper quartile ignores odd giants. */
function chooseCellSize({ shapes, moving }: Solver): number {
  const sizes = new Float64Array(SAMPLES)
  for (let i = 0; i < SAMPLES; i++) {
    const slot = moving.slot[Math.floor(((i + 0.5) * moving.count) / SAMPLES)]
    const travel = Math.abs(shapes.dx[slot]) + Math.abs(shapes.dy[slot])
    sizes[i] = shapes.reachX[slot] + shapes.reachY[slot] + travel / 2
  }
  return 2.5 * (sizes.sort()[(SAMPLES * 3) / 4 - 1] || 1)
}

function sweepAll(solver: Solver, mostPairs: number): void {
  const { grid, moving, settled } = solver
  solver.impacts.count = solver.impacts.waiting = solver.images.count = 0
  for (let i = 0; i < settled.count; i++) findStillImpacts(solver, settled.slot[i])
  resetGrid(grid, moving.count, chooseCellSize(solver))
  grid.queue.set(moving.slot.subarray(0, moving.count))
  grid.queued = moving.count
  grid.pairsLimit = 2 * mostPairs
  findImpacts(solver)
  grid.pairsLimit = Infinity
}

/** Queues every collider's first impacts, once heaps are spread and buried bodies have a way out. */
function findFirstImpacts(solver: Solver): void {
  const mostPairs = mostPairsFor(solver.moving.count)
  solver.isOpening = true
  sweepAll(solver, mostPairs)
  if (solver.grid.pairsEnd > 2 * mostPairs) {
    spreadHeaps(solver)
    sweepAll(solver, Infinity)
  }
  solver.isOpening = false
  if (solver.burials.count === 0) return
  easeBuriedOut(solver)
  findImpacts(solver)
}

function moveColliders(solver: Solver): void {
  plotPaths(solver)
  solveLeaning(solver)
  findFirstImpacts(solver)
  resolveImpacts(solver)
  reviewContacts(solver)
  const isAnyDrowsy = countCalm(solver)
  depenetrate(solver)
  if (isAnyDrowsy) lullIslands(solver)
  finishSettling(solver)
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
  if (solver.contacts.count === 0) solver.contacts.clock = 0
  clearSolver(solver)
  dropStaleContacts(solver)
  sortColliders(solver, slots)
  if (solver.moving.count > 0 || solver.settled.count > 0) moveColliders(solver)
  solver.contacts.clock++
  publishReports(world, solver.reports)
}
