import { presence } from '../../ecs/columns.ts'
import { slotCount } from '../../ecs/handle.ts'
import { park } from '../../ecs/parking.ts'
import { stateOf } from '../../ecs/private-state.ts'
import type { World } from '../../ecs/world.ts'
import { drain } from '../../math/pool.ts'
import { reserveRows } from '../../math/table.ts'
import { SLOTS_AT_ONCE } from './batches.ts'
import { clearGrid, Entry } from './broad-phase/grid.ts'
import { file, isSettled, unfile } from './broad-phase/static-index.ts'
import { CLOCK, Of } from './contacts/contacts.ts'
import { publishReports } from './contacts/reports.ts'
import { Collider } from './shapes/collider.ts'
import { dropStaleContacts, reviewContacts } from './solver/contact-life.ts'
import { depenetrate } from './solver/depenetration.ts'
import { mostPairsFor, spreadHeaps } from './solver/heaps.ts'
import { pairPaths, pairStatics } from './solver/pairing.ts'
import { addPaths } from './solver/paths.ts'
import { lookUpSources, placeBorders, storeProxy } from './solver/proxy.ts'
import { resolveImpacts } from './solver/resolve.ts'
import { solveResting } from './solver/resting.ts'
import { countCalm, lullIslands, STOPPED } from './solver/sleep.ts'
import { proxyOf, type Solver, SolverCache } from './solver/solver.ts'

function beginTick(solver: Solver): void {
  const { proxies, bySlot, contacts, reports, world } = solver
  for (let i = 0; i < proxies.count; i++) {
    const { slot } = proxies.items[i]
    bySlot.proxy[slot] = bySlot.marks[slot] = 0
  }
  drain(proxies)
  reserveRows(bySlot, slotCount(world))
  solver.sources = lookUpSources(world)
  placeBorders(solver.borders, solver.sources)
  solver.movingSolids = reports.began = undefined
  reports.used = 0
  contacts.version++
}

/**
 * Lists the colliders that move and the bodies that may sleep, in a batch of slots. It only notes those
 * that need more work, since a loop that calls nothing runs twice as fast.
 */
function sortBatch(solver: Solver, from: number, unsettled: number[]): void {
  const { sources, statics, world } = solver
  const { x, y, fromX, fromY } = sources.position
  const { hasBody, hasEdges } = sources
  const { calm } = sources.body
  const { moving, drowsy } = solver.bySlot
  const { parked } = statics
  const { x: filedX, y: filedY } = statics.filedAt
  const hasCollider = presence(world, Collider)
  const end = Math.min(slotCount(world), from + SLOTS_AT_ONCE)
  for (let slot = from; slot < end; slot++) {
    if (parked[slot] || !hasCollider[slot]) continue
    if (!hasBody[slot] && !hasEdges[slot] && x[slot] === fromX[slot] && y[slot] === fromY[slot]) {
      if (!isSettled(statics, slot) || x[slot] !== filedX[slot] || y[slot] !== filedY[slot])
        unsettled.push(slot)
    } else if (calm[slot] >= STOPPED) {
      drowsy[solver.drowsyCount++] = slot
    } else {
      moving[solver.movingCount++] = slot
      if (calm[slot] > 0) unsettled.push(slot)
    }
  }
}

/** Files a collider that has become static. A body that is coming to rest needs a proxy for its calm to be counted. */
function settle(solver: Solver, slot: number): void {
  const { statics, sources, world } = solver
  if (sources.hasBody[slot]) {
    proxyOf(solver, slot)
    return
  }
  file(statics, slot)
  park(world, slot)
}

function sortColliders(solver: Solver): void {
  const unsettled: number[] = []
  solver.movingCount = solver.drowsyCount = 0
  for (let from = 1; from < slotCount(solver.world); from += SLOTS_AT_ONCE)
    sortBatch(solver, from, unsettled)
  for (const slot of unsettled) settle(solver, slot)
}

function unfileMoving({ statics, bySlot, movingCount }: Solver): void {
  const { moving } = bySlot
  const { entry } = statics.filed
  for (let i = 0; i < movingCount; i++) if (entry[moving[i]] !== 0) unfile(statics, moving[i])
}

/** Queues the moving colliders' first impacts on each other. Says whether it did, or found more pairs than a limit. */
function findFirstImpacts(solver: Solver, mostPairs?: number): boolean {
  drain(solver.impacts.pool)
  solver.impacts.waiting = 0
  clearGrid(solver.grid)
  addPaths(solver)
  return pairPaths(solver, mostPairs)
}

function moveColliders(solver: Solver): void {
  const { statics, proxies } = solver
  if (statics.grid.end > Entry.Size) unfileMoving(solver)
  solver.guide?.before(solver)
  solveResting(solver)
  depenetrate(solver)
  if (!findFirstImpacts(solver, mostPairsFor(solver.movingCount))) {
    spreadHeaps(solver)
    findFirstImpacts(solver)
  }
  pairStatics(solver)
  resolveImpacts(solver)
  solver.guide?.after(solver)
  for (let i = 0; i < proxies.count; i++) {
    const proxy = proxies.items[i]
    if (proxy.isChanged) storeProxy(proxy, solver.sources)
    countCalm(solver.sources, proxy)
  }
  reviewContacts(solver)
}

/**
 * The system: sweeps every collider from where it began the tick to where it is now, turns bodies
 * at each impact in the order that they happen, and reports touches.
 */
export function collision(world: World): void {
  const solver = stateOf(world, SolverCache)
  const { statics, contacts } = solver
  beginTick(solver)
  if (statics.isChanged) dropStaleContacts(solver)
  sortColliders(solver)
  lullIslands(solver)
  if (solver.movingCount > 0 || statics.settled < statics.grid.end) moveColliders(solver)
  statics.settled = statics.grid.end
  statics.isChanged = false
  contacts.numbers[CLOCK] = contacts.end > Of.Size ? contacts.numbers[CLOCK] + 1 : 0
  publishReports(world, solver.reports)
}
