// The solve leaves bodies in a crowd closing a little. An impact for each would stir the crowd for
// ever, so they are allowed to sink in, and depenetration makes that good. Never far enough to pass.

import { ShapeKind } from '../shapes/collider.ts'
import { SKIN } from '../shapes/shapes.ts'
import { isDynamic } from './contact-filter.ts'
import { bounceOf } from './restitution.ts'
import type { Solver } from './solver.ts'
import { driveOf } from './supports.ts'

/** In pixels. Boxes have seams to catch on, so theirs is slight. */
const BOX_GIVE = 0.02

/** Circles have none. Theirs is a share of the smaller radius, and greater if they are alike and slow. */
const FIRM_GIVE = 0.1
const SOFT_GIVE = 0.5

/** The most that masses may differ for the solve to hold them apart quickly. */
const MOST_MASS_RATIO = 8

/** They are slow if they close by less than this share of the smaller radius in a tick. */
const SLOW = 0.25

export function areRound({ shapes }: Solver, a: number, b: number): boolean {
  return shapes.kind[a] === ShapeKind.Circle && shapes.kind[b] === ShapeKind.Circle
}

/** How far the pair in the probe may sink into each other without an impact, in pixels. */
export function giveOf(solver: Solver): number {
  const { probe, progress, shapes, source } = solver
  const { a, b } = probe
  if (!(progress.member[a] | progress.member[b]) || !isDynamic(solver, a) || !isDynamic(solver, b))
    return SKIN
  if (source.collider.oneWay[a] | source.collider.oneWay[b]) return SKIN
  if (bounceOf(solver, a, b) === 1) return SKIN
  const least = Math.min(shapes.reachX[a], shapes.reachY[a], shapes.reachX[b], shapes.reachY[b])
  if (!areRound(solver, a, b)) return Math.max(SKIN, Math.min(FIRM_GIVE * least, BOX_GIVE))
  const { mass } = source.body
  const areAlike = mass[a] < MOST_MASS_RATIO * mass[b] && mass[b] < MOST_MASS_RATIO * mass[a]
  const isPushed = driveOf(solver, a) + driveOf(solver, b) > 0
  const isSlow = probe.dx * probe.dx + probe.dy * probe.dy < SLOW * SLOW * least * least
  return least * (areAlike && isSlow && !isPushed ? SOFT_GIVE : FIRM_GIVE)
}
