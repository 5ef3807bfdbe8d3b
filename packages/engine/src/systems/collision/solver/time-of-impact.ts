// Finds the time of impact with whatever a collider will meet on its present path, and queues it.

import { addRow } from '../../../math/table.ts'
import { EdgeMode } from '../../movement/components.ts'
import { fileQueued } from '../broad-phase/grid.ts'
import { ContactFlag, findContact } from '../contacts/contacts.ts'
import { mayMeet } from '../narrow-phase/early-out.ts'
import { CORNER_DELAY, closingOf } from '../narrow-phase/probe.ts'
import { sweep, sweepSolids } from '../narrow-phase/sweep.ts'
import { BURIED, SKIN } from '../shapes/shapes.ts'
import { liftOut, noteBurial } from './burial.ts'
import { blocks, isStatic, reportsTouch, slipsThrough } from './contact-filter.ts'
import { giveOf } from './give.ts'
import { ImpactKind, schedule } from './impact-queue.ts'
import type { Solver } from './solver.ts'
import { aimProbe, boundQueued, queueImages, searchAlong, widenForBurials } from './swept-bounds.ts'
import { isExhausted } from './trajectory.ts'

/** Closing by less than this many pixels a tick is left to depenetration, between bodies that have give. */
const CREEP = 0.01

/** That holds until they are this many times their give deep. */
const CREEP_DEPTH = 1.1

/** Queues the impact that is in the probe. */
function addProbed(solver: Solver, kind: ImpactKind): number {
  const { impacts, probe, progress } = solver
  const row = addRow(impacts)
  impacts.kind[row] = kind
  impacts.a[row] = probe.a
  impacts.b[row] = probe.b
  impacts.turnsA[row] = progress.turns[probe.a]
  impacts.turnsB[row] = kind === ImpactKind.Border ? 0 : progress.turns[probe.b]
  impacts.order[row] = probe.atCorner ? probe.time + CORNER_DELAY : probe.time
  impacts.time[row] = probe.time
  impacts.normalX[row] = probe.normalX
  impacts.normalY[row] = probe.normalY
  impacts.shiftX[row] = probe.shiftX
  impacts.shiftY[row] = probe.shiftY
  schedule(impacts, row)
  return row
}

function isOverrun({ index, contacts, probe, overruns }: Solver): boolean {
  if (overruns === 0) return false
  const row = findContact(index, contacts, probe.a, probe.b)
  return row >= 0 && (contacts.flags[row] & ContactFlag.Overrun) !== 0
}

/** Queues the impact of the solids in the probe, if they have one. */
function findSolidImpact(solver: Solver): boolean {
  const { probe, impacts } = solver
  const start = probe.time
  const give = giveOf(solver)
  probe.margin = -give
  const meets = sweepSolids(probe)
  if (probe.gap < -BURIED && noteBurial(solver)) return false
  if (!meets || slipsThrough(solver)) return false
  if (give > SKIN && closingOf(probe) < CREEP && probe.gap > -CREEP_DEPTH * give) return false
  if (isOverrun(solver) || (isExhausted(solver, probe.a) && isExhausted(solver, probe.b)))
    return false
  // The sweep went a skin deep. The turn itself is made at the surface.
  const row = addProbed(solver, ImpactKind.Solid)
  impacts.time[row] = Math.max(start, probe.time - SKIN / closingOf(probe))
  return true
}

/** Looks ahead for the pair in the probe. */
function findPairImpact(solver: Solver): void {
  const { probe, progress } = solver
  const { a, b } = probe
  const lifted = solver.burials.count > 0 && liftOut(solver)
  if (!lifted && !mayMeet(probe)) return
  const start = Math.max(progress.since[a], progress.since[b])
  probe.time = start
  if (blocks(solver, a, b)) {
    if (findSolidImpact(solver) && !lifted) return
    if (lifted) probe.shiftX = probe.shiftY = 0
  } else if (!reportsTouch(solver, a, b) || (isStatic(solver, a) && isStatic(solver, b))) {
    return
  }
  if (findContact(solver.index, solver.contacts, a, b) >= 0) return
  probe.time = start
  probe.margin = SKIN
  if (sweep(probe)) addProbed(solver, ImpactKind.Touch)
}

function findBorderImpacts(solver: Solver, slot: number): void {
  const { shapes, probe, source } = solver
  for (let axis = 0; axis < 2; axis++) {
    const speed = axis === 0 ? shapes.dx[slot] : shapes.dy[slot]
    const at = axis === 0 ? shapes.x[slot] : shapes.y[slot]
    const reach = axis === 0 ? shapes.reachX[slot] : shapes.reachY[slot]
    const rim = speed < 0 ? reach : (axis === 0 ? source.width : source.height) - reach
    const time = (rim - at) / speed
    if (speed === 0 || time > 1) continue
    probe.a = slot
    probe.b = axis * 2 + (speed > 0 ? 1 : 0)
    probe.time = Math.max(time, solver.progress.since[slot])
    probe.normalX = axis === 0 ? Math.sign(speed) : 0
    probe.normalY = axis === 0 ? 0 : Math.sign(speed)
    probe.atCorner = false
    addProbed(solver, ImpactKind.Border)
  }
}

/** Deals with the queued colliders whose bounds cross the arena's border. */
function handleBorders(solver: Solver): void {
  const { hasEdges, edgeMode, width, height } = solver.source
  // Images may replace these arrays, but only add to them.
  const { bounds, queue, queued } = solver.grid
  for (let i = 0; i < queued; i++) {
    const slot = queue[i]
    const at = slot * 4
    const inside =
      bounds[at] >= 0 && bounds[at + 1] >= 0 && bounds[at + 2] < width && bounds[at + 3] < height
    if (inside || !hasEdges[slot]) continue
    if (edgeMode[slot] === EdgeMode.Wrap) queueImages(solver, slot)
    else if (edgeMode[slot] !== EdgeMode.Despawn) findBorderImpacts(solver, slot)
  }
}

/** Looks ahead for a collider, or an image of one, against the colliders that are at rest. */
export function findStillImpacts(solver: Solver, item: number): void {
  const { index } = solver.still
  const slot = searchAlong(solver, index, item)
  for (let i = 0; i < index.found.count; i++) {
    if (index.found.slot[i] === slot) continue
    aimProbe(solver, item, index.found.slot[i])
    findPairImpact(solver)
  }
}

/** Looks ahead for the colliders in the grid's queue, unless they make more pairs than its limit. */
export function findImpacts(solver: Solver): void {
  const { grid, probe } = solver
  boundQueued(solver)
  if (solver.burials.count > 0) widenForBurials(solver)
  if (solver.source.width < Infinity) handleBorders(solver)
  if (solver.still.index.filed > 0) {
    for (let i = 0; i < grid.queued; i++) findStillImpacts(solver, grid.queue[i])
  }
  fileQueued(grid)
  if (grid.pairsEnd > grid.pairsLimit) return
  for (let pair = 0; pair < grid.pairsEnd; pair += 2) {
    aimProbe(solver, grid.pairs[pair], grid.pairs[pair + 1])
    if (probe.a !== probe.b) findPairImpact(solver)
  }
}
