// Resolves the queued impacts, soonest first.

import { entityAt } from '../../../ecs/handle.ts'
import { DT } from '../../../ecs/time.ts'
import { EdgeMode } from '../../movement/components.ts'
import { reportEdge } from '../contacts/reports.ts'
import { SKIN } from '../shapes/shapes.ts'
import { areRound, isDynamic, isStill } from './contact-filter.ts'
import { beginContact, crush } from './contact-life.ts'
import { ImpactKind, takeSoonest } from './impact-queue.ts'
import { pressBodies, pressBySolid, stopAgainst } from './pressing.ts'
import { bounce, bounceOf, bounceOffBorder, rubInPassing } from './restitution.ts'
import type { Solver } from './solver.ts'
import { dropSupports, expireSupports, isDriven, SupportKind } from './supports.ts'
import { findImpacts } from './time-of-impact.ts'
import {
  BODY_IMPACT_COST,
  BUDGET,
  charge,
  choosePath,
  isExhausted,
  isJostled,
  isWaiting,
  redirect,
} from './trajectory.ts'

/** Whether a body's new velocity still takes it into one that is waiting where it stands. */
function runsIntoWaiter(solver: Solver, slot: number, other: number): boolean {
  const { source, probe } = solver
  const toward = source.velocity.x[slot] * probe.normalX + source.velocity.y[slot] * probe.normalY
  return isWaiting(solver, other) && (slot === probe.a ? toward : -toward) * DT > SKIN
}

/** `sign` is 1 if the body is the probe's b. */
function meetSolid(solver: Solver, slot: number, solid: number, sign: number): void {
  expireSupports(solver, slot)
  // What rattles between a moving solid and something else must at last be carried along.
  const isShoved = !isStill(solver, solid) || isDriven(solver, slot, -sign)
  bounce(solver, !(isShoved && isJostled(solver, slot)))
  const sticks = solver.impact.leaving === 0
  const isCrushed =
    isExhausted(solver, slot) || (sticks && !pressBySolid(solver, slot, solid, sign))
  if (isCrushed) crush(solver, slot, solid)
  if (!sticks) dropSupports(solver, slot, SupportKind.Firm)
  charge(solver, slot, 1)
  redirect(solver, slot)
}

/** Turns one of two bodies that bounced. One that already waits keeps its path, unless it is being pushed. */
function rebound(solver: Solver, slot: number, other: number): void {
  if (isWaiting(solver, slot) && isStill(solver, slot)) return
  dropSupports(solver, slot, SupportKind.Firm)
  charge(solver, slot, runsIntoWaiter(solver, slot, other) ? BUDGET : BODY_IMPACT_COST)
  redirect(solver, slot)
}

function keepsPath(solver: Solver, slot: number): boolean {
  const { wish, shapes, progress } = solver
  choosePath(solver, slot)
  return progress.turns[slot] > 0 && wish.x === shapes.dx[slot] && wish.y === shapes.dy[slot]
}

function meetBodies(solver: Solver): void {
  const { a, b } = solver.probe
  if (solver.supports.count > 0) for (const slot of [a, b]) expireSupports(solver, slot)
  const isCrowd = isJostled(solver, a) || isJostled(solver, b)
  const isShoved = isCrowd && (isDriven(solver, a, 1) || isDriven(solver, b, -1))
  const isSpringy = !isShoved && bounceOf(solver, a, b) > 0
  // Circles in a jam soon wait. It costs several times as much to have each slide round the others.
  const isJam = isCrowd && !isShoved && (isSpringy || areRound(solver, a, b))
  if (isJam || !isCrowd) bounce(solver, isSpringy)
  else rubInPassing(solver)
  if (isJam || (isSpringy && solver.impact.leaving > 0)) {
    rebound(solver, a, b)
    rebound(solver, b, a)
    return
  }
  charge(solver, a, BODY_IMPACT_COST)
  charge(solver, b, BODY_IMPACT_COST)
  pressBodies(solver)
  // Sweeping a body again is most of a crowd's cost, so one that keeps its path is spared.
  const isAKept = keepsPath(solver, a)
  if (!isAKept) redirect(solver, a)
  if (isAKept || !keepsPath(solver, b)) redirect(solver, b)
}

function resolveSolids(solver: Solver): void {
  const { a, b } = solver.probe
  beginContact(solver)
  if (!isDynamic(solver, a)) meetSolid(solver, b, a, 1)
  else if (!isDynamic(solver, b)) meetSolid(solver, a, b, -1)
  else meetBodies(solver)
  findImpacts(solver)
}

function resolveBorder(solver: Solver): void {
  const { source, shapes, probe } = solver
  const { a, b, time } = probe
  if (source.edgeMode[a] === EdgeMode.Bounce) {
    const x = source.position.x[a] - shapes.dx[a] * (1 - time)
    const y = source.position.y[a] - shapes.dy[a] * (1 - time)
    reportEdge(solver.reports, entityAt(solver.world, a), source.prefab[a], b, { x, y })
  }
  expireSupports(solver, a)
  const isPinned = isJostled(solver, a) && isDriven(solver, a, 1)
  bounceOffBorder(solver, isPinned ? EdgeMode.Stop : source.edgeMode[a])
  if (solver.impact.leaving === 0) stopAgainst(solver, a, -1, 0, SupportKind.Firm)
  else dropSupports(solver, a, SupportKind.Firm)
  charge(solver, a, 1)
  redirect(solver, a)
  findImpacts(solver)
}

export function resolveImpacts(solver: Solver): void {
  const { impacts, probe, progress } = solver
  while (impacts.waiting > 0) {
    const row = takeSoonest(impacts)
    const kind: ImpactKind = impacts.kind[row]
    probe.a = impacts.a[row]
    probe.b = impacts.b[row]
    // A meeting is off if either has changed path since it was predicted.
    if (impacts.turnsA[row] !== progress.turns[probe.a]) continue
    if (kind !== ImpactKind.Border && impacts.turnsB[row] !== progress.turns[probe.b]) continue
    probe.time = impacts.time[row]
    probe.normalX = impacts.normalX[row]
    probe.normalY = impacts.normalY[row]
    probe.shiftX = impacts.shiftX[row]
    probe.shiftY = impacts.shiftY[row]
    if (kind === ImpactKind.Solid) resolveSolids(solver)
    else if (kind === ImpactKind.Touch) beginContact(solver)
    else resolveBorder(solver)
  }
}
