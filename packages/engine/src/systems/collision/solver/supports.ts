// A body that comes to lean on something keeps that as a support for the rest of the tick. Later
// impacts may not drive it back in, so a push or a stop passes along a whole row in one go.

import { clamp, length, type Vector } from '../../../math/vector.ts'
import type { Probe } from '../narrow-phase/probe.ts'
import type { ShapeProxy, Support } from './proxy.ts'

/** Speeds of less than this many pixels a second are rounding. */
export const ROUNDING = 1e-7

/** A wedge shoots a body out at no more than this many times the speed at which it closes. */
const MOST_LEVERAGE = 4

/** A body that has slid this many pixels may have left what it leaned on. */
const LONGEST_SLIDE = 1

/** Two supports fix a motion in the plane, and a third may be about to matter. */
const MOST_SUPPORTS = 3

/** The velocity nearest to a wish that a new support allows, and that the old ones still do, if any. */
export function fitVelocity(
  wish: Vector,
  { x, y, speed, drive }: Support,
  others: readonly Support[],
): Vector | undefined {
  if (wish.x * x + wish.y * y > speed + ROUNDING) return wish
  // It slides along the new one, and each of the old ones limits that in one direction.
  let least = -Infinity
  let most = Infinity
  let strongest = drive
  for (const other of others) {
    const slope = other.y * x - other.x * y
    const needed = other.speed - speed * (other.x * x + other.y * y)
    if (slope > ROUNDING) least = Math.max(least, needed / slope)
    else if (slope < -ROUNDING) most = Math.min(most, needed / slope)
    else if (needed > ROUNDING) return undefined
    strongest = Math.max(strongest, other.drive)
  }
  const slide = clamp(wish.y * x - wish.x * y, least, most)
  const fastest =
    Math.max(length(wish.x, wish.y), MOST_LEVERAGE * strongest) + length(speed, ROUNDING)
  if (least > most + ROUNDING || length(speed, slide) > fastest) return undefined
  return { x: x * speed - y * slide, y: y * speed + x * slide }
}

/** The speed of the solid that drives a body along `sign` times a probe's normal, itself or through others; or 0. */
export function driveOf(
  { supports }: ShapeProxy,
  { normalX, normalY }: Probe,
  sign: number,
): number {
  let fastest = 0
  for (let i = 0; i < supports.length; i++) {
    const { x, y, drive } = supports[i]
    if (sign * (x * normalX + y * normalY) > ROUNDING) fastest = Math.max(fastest, drive)
  }
  return fastest
}

/**
 * Has a body move along `sign` times a probe's normal at some speed or more. Bodies that it leans on
 * must give way to that. Solids need not, unless it is being stopped. Says whether it had room.
 */
export function lean(
  body: ShapeProxy,
  { normalX, normalY, time }: Probe,
  sign: number,
  speed: number,
  drive: number,
  isFirm: boolean,
): boolean {
  const isPush = speed > ROUNDING
  const support = {
    x: sign * normalX,
    y: sign * normalY,
    speed,
    time,
    drive: isPush ? drive : 0,
    isFirm,
  }
  const travel = Math.abs(body.dx) + Math.abs(body.dy)
  // What pushes a body keeps up with it.
  const held = body.supports.filter(
    (each) => each.drive > 0 || travel * (time - each.time) <= LONGEST_SLIDE,
  )
  for (const others of [held, isPush ? held.filter((each) => each.isFirm) : []]) {
    const velocity = fitVelocity({ x: body.vx, y: body.vy }, support, others)
    if (!velocity) continue
    body.vx = velocity.x
    body.vy = velocity.y
    body.supports = [...others, support].slice(-MOST_SUPPORTS)
    return true
  }
  return false
}

/** Whether a moving solid drives a body in any direction. */
export function isDriven({ supports }: ShapeProxy): boolean {
  return supports.length > 0 && supports.some(({ drive }) => drive > 0)
}
