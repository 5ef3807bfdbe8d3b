import { DT } from '../../../ecs/time.ts'
import { reserveRows } from '../../../math/table.ts'
import type { Solver } from './solver.ts'
import { dropSupports, fitStandstill, SupportKind } from './supports.ts'

/** What a collider may spend on impacts in one tick. Then it waits until the next, unless it is pushed. */
export const BUDGET = 32

/** An impact with another body costs more than one with a wall, since both must be swept again. */
export const BODY_IMPACT_COST = 4

/** Past this it is in a crowd, where passing momentum back and forth would never end. */
const JOSTLED = 16

/** Past this not even a moving solid moves it, so that a tick's work is bounded. */
export const EXHAUSTED = 1024

export function isJostled({ progress }: Solver, slot: number): boolean {
  return progress.spent[slot] >= JOSTLED
}

export function isExhausted({ progress }: Solver, slot: number): boolean {
  return progress.spent[slot] >= EXHAUSTED
}

export function isWaiting({ progress }: Solver, slot: number): boolean {
  return progress.spent[slot] >= BUDGET
}

/** A body that waits does not fall, so it gives back the speed that falling would have paid for. */
function refundFall({ source, probe }: Solver, slot: number): void {
  const { pulls, velocity } = source.motion
  if (slot >= pulls.count) return
  const pullSquared = pulls.x[slot] * pulls.x[slot] + pulls.y[slot] * pulls.y[slot]
  const falling = velocity.x[slot] * pulls.x[slot] + velocity.y[slot] * pulls.y[slot]
  if (falling <= 0) return
  const share = Math.min(1 - probe.time, falling / pullSquared)
  velocity.x[slot] -= pulls.x[slot] * share
  velocity.y[slot] -= pulls.y[slot] * share
}

export function charge(solver: Solver, slot: number, cost: number): void {
  const waited = isWaiting(solver, slot)
  solver.progress.spent[slot] += cost
  if (!waited && isWaiting(solver, slot)) refundFall(solver, slot)
}

function noteBend({ bends, progress, source }: Solver, slot: number): number {
  const row = bends.count++
  if (row === bends.capacity) reserveRows(bends, row + 1)
  bends.slot[row] = slot
  bends.previous[row] = progress.turns[slot] > 0 ? progress.lastBend[slot] : -1
  bends.x[row] = source.position.x[slot] - source.position.fromX[slot]
  bends.y[row] = source.position.y[slot] - source.position.fromY[slot]
  progress.lastBend[slot] = row
  return row
}

/** Leaves in `wish` the path that a collider would take from here, in pixels a tick. */
export function choosePath(solver: Solver, slot: number): void {
  const { wish, source } = solver
  if (isWaiting(solver, slot)) {
    fitStandstill(solver, slot)
    return
  }
  const step = source.rate[slot] * DT
  wish.x = source.velocity.x[slot] * step
  wish.y = source.velocity.y[slot] * step
}

/**
 * From the probe's time on, sends a collider where its velocity now points, or has it wait. Queues it
 * to be predicted again.
 */
export function redirect(solver: Solver, slot: number): void {
  const { shapes, progress, bends, source, wish } = solver
  const { time } = solver.probe
  if (isExhausted(solver, slot)) dropSupports(solver, slot, SupportKind.Firm)
  choosePath(solver, slot)
  const changeX = wish.x - shapes.dx[slot]
  const changeY = wish.y - shapes.dy[slot]
  const bend = noteBend(solver, slot)
  bends.x[bend] -= shapes.dx[slot] * (1 - time)
  bends.y[bend] -= shapes.dy[slot] * (1 - time)
  source.position.x[slot] += changeX * (1 - time)
  source.position.y[slot] += changeY * (1 - time)
  shapes.x[slot] -= changeX * time
  shapes.y[slot] -= changeY * time
  shapes.dx[slot] = wish.x
  shapes.dy[slot] = wish.y
  progress.since[slot] = time
  progress.turns[slot]++
  solver.grid.queue[solver.grid.queued++] = slot
}
