// Puts on the agenda whatever a collider will meet on its present course.
import { EdgeMode } from '../movement/components.ts'
import { addMeeting, Meeting, schedule } from './agenda.ts'
import { placeOf } from './contacts.ts'
import { file, reserveItems } from './grid.ts'
import { blocks, isFixed, reportsTouch, slipsThrough } from './relations.ts'
import type { Scene } from './scene.ts'
import { SKIN } from './shapes.ts'
import { sweep, sweepSolids } from './sweep.ts'
import { reserveRows } from './table.ts'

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

/** Points the probe at the colliders that two grid items stand for, the lower slot first. */
export function aimProbe({ probe, ghosts, from }: Scene, item: number, other: number): void {
  const ghost = item - from.firstGhost
  const otherGhost = other - from.firstGhost
  const one = ghost < 0 ? item : ghosts.slot[ghost]
  const two = otherGhost < 0 ? other : ghosts.slot[otherGhost]
  let shiftX = 0
  let shiftY = 0
  if (ghost >= 0) {
    shiftX += ghosts.shiftX[ghost]
    shiftY += ghosts.shiftY[ghost]
  }
  if (otherGhost >= 0) {
    shiftX -= ghosts.shiftX[otherGhost]
    shiftY -= ghosts.shiftY[otherGhost]
  }
  probe.a = one < two ? one : two
  probe.b = one < two ? two : one
  probe.shiftX = one < two ? shiftX : -shiftX
  probe.shiftY = one < two ? shiftY : -shiftY
}

function foreseeItem(scene: Scene, item: number): void {
  const count = file(scene.grid, item)
  for (let i = 0; i < count; i++) {
    aimProbe(scene, item, scene.grid.found[i])
    if (scene.probe.a !== scene.probe.b) foreseePair(scene)
  }
}

/** A collider many times the arena's size gets no more ghosts along an axis than this. */
export const MOST_WRAPS = 8

/** Files a ghost of a wrapping collider for each border that its bounds cross. */
export function fileGhosts(
  scene: Scene,
  slot: number,
  visit: (scene: Scene, item: number) => void,
): void {
  const { grid, ghosts } = scene
  const { width, height, firstGhost } = scene.from
  const at = slot * 4
  const firstColumn = Math.floor(grid.bounds[at] / width)
  const firstRow = Math.floor(grid.bounds[at + 1] / height)
  const columns = Math.min(Math.floor(grid.bounds[at + 2] / width) - firstColumn, MOST_WRAPS) + 1
  const rows = Math.min(Math.floor(grid.bounds[at + 3] / height) - firstRow, MOST_WRAPS) + 1
  for (let i = 0; i < columns * rows; i++) {
    const shiftX = -(firstColumn + (i % columns)) * width
    const shiftY = -(firstRow + Math.floor(i / columns)) * height
    if (shiftX === 0 && shiftY === 0) continue
    const ghost = ghosts.count++
    const item = firstGhost + ghost
    reserveRows(ghosts, ghosts.count)
    reserveItems(grid, item + 1)
    ghosts.slot[ghost] = slot
    ghosts.shiftX[ghost] = shiftX
    ghosts.shiftY[ghost] = shiftY
    for (let side = 0; side < 4; side++) {
      grid.bounds[item * 4 + side] = grid.bounds[at + side] + (side & 1 ? shiftY : shiftX)
    }
    visit(scene, item)
  }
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

/** Sets a collider's bounds in the grid to cover the rest of its course. */
export function boundCourse({ shapes, grid, progress }: Scene, slot: number): void {
  const { bounds } = grid
  const since = progress.since[slot]
  const middle = (1 + since) / 2
  const x = shapes.x[slot] + shapes.dx[slot] * middle
  const y = shapes.y[slot] + shapes.dy[slot] * middle
  const reachX = shapes.reachX[slot] + Math.abs(shapes.dx[slot]) * (1 - middle) + SKIN
  const reachY = shapes.reachY[slot] + Math.abs(shapes.dy[slot]) * (1 - middle) + SKIN
  bounds[slot * 4] = x - reachX
  bounds[slot * 4 + 1] = y - reachY
  bounds[slot * 4 + 2] = x + reachX
  bounds[slot * 4 + 3] = y + reachY
}

export function foresee(scene: Scene, slot: number): void {
  boundCourse(scene, slot)
  foreseeItem(scene, slot)
  const { hasEdges, edgeMode, width, height } = scene.from
  const { bounds } = scene.grid
  const at = slot * 4
  const inside =
    bounds[at] >= 0 && bounds[at + 1] >= 0 && bounds[at + 2] < width && bounds[at + 3] < height
  if (inside || !hasEdges[slot] || width === Infinity) return
  if (edgeMode[slot] === EdgeMode.Wrap) fileGhosts(scene, slot, foreseeItem)
  else if (edgeMode[slot] !== EdgeMode.Despawn) foreseeBorders(scene, slot)
}
