// A body that comes to lean on something keeps that as a support for the rest of the tick. Later
// impacts may not drive it back in, so a push or a stop passes along a whole row in one go.

import { DT } from '../../../ecs/time.ts'
import { reserveRows, type Table } from '../../../math/table.ts'
import { length } from '../../../math/vector.ts'
import type { Solver } from './solver.ts'

export type Supports = Table<
  // It must move along (x, y) at `speed` pixels a tick or more, from `time` on. `drive` is the
  // speed of the moving solid that is behind it, however many bodies lie between.
  'x' | 'y' | 'speed' | 'time' | 'drive',
  'kind'
>

export enum SupportKind {
  None,
  /** Another body, which might yet give way. */
  Soft,
  /** A solid, or a body that is pinned against one. */
  Firm,
}

/** Two supports fix a motion in the plane. The third row is for the one that is being tried. */
const ROWS = 3

/** Motion of less than this many pixels a tick is rounding. */
export const ROUNDING = 1e-9

/** A wedge shoots a body out at no more than this many times the speed at which it closes. */
const MOST_LEVERAGE = 4

/** A body that has slid this many pixels may have left what it leaned on. */
const LONGEST_SLIDE = 1

function slackOf({ supports, wish }: Solver, row: number): number {
  if (supports.kind[row] === SupportKind.None) return Infinity
  return wish.x * supports.x[row] + wish.y * supports.y[row] - supports.speed[row]
}

function isAllowed(solver: Solver, first: number): boolean {
  for (let row = first; row < first + ROWS; row++)
    if (slackOf(solver, row) < -ROUNDING) return false
  return true
}

/** Puts the wish where two supports both just hold, or, if they are one, at its foot on that one. */
function placeOn({ supports, wish }: Solver, one: number, two: number): void {
  const { x, y, speed } = supports
  if (one === two) {
    const along = wish.y * x[one] - wish.x * y[one]
    wish.x = x[one] * speed[one] - y[one] * along
    wish.y = y[one] * speed[one] + x[one] * along
    return
  }
  const cross = x[one] * y[two] - y[one] * x[two]
  wish.x = (speed[one] * y[two] - speed[two] * y[one]) / cross
  wish.y = (speed[two] * x[one] - speed[one] * x[two]) / cross
}

/** Changes the solver's `wish` to the nearest motion that a body's supports allow, if there is one. */
function fitWish(solver: Solver, slot: number): boolean {
  const { supports, wish } = solver
  const first = solver.progress.support[slot] - 1
  if (first < 0 || isAllowed(solver, first)) return true
  const { x, y } = wish
  let fastest = length(x, y) + ROUNDING
  for (let row = first; row < first + ROWS; row++) {
    if (supports.kind[row]) fastest = Math.max(fastest, MOST_LEVERAGE * supports.drive[row])
  }
  let [bestX, bestY, least] = [x, y, Infinity]
  for (let one = first; one < first + ROWS; one++) {
    for (let two = one; two < first + ROWS; two++) {
      if (!supports.kind[one] || !supports.kind[two]) continue
      wish.x = x
      wish.y = y
      placeOn(solver, one, two)
      const change = length(wish.x - x, wish.y - y)
      if (change < least && length(wish.x, wish.y) <= fastest && isAllowed(solver, first)) {
        bestX = wish.x
        bestY = wish.y
        least = change
      }
    }
  }
  wish.x = bestX
  wish.y = bestY
  return least < Infinity
}

/** Changes a body's velocity as little as its supports need. Says whether any would do. */
export function fitVelocity(solver: Solver, slot: number): boolean {
  const { wish } = solver
  const { velocity, rate } = solver.source
  const step = rate[slot] * DT
  const x = velocity.x[slot] * step
  const y = velocity.y[slot] * step
  wish.x = x
  wish.y = y
  if (!fitWish(solver, slot)) return false
  if (wish.x !== x) velocity.x[slot] = wish.x / step
  if (wish.y !== y) velocity.y[slot] = wish.y / step
  return true
}

/** Leaves in `wish` the path of a body that waits: it moves only as far as it is pushed. */
export function fitStandstill(solver: Solver, slot: number): void {
  solver.wish.x = solver.wish.y = 0
  fitWish(solver, slot)
}

/** Drops a body's supports of a kind, and any that are softer. */
export function dropSupports(
  { supports, progress }: Solver,
  slot: number,
  kind: SupportKind,
): void {
  const first = progress.support[slot] - 1
  for (let row = first; first >= 0 && row < first + ROWS; row++) {
    if (supports.kind[row] <= kind) supports.kind[row] = SupportKind.None
  }
}

/** Drops what a body may have slid off by the probe's time. What pushes it keeps up with it. */
export function expireSupports({ supports, progress, shapes, probe }: Solver, slot: number): void {
  const first = progress.support[slot] - 1
  if (first < 0) return
  const speed = Math.abs(shapes.dx[slot]) + Math.abs(shapes.dy[slot])
  for (let row = first; row < first + ROWS; row++) {
    const hasSlid = speed * (probe.time - supports.time[row]) > LONGEST_SLIDE
    if (hasSlid && supports.speed[row] <= ROUNDING) supports.kind[row] = SupportKind.None
  }
}

/** The speed of the fastest solid that has pushed a body in this tick, itself or through others; or 0. */
export function driveOf({ supports, progress }: Solver, slot: number): number {
  let drive = 0
  const first = progress.support[slot] - 1
  for (let row = first; first >= 0 && row < first + ROWS; row++) {
    if (supports.kind[row]) drive = Math.max(drive, supports.drive[row])
  }
  return drive
}

/** Whether a moving solid drives a body, itself or through others, along `sign` times the probe's normal. */
export function isDriven(
  { supports, progress, probe }: Solver,
  slot: number,
  sign: number,
): boolean {
  const first = progress.support[slot] - 1
  for (let row = first; first >= 0 && row < first + ROWS; row++) {
    const along = sign * (supports.x[row] * probe.normalX + supports.y[row] * probe.normalY)
    if (supports.kind[row] && supports.speed[row] > ROUNDING && along > ROUNDING) return true
  }
  return false
}

/** The row for a new support: an empty one, or else the one that holds least. */
function rowToFill(solver: Solver, slot: number): number {
  const { supports, progress, shapes, wish } = solver
  if (progress.support[slot] === 0) {
    progress.support[slot] = supports.count + 1
    reserveRows(supports, supports.count + ROWS)
    supports.kind.fill(SupportKind.None, supports.count, supports.count + ROWS)
    supports.count += ROWS
  }
  wish.x = shapes.dx[slot]
  wish.y = shapes.dy[slot]
  const first = progress.support[slot] - 1
  let best = first
  for (let row = first + 1; row < first + ROWS; row++) {
    if (slackOf(solver, row) > slackOf(solver, best)) best = row
  }
  return best
}

/**
 * Has a body move along `sign` times the probe's normal at some speed or more. If its other supports
 * leave no room for that, it says so and changes nothing.
 */
export function addSupport(
  solver: Solver,
  slot: number,
  sign: number,
  speed: number,
  kind: SupportKind,
): boolean {
  const { supports, probe } = solver
  const row = rowToFill(solver, slot)
  supports.x[row] = sign * probe.normalX
  supports.y[row] = sign * probe.normalY
  supports.speed[row] = speed
  supports.time[row] = probe.time
  supports.drive[row] =
    speed <= ROUNDING
      ? 0
      : kind === SupportKind.Firm
        ? speed
        : driveOf(solver, sign > 0 ? probe.a : probe.b)
  supports.kind[row] = kind
  if (fitVelocity(solver, slot)) return true
  supports.kind[row] = SupportKind.None
  fitVelocity(solver, slot)
  return false
}
