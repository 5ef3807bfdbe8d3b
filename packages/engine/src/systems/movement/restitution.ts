// How much speed an impact takes away and gives back, whether it is with a solid or the arena's border.

import { borrowColumns } from '../../ecs/columns.ts'
import type { Columns } from '../../ecs/component.ts'
import { Pace, Velocity } from '../../ecs/core.ts'
import { stateOf } from '../../ecs/private-state.ts'
import { query } from '../../ecs/query.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { effectiveCopy } from '../statuses/effective.ts'
import { Acceleration, Body, EdgeMode } from './components.ts'
import { type Pulls, PullsThisTick } from './pulls.ts'

/** The share of the tidal correction that is given up, so that what error remains is a loss. */
const TIDE_MARGIN = 0.05

/** The square of half a tick's pull, with a margin, as a share of the square of a whole tick's. */
const HALF_TICK_ENERGY = 0.3

/** The same near a well, where the pull's finer curves leave more error to cover. */
const HALF_TICK_ENERGY_NEAR_WELL = 0.5

/** One impact. Speeds are measured along its normal, as the first side's motion toward the second. */
export interface Impact {
  normalX: number
  normalY: number
  /** How far through the tick it is, from 0 to 1. */
  time: number
  restitution: number
  /** What the two sides add up to: their closing speed, a tick's pull, and how steeply that changes. */
  closing: number
  pull: number
  tide: number
  /** Whether a side has never bounced before. */
  isFirst: boolean
  /** The result: the closing speed that is to be taken away, and the speed at which they then part. */
  change: number
  leaving: number
}

/** One is filled in again and again, so that impacts leave no garbage. */
export function createImpact(): Impact {
  const unset = Number.NaN
  return {
    normalX: unset,
    normalY: unset,
    time: unset,
    restitution: unset,
    closing: unset,
    pull: unset,
    tide: unset,
    isFirst: false,
    change: unset,
    leaving: unset,
  }
}

export function clearImpact(impact: Impact): void {
  impact.closing = impact.pull = impact.tide = 0
  impact.isFirst = false
}

/** Stands for the border where a solid's slot is noted. */
export const BORDER = -1

/** How entities are moving in this tick, by slot. */
export interface Motion {
  readonly velocity: Columns<typeof Velocity>
  readonly rate: Float64Array
  readonly pulls: Pulls
  /** The slot of the last solid that a body bounced off, or 0. */
  readonly lastSolid: Int32Array
  /** Undefined if nothing has one. */
  readonly acceleration: Columns<typeof Acceleration> | undefined
}

export function lookUpMotion(world: World): Motion {
  const accelerates = query(world, [Acceleration]).length > 0
  return {
    velocity: borrowColumns(world, Velocity),
    rate: effectiveCopy(world, Pace).rate,
    pulls: stateOf(world, PullsThisTick),
    lastSolid: borrowColumns(world, Body).lastSolid,
    acceleration: accelerates ? effectiveCopy(world, Acceleration) : undefined,
  }
}

/** Adds the motion of a side that the impact can turn. `sign` is 1 for the first and -1 for the second. */
export function addMotion(impact: Impact, motion: Motion, slot: number, sign: number): void {
  const { velocity, rate, pulls, acceleration } = motion
  const { normalX, normalY } = impact
  impact.closing += sign * (velocity.x[slot] * normalX + velocity.y[slot] * normalY) * rate[slot]
  impact.isFirst ||= motion.lastSolid[slot] === 0
  if (acceleration) {
    const along = acceleration.x[slot] * normalX + acceleration.y[slot] * normalY
    impact.pull += sign * along * rate[slot] * rate[slot] * DT
  }
  if (slot >= pulls.count) return
  const pull = pulls.x[slot] * normalX + pulls.y[slot] * normalY
  const pullSquared = pulls.x[slot] * pulls.x[slot] + pulls.y[slot] * pulls.y[slot]
  impact.pull += sign * pull * rate[slot]
  if (pullSquared > 0) impact.tide += pulls.tide[slot] * ((3 * pull * pull) / pullSquared - 1)
}

/**
 * Works out how much closing speed the impact takes away. A velocity is the mean over its tick, so
 * under gravity the speed at the moment of impact differs from it, and near a well the pull itself
 * differs along the path. Reflecting the plain velocity would gain or lose height at each bounce.
 */
export function findChange(impact: Impact): void {
  const { time } = impact
  const steady = impact.closing + 2 * impact.pull * (time - 0.5)
  const tidal = impact.tide * time * (2 * time - 1) - Math.abs(impact.tide) * TIDE_MARGIN
  const rebound = impact.restitution * steady * (1 + Math.max(-0.25, Math.min(tidal, 0.25)))
  // A body that starts at rest was at its top half a tick before. It must not climb that last bit.
  const withheld = impact.tide === 0 ? HALF_TICK_ENERGY : HALF_TICK_ENERGY_NEAR_WELL
  const squared = rebound * rebound - withheld * impact.pull * impact.pull
  // Once is enough for a perfect bounce under even gravity, which is exact from then on.
  const isExact =
    impact.pull === 0 || (impact.restitution === 1 && impact.tide === 0 && !impact.isFirst)
  impact.leaving = rebound <= 0 || squared <= 0 ? 0 : isExact ? rebound : Math.sqrt(squared)
  impact.change = impact.closing > 0 ? impact.closing + impact.leaving : 0
}

/** Turns an entity at the arena's border, given the impact's time and outward normal. */
export function turnAtBorder(impact: Impact, motion: Motion, slot: number, mode: EdgeMode): void {
  clearImpact(impact)
  impact.restitution = mode === EdgeMode.Bounce ? 1 : 0
  addMotion(impact, motion, slot, 1)
  findChange(impact)
  if (impact.change === 0) return
  motion.velocity.x[slot] -= (impact.normalX * impact.change) / motion.rate[slot]
  motion.velocity.y[slot] -= (impact.normalY * impact.change) / motion.rate[slot]
}
