// Finds the time of impact with whatever a collider will meet on its present path, and queues it.

import { reserveRows } from '../../../math/table.ts'
import { EdgeMode } from '../../movement/components.ts'
import { fileQueued } from '../broad-phase/grid.ts'
import { ContactFlag, findContact } from '../contacts/contacts.ts'
import { mayMeet } from '../narrow-phase/early-out.ts'
import { closingOf } from '../narrow-phase/probe.ts'
import { sweep, sweepSolids } from '../narrow-phase/sweep.ts'
import { SKIN } from '../shapes/shapes.ts'
import {
  areRound,
  blocks,
  isDynamic,
  isStatic,
  reportsTouch,
  slipsThrough,
} from './contact-filter.ts'
import { ImpactKind, schedule } from './impact-queue.ts'
import type { Solver } from './solver.ts'
import { driveOf } from './supports.ts'
import { aimProbe, boundQueued, queueImages } from './swept-bounds.ts'
import { isExhausted } from './trajectory.ts'

/** Puts a corner just behind a face that is met at the same moment, as at a seam. */
const CORNER_DELAY = 1e-9

/** Each impact that a body has had lets it sink this much further into another, in pixels a tick. */
const GIVE = 0.005

/** That holds down to this share of the smaller one's reach. Boxes have seams to catch on. */
const DEEPEST_ROUND = 0.5
const DEEPEST_FLAT = 0.01

/** Depenetration hardly moves the heavier of two that differ by more than this, so they get no give. */
const MOST_MASS_RATIO = 4

/** Queues the impact that is in the probe. */
function addProbed(solver: Solver, kind: ImpactKind): number {
  const { impacts, probe, progress } = solver
  const row = impacts.count++
  if (row === impacts.capacity) reserveRows(impacts, row + 1)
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

/**
 * In a pile, bodies would pass ever smaller nudges back and forth until their budgets ran out. So
 * the more they have been jostled, the larger a nudge they leave for depenetration to put right.
 */
function isMereNudge(solver: Solver): boolean {
  const { probe, progress, source, shapes } = solver
  const { a, b } = probe
  if (!source.hasBody[a] || !source.hasBody[b]) return false
  if (isExhausted(solver, a) && isExhausted(solver, b)) return true
  if (closingOf(probe) >= GIVE * Math.min(progress.spent[a], progress.spent[b])) return false
  // Nudges add up over ticks, and must never take one through the other.
  const { mass } = source.body
  if (mass[a] > MOST_MASS_RATIO * mass[b] || mass[b] > MOST_MASS_RATIO * mass[a]) return false
  if (driveOf(solver, a) + driveOf(solver, b) > 0) return false
  const least = Math.min(shapes.reachX[a], shapes.reachY[a], shapes.reachX[b], shapes.reachY[b])
  return probe.gap >= -least * (areRound(solver, a, b) ? DEEPEST_ROUND : DEEPEST_FLAT)
}

function isOverrun(solver: Solver): boolean {
  const { index, contacts, probe } = solver
  if (isDynamic(solver, probe.a) && isDynamic(solver, probe.b)) return false
  const row = findContact(index, contacts, probe.a, probe.b)
  return row >= 0 && (contacts.flags[row] & ContactFlag.Overrun) !== 0
}

/** Looks ahead for the pair in the probe. */
function findPairImpact(solver: Solver): void {
  const { probe, progress, impacts } = solver
  const { a, b } = probe
  if (!mayMeet(probe)) return
  const start = Math.max(progress.since[a], progress.since[b])
  const solid = blocks(solver, a, b)
  if (solid) {
    probe.time = start
    if (sweepSolids(probe) && !slipsThrough(solver) && !isMereNudge(solver) && !isOverrun(solver)) {
      // The sweep went a skin deep. The turn itself is made at the surface.
      const row = addProbed(solver, ImpactKind.Solid)
      impacts.time[row] = Math.max(start, probe.time - SKIN / closingOf(probe))
      return
    }
  } else if (!reportsTouch(solver, a, b) || (isStatic(solver, a) && isStatic(solver, b))) {
    return
  }
  probe.time = start
  probe.margin = SKIN
  if (!sweep(probe)) return
  if (findContact(solver.index, solver.contacts, a, b) < 0) addProbed(solver, ImpactKind.Touch)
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

/** Looks ahead for the colliders in the grid's queue. */
export function findImpacts(solver: Solver): void {
  const { grid, probe } = solver
  boundQueued(solver)
  if (solver.source.width < Infinity) handleBorders(solver)
  fileQueued(grid)
  for (let pair = 0; pair < grid.pairsEnd; pair += 2) {
    aimProbe(solver, pair)
    if (probe.a !== probe.b) findPairImpact(solver)
  }
}
