import { DT } from '../../../ecs/time.ts'
import { reserveRows } from '../../../math/table.ts'
import type { Scene } from './solver.ts'

/** What a collider may spend on impacts in one tick. Then it waits where it is until the next. */
export const BUDGET = 32

/** An impact with another body costs more than one with a wall, since both must be swept again. */
export const BODY_IMPACT_COST = 4

export function isWaiting({ progress }: Scene, slot: number): boolean {
  return progress.spent[slot] >= BUDGET
}

/** A body that waits does not fall, so it gives back the speed that falling would have paid for. */
function refundFall({ from, probe }: Scene, slot: number): void {
  const { pulls, velocity } = from
  if (slot >= pulls.count) return
  const pullSquared = pulls.x[slot] * pulls.x[slot] + pulls.y[slot] * pulls.y[slot]
  const falling = velocity.x[slot] * pulls.x[slot] + velocity.y[slot] * pulls.y[slot]
  if (falling <= 0) return
  const share = Math.min(1 - probe.time, falling / pullSquared)
  velocity.x[slot] -= pulls.x[slot] * share
  velocity.y[slot] -= pulls.y[slot] * share
}

function noteBend({ bends, progress, from }: Scene, slot: number): number {
  const row = bends.count++
  if (row === bends.capacity) reserveRows(bends, row + 1)
  bends.slot[row] = slot
  bends.previous[row] = progress.turns[slot] > 0 ? progress.lastBend[slot] : -1
  bends.x[row] = from.position.x[slot] - from.position.fromX[slot]
  bends.y[row] = from.position.y[slot] - from.position.fromY[slot]
  progress.lastBend[slot] = row
  return row
}

/**
 * From the probe's time on, sends a collider where its velocity now points, or has it wait. Queues it
 * to be foreseen again.
 */
export function changeCourse(scene: Scene, slot: number): void {
  const { shapes, progress, bends, from } = scene
  const { time } = scene.probe
  const waits = isWaiting(scene, slot)
  if (waits) refundFall(scene, slot)
  const step = waits ? 0 : from.rate[slot] * DT
  const changeX = from.velocity.x[slot] * step - shapes.dx[slot]
  const changeY = from.velocity.y[slot] * step - shapes.dy[slot]
  const bend = noteBend(scene, slot)
  bends.x[bend] -= shapes.dx[slot] * (1 - time)
  bends.y[bend] -= shapes.dy[slot] * (1 - time)
  from.position.x[slot] += changeX * (1 - time)
  from.position.y[slot] += changeY * (1 - time)
  shapes.x[slot] -= changeX * time
  shapes.y[slot] -= changeY * time
  shapes.dx[slot] = from.velocity.x[slot] * step
  shapes.dy[slot] = from.velocity.y[slot] * step
  progress.since[slot] = time
  progress.turns[slot]++
  scene.grid.queue[scene.grid.queued++] = slot
}
