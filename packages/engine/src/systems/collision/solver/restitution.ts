// How velocities change at an impact, whether it is with a body, a solid or the arena's border.

import { DT } from '../../../ecs/time.ts'
import { clamp, length } from '../../../math/vector.ts'
import { EdgeMode } from '../../movement/components.ts'
import type { Probe } from '../narrow-phase/probe.ts'
import { isDynamic, isStill, type ShapeProxy, type Sources } from './proxy.ts'

/** Two hits on different solids within this many ticks may be a squeeze. */
const SQUEEZE_TICKS = 30

/** A bounce slower than this many ticks of gravity is no bounce. */
const SETTLING_TICKS = 2

/** The share of the tidal correction that is given up, so that what error remains is a loss. */
const TIDE_MARGIN = 0.05

/** The square of half a tick's pull, with a margin, as a share of the square of a whole tick's. */
const HALF_TICK_ENERGY = 0.3

/** The same near a well, where the pull's finer curves leave more error to cover. */
const HALF_TICK_ENERGY_NEAR_WELL = 0.5

/** The share of closing speed that a pair gives back. */
export function restitutionOf({ a, b }: Probe<ShapeProxy>): number {
  return b.id < 0 ? +(a.edges === EdgeMode.Bounce) : Math.max(a.bounce, b.bounce)
}

export function frictionOf({ a, b }: Probe<ShapeProxy>): number {
  return a.isSlippery || b.isSlippery ? 0 : Math.max(a.friction, b.friction)
}

/** Whether gravity would at once undo a bounce of so many pixels a tick. */
export function isSettling({ a, b }: Probe<ShapeProxy>, speed: number): boolean {
  const pull = Math.max(
    Math.abs(a.pullX) + Math.abs(a.pullY),
    Math.abs(b.pullX) + Math.abs(b.pullY),
  )
  return speed < SETTLING_TICKS * pull * DT
}

/** How fast a pair's velocities close along the normal, in pixels a second. */
export function approachOf({ a, b, normalX, normalY }: Probe<ShapeProxy>): number {
  return (a.vx - b.vx) * normalX + (a.vy - b.vy) * normalY
}

/** How steeply the pull changes along the normal. Two bodies that fall together feel next to none of that. */
function tideOf({ a, b, normalX, normalY }: Probe<ShapeProxy>): number {
  const { pullX, pullY, tide } = isDynamic(b) ? b : a
  if (tide === 0 || (isDynamic(a) && isDynamic(b))) return 0
  const along = pullX * normalX + pullY * normalY
  return tide * ((3 * along * along) / (pullX * pullX + pullY * pullY) - 1) || 0
}

/**
 * The speed at which a pair parts. A velocity is the mean over its tick, so under gravity the speed at
 * the moment of impact differs from it, and near a well the pull itself differs along the path.
 * Reflecting the plain velocity would gain or lose height at each bounce.
 */
function reboundOf({ body }: Sources, probe: Probe<ShapeProxy>): number {
  const { a, b, time } = probe
  const restitution = restitutionOf(probe)
  const pull = (a.pullX - b.pullX) * probe.normalX + (a.pullY - b.pullY) * probe.normalY
  const tide = tideOf(probe)
  const steady = approachOf(probe) + 2 * pull * (time - 0.5)
  const tidal = tide * time * (2 * time - 1) - Math.abs(tide) * TIDE_MARGIN
  const rebound = restitution * steady * (1 + clamp(tidal, -0.25, 0.25))
  // A body that starts at rest was at its top half a tick before. It must not climb that last bit.
  const squared =
    rebound * rebound - (tide ? HALF_TICK_ENERGY_NEAR_WELL : HALF_TICK_ENERGY) * pull * pull
  if (rebound <= 0 || squared <= 0) return 0
  if (pull === 0) return rebound
  // Once is enough for a perfect bounce under even gravity, which is exact from then on.
  const isFirst = !body.lastSolid[isDynamic(b) ? b.slot : a.slot]
  return restitution === 1 && tide === 0 && !isFirst ? rebound : Math.sqrt(squared)
}

/** Changes the velocities of the pair in a probe. Says whether they part, which takes a springy impact. */
export function bounce(sources: Sources, probe: Probe<ShapeProxy>, isSpringy: boolean): boolean {
  const { a, b, normalX, normalY } = probe
  const closing = approachOf(probe)
  const rebound = isSpringy ? reboundOf(sources, probe) : 0
  const along = closing > 0 ? closing + rebound : 0
  const most = frictionOf(probe) * along
  const across = clamp((a.vy - b.vy) * normalX - (a.vx - b.vx) * normalY, -most, most)
  // The border turns even what has no body.
  const share = b.inverseMass / (a.inverseMass + b.inverseMass) || 0
  const x = along * normalX - across * normalY
  const y = along * normalY + across * normalX
  a.vx -= x * (1 - share)
  a.vy -= y * (1 - share)
  b.vx += x * share
  b.vy += y * share
  return rebound > 0
}

/** The same for a body and something that it cannot move. */
export function bounceOffSolid(
  sources: Sources,
  probe: Probe<ShapeProxy>,
  body: ShapeProxy,
  solid: ShapeProxy,
  isSpringy: boolean,
): boolean {
  const { slot } = body
  const { lastSolid, lastSolidTick } = sources.body
  const before = length(body.vx, body.vy)
  const parts = bounce(sources, probe, isSpringy)
  if (!sources.hasBody[slot]) return parts
  const isRecent = lastSolid[slot] !== 0 && sources.tick - lastSolidTick[slot] <= SQUEEZE_TICKS
  // Between a moving solid and a wall, each rebound would be faster than the last, without end.
  if (isRecent && lastSolid[slot] !== solid.id && !isStill(solid)) {
    const limit = Math.max(before, (2 * length(solid.dx, solid.dy)) / DT)
    const kept = Math.min(1, limit / length(body.vx, body.vy))
    body.vx *= kept
    body.vy *= kept
  }
  lastSolid[slot] = solid.id
  lastSolidTick[slot] = sources.tick
  return parts
}
