// Puts on the agenda whatever a collider will meet on its present course.
import { EdgeMode } from '../../movement/components.ts'
import { fileQueued } from '../broad-phase/grid.ts'
import { placeOf } from '../contacts/contacts.ts'
import { mayMeet } from '../narrow-phase/early-out.ts'
import { sweep, sweepSolids } from '../narrow-phase/sweep.ts'
import { SKIN } from '../shapes/shapes.ts'
import { blocks, isFixed, reportsTouch, slipsThrough } from './contact-filter.ts'
import { addMeeting, Meeting, schedule } from './impact-queue.ts'
import type { Scene } from './solver.ts'
import { aimProbe, boundQueued, queueGhosts } from './swept-bounds.ts'

/** Puts a corner just behind a face that is met at the same moment, as at a seam. */
const CORNER_DELAY = 1e-9

/** Each impact that a body has had lets it sink this much further into another, in pixels a tick. */
const GIVE = 0.005

/** Puts the meeting in the probe on the agenda. */
function addProbed(scene: Scene, meeting: Meeting): number {
  const { agenda, probe, progress } = scene
  const row = addMeeting(agenda)
  agenda.meeting[row] = meeting
  agenda.a[row] = probe.a
  agenda.b[row] = probe.b
  agenda.turnsA[row] = progress.turns[probe.a]
  agenda.turnsB[row] = meeting === Meeting.Border ? 0 : progress.turns[probe.b]
  agenda.order[row] = probe.atCorner ? probe.time + CORNER_DELAY : probe.time
  agenda.time[row] = probe.time
  agenda.normalX[row] = probe.normalX
  agenda.normalY[row] = probe.normalY
  agenda.shiftX[row] = probe.shiftX
  agenda.shiftY[row] = probe.shiftY
  schedule(agenda, row)
  return row
}

/**
 * In a pile, bodies would pass ever smaller nudges back and forth until their budgets ran out. So
 * the more they have been jostled, the larger a nudge they leave for mending to put right.
 */
function isMereNudge({ probe, progress, from }: Scene): boolean {
  const { a, b } = probe
  if (!from.hasBody[a] || !from.hasBody[b]) return false
  const closing = -(probe.dx * probe.normalX + probe.dy * probe.normalY)
  return closing < GIVE * Math.min(progress.spent[a], progress.spent[b])
}

/** Looks ahead for the pair in the probe. */
function foreseePair(scene: Scene): void {
  const { probe, progress, agenda } = scene
  const { a, b } = probe
  if (!mayMeet(probe)) return
  const start = Math.max(progress.since[a], progress.since[b])
  const solid = blocks(scene, a, b)
  if (solid) {
    probe.time = start
    if (sweepSolids(probe) && !slipsThrough(scene) && !isMereNudge(scene)) {
      // The sweep went a skin deep. The turn itself is made at the surface.
      const row = addProbed(scene, Meeting.Impact)
      const closing = -(probe.dx * probe.normalX + probe.dy * probe.normalY)
      agenda.time[row] = Math.max(start, probe.time - SKIN / closing)
      return
    }
  } else if (!reportsTouch(scene, a, b) || (isFixed(scene, a) && isFixed(scene, b))) {
    return
  }
  probe.time = start
  probe.margin = SKIN
  if (!sweep(probe)) return
  const known = scene.index.places[placeOf(scene.index, scene.contacts, a, b)] !== 0
  if (!known) addProbed(scene, Meeting.Touch)
}

function foreseeBorders(scene: Scene, slot: number): void {
  const { shapes, probe, from } = scene
  for (let axis = 0; axis < 2; axis++) {
    const speed = axis === 0 ? shapes.dx[slot] : shapes.dy[slot]
    const at = axis === 0 ? shapes.x[slot] : shapes.y[slot]
    const reach = axis === 0 ? shapes.reachX[slot] : shapes.reachY[slot]
    const rim = speed < 0 ? reach : (axis === 0 ? from.width : from.height) - reach
    const time = (rim - at) / speed
    if (speed === 0 || time > 1) continue
    probe.a = slot
    probe.b = axis * 2 + (speed > 0 ? 1 : 0)
    probe.time = Math.max(time, scene.progress.since[slot])
    probe.normalX = axis === 0 ? Math.sign(speed) : 0
    probe.normalY = axis === 0 ? 0 : Math.sign(speed)
    probe.atCorner = false
    addProbed(scene, Meeting.Border)
  }
}

/** Deals with the queued colliders whose bounds cross the arena's border. */
function foreseeEdges(scene: Scene): void {
  const { hasEdges, edgeMode, width, height } = scene.from
  // Ghosts may replace these arrays, but only add to them.
  const { bounds, queue, queued } = scene.grid
  for (let i = 0; i < queued; i++) {
    const slot = queue[i]
    const at = slot * 4
    const inside =
      bounds[at] >= 0 && bounds[at + 1] >= 0 && bounds[at + 2] < width && bounds[at + 3] < height
    if (inside || !hasEdges[slot]) continue
    if (edgeMode[slot] === EdgeMode.Wrap) queueGhosts(scene, slot)
    else if (edgeMode[slot] !== EdgeMode.Despawn) foreseeBorders(scene, slot)
  }
}

/** Looks ahead for the colliders in the grid's queue. */
export function foresee(scene: Scene): void {
  const { grid, probe } = scene
  boundQueued(scene)
  if (scene.from.width < Infinity) foreseeEdges(scene)
  fileQueued(grid)
  for (let pair = 0; pair < grid.pairsEnd; pair += 2) {
    aimProbe(scene, pair)
    if (probe.a !== probe.b) foreseePair(scene)
  }
}
