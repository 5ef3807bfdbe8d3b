// Resolves the queued impacts, soonest first.

import { entityAt } from '../../../ecs/handle.ts'
import { DT } from '../../../ecs/time.ts'
import { EdgeMode } from '../../movement/components.ts'
import { reportEdge } from '../contacts/reports.ts'
import { SKIN } from '../shapes/shapes.ts'
import { isDynamic } from './contact-filter.ts'
import { beginContact } from './contact-life.ts'
import { ImpactKind, takeSoonest } from './impact-queue.ts'
import { bounce, bounceOffBorder } from './restitution.ts'
import type { Solver } from './solver.ts'
import { findImpacts } from './time-of-impact.ts'
import { BODY_IMPACT_COST, BUDGET, isWaiting, redirect } from './trajectory.ts'

/** Whether a body's new velocity still takes it into one that is waiting where it stands. */
function runsIntoWaiter({ source, probe }: Solver, slot: number): boolean {
  const toward = source.velocity.x[slot] * probe.normalX + source.velocity.y[slot] * probe.normalY
  return (slot === probe.a ? toward : -toward) * DT > SKIN
}

function turn(solver: Solver, slot: number, cost: number, other: number): void {
  const stuck = isWaiting(solver, other) && runsIntoWaiter(solver, slot)
  solver.progress.spent[slot] += stuck ? BUDGET : cost
  redirect(solver, slot)
}

function resolveSolids(solver: Solver): void {
  const { a, b } = solver.probe
  const turnsA = isDynamic(solver, a) && !isWaiting(solver, a)
  const turnsB = isDynamic(solver, b) && !isWaiting(solver, b)
  const cost = isDynamic(solver, a) && isDynamic(solver, b) ? BODY_IMPACT_COST : 1
  beginContact(solver)
  bounce(solver)
  if (turnsA) turn(solver, a, cost, b)
  if (turnsB) turn(solver, b, cost, a)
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
  bounceOffBorder(solver)
  solver.progress.spent[a]++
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
