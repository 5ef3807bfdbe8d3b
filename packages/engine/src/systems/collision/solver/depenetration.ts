// Depenetration: overlaps are resolved by position alone, so that nothing is flung.

import { reserveRows } from '../../../math/table.ts'
import { fileQueued } from '../broad-phase/grid.ts'
import { closingOf } from '../narrow-phase/probe.ts'
import { sweepSolids } from '../narrow-phase/sweep.ts'
import { SKIN } from '../shapes/shapes.ts'
import { blocks, isDynamic, slipsThrough, wraps } from './contact-filter.ts'
import type { Solver } from './solver.ts'
import { aimProbe, boundQueued, queueImages } from './swept-bounds.ts'

/** The furthest that depenetration moves a body in a tick, in pixels. */
const LONGEST_PUSH = 2

/** How many walls a push may slide along before it stops. */
const MOST_SLIDES = 3

function listForPush({ progress, pushed }: Solver, slot: number): void {
  if (progress.pushX[slot] !== 0 || progress.pushY[slot] !== 0) return
  if (pushed.count === pushed.capacity) reserveRows(pushed, pushed.count + 1)
  pushed.slot[pushed.count++] = slot
}

/** Plans to part the solids in the probe, by as much as the pushes planned so far will not. */
export function planDepenetration(solver: Solver): void {
  const { a, b, gap, normalX, normalY } = solver.probe
  const { pushX, pushY } = solver.progress
  const depth = -gap - (pushX[b] - pushX[a]) * normalX - (pushY[b] - pushY[a]) * normalY
  if (depth <= 0) return
  const { mass } = solver.source.body
  const shareA = !isDynamic(solver, a)
    ? 0
    : isDynamic(solver, b)
      ? mass[b] / (mass[a] + mass[b])
      : 1
  if (shareA > 0) listForPush(solver, a)
  if (shareA < 1) listForPush(solver, b)
  pushX[a] -= normalX * depth * shareA
  pushY[a] -= normalY * depth * shareA
  pushX[b] += normalX * depth * (1 - shareA)
  pushY[b] += normalY * depth * (1 - shareA)
}

/** Pushes come after the tick's paths are run. */
function standAtEnd({ shapes }: Solver, slot: number): void {
  shapes.x[slot] += shapes.dx[slot]
  shapes.y[slot] += shapes.dy[slot]
  shapes.dx[slot] = shapes.dy[slot] = 0
}

/** Leaves in the probe the time and normal of the first solid in the way of a push; time 1 if none. */
function findWall(solver: Solver, slot: number): void {
  const { probe, grid } = solver
  grid.queue[grid.queued++] = slot
  boundQueued(solver)
  if (wraps(solver, slot)) queueImages(solver, slot)
  fileQueued(grid)
  let first = 1
  let normalX = 0
  let normalY = 0
  for (let pair = 0; pair < grid.pairsEnd; pair += 2) {
    aimProbe(solver, pair)
    const other = probe.a === slot ? probe.b : probe.a
    if (isDynamic(solver, other) || !blocks(solver, probe.a, probe.b)) continue
    standAtEnd(solver, other)
    probe.time = 0
    if (!sweepSolids(probe) || slipsThrough(solver)) continue
    const time = Math.max(0, probe.time - SKIN / closingOf(probe))
    if (time >= first) continue
    first = time
    normalX = probe.normalX
    normalY = probe.normalY
  }
  probe.time = first
  probe.normalX = normalX
  probe.normalY = normalY
}

/** Moves a body by its planned push, sliding along any solid in the way. */
function push(solver: Solver, slot: number): void {
  const { x, y, dx, dy } = solver.shapes
  const { pushX, pushY, since } = solver.progress
  const { position } = solver.source
  const length = Math.sqrt(pushX[slot] * pushX[slot] + pushY[slot] * pushY[slot])
  const allowed = length > LONGEST_PUSH ? LONGEST_PUSH / length : 1
  standAtEnd(solver, slot)
  dx[slot] = pushX[slot] * allowed
  dy[slot] = pushY[slot] * allowed
  pushX[slot] = pushY[slot] = since[slot] = 0
  for (let slide = 0; slide < MOST_SLIDES; slide++) {
    findWall(solver, slot)
    const wall = solver.probe
    x[slot] += dx[slot] * wall.time
    y[slot] += dy[slot] * wall.time
    position.x[slot] += dx[slot] * wall.time
    position.y[slot] += dy[slot] * wall.time
    if (wall.time === 1) break
    const into = dx[slot] * wall.normalX + dy[slot] * wall.normalY
    dx[slot] = (dx[slot] - into * wall.normalX) * (1 - wall.time)
    dy[slot] = (dy[slot] - into * wall.normalY) * (1 - wall.time)
  }
  dx[slot] = dy[slot] = 0
}

/** Makes the planned pushes. */
export function depenetrate(solver: Solver): void {
  const { pushed } = solver
  for (let i = 0; i < pushed.count; i++) push(solver, pushed.slot[i])
  pushed.count = 0
}
