import { DT } from '../../../ecs/time.ts'
import { reserveRows } from '../../../math/table.ts'
import type { Solver } from './solver.ts'

/** What a collider may spend on impacts in one tick. Then it waits where it is until the next. */
export const BUDGET = 32

/** An impact with another body costs more than one with a wall, since both must be swept again. */
export const BODY_IMPACT_COST = 4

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

/**
 * From the probe's time on, sends a collider where its velocity now points, or has it wait. Queues it
 * to be predicted again.
 */
export function redirect(solver: Solver, slot: number): void {
  const { shapes, progress, bends, source } = solver
  const { time } = solver.probe
  const waits = isWaiting(solver, slot)
  if (waits) refundFall(solver, slot)
  const step = waits ? 0 : source.rate[slot] * DT
  const changeX = source.velocity.x[slot] * step - shapes.dx[slot]
  const changeY = source.velocity.y[slot] * step - shapes.dy[slot]
  const bend = noteBend(solver, slot)
  bends.x[bend] -= shapes.dx[slot] * (1 - time)
  bends.y[bend] -= shapes.dy[slot] * (1 - time)
  source.position.x[slot] += changeX * (1 - time)
  source.position.y[slot] += changeY * (1 - time)
  shapes.x[slot] -= changeX * time
  shapes.y[slot] -= changeY * time
  shapes.dx[slot] = source.velocity.x[slot] * step
  shapes.dy[slot] = source.velocity.y[slot] * step
  progress.since[slot] = time
  progress.turns[slot]++
  solver.grid.queue[solver.grid.queued++] = slot
}
