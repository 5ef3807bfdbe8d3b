// The narrow phase's questions, for any two shapes.

import { BURIED, SKIN } from '../shapes/shape.ts'
import { measureBorder, sweepBorder } from './border.ts'
import { measureBoxes, sweepBoxes } from './boxes.ts'
import { measureCircles, sweepCircles } from './circles.ts'
import { locateConvex } from './contact-point.ts'
import { askEdges, innerOf } from './polygons.ts'
import { closingOf, type Probe, relate, turnOf } from './probe.ts'

/** What the narrow phase does for one pair of shapes. */
interface Routines {
  measure(probe: Probe): void
  sweep(probe: Probe): boolean
}

/** A floor wins over a wall that is nearer by less than this, in pixels, so that a corner is ground. */
const FLOOR_BIAS = 1e-5

/** A time by which no meeting of this tick can come. */
const NEVER = 2

function nearestEdge(probe: Probe): Probe {
  const nearness = (edge: Probe): number => {
    measure(edge)
    return edge.gap - FLOOR_BIAS * Math.abs(edge.normalY)
  }
  return askEdges(probe, nearness, Infinity) ?? probe
}

function takeAnswer(probe: Probe, { time, gap, normalX, normalY, atCorner }: Probe): void {
  Object.assign(probe, { time, gap, normalX, normalY, atCorner })
}

function measurePolygon(probe: Probe): void {
  takeAnswer(probe, nearestEdge(probe))
  const inner = innerOf(probe)
  if (!inner || (inner.outline && Math.abs(probe.gap) <= SKIN)) return
  // From within, the way out is across that edge, and then by the shape's whole breadth.
  probe.gap = -probe.gap - 2 * Math.min(inner.reachX, inner.reachY)
  probe.normalX = -probe.normalX
  probe.normalY = -probe.normalY
}

function sweepPolygon(probe: Probe): boolean {
  const first = askEdges(probe, (edge) => (sweep(edge) ? turnOf(edge) : NEVER), NEVER)
  if (first) takeAnswer(probe, first)
  return first !== undefined
}

const BOXES: Routines = { measure: measureBoxes, sweep: sweepBoxes }
const POLYGON: Routines = { measure: measurePolygon, sweep: sweepPolygon }

/** By the greater `ShapeKind` of the two. A segment is a box with no height. */
const ROUTINES: readonly Routines[] = [
  { measure: measureCircles, sweep: sweepCircles },
  BOXES,
  BOXES,
  POLYGON,
  { measure: measureBorder, sweep: sweepBorder },
]

function routinesFor({ a, b }: Probe): Routines {
  return ROUTINES[Math.max(a.kind, b.kind)]
}

/** Finds the gap and the normal at the probe's time. */
export function measure(probe: Probe): void {
  relate(probe)
  probe.atCorner = false
  routinesFor(probe).measure(probe)
}

function comesWithinMargin(probe: Probe): boolean {
  const { gap, margin } = probe
  const routines = routinesFor(probe)
  // A body that rests on one edge of a polygon may yet meet another.
  if (routines === POLYGON) return gap <= (margin < 0 ? -BURIED : margin) || sweepPolygon(probe)
  // Between convex shapes on straight paths, a gap never shrinks faster than it does now.
  const mayMeet = gap - closingOf(probe) * (1 - probe.time) <= margin
  return gap <= margin || (mayMeet && routines.sweep(probe))
}

/**
 * Finds the first moment, from the probe's time to the tick's end, at which the gap is `margin`. For
 * solids that is a skin deep, so that sliding along a face, or across a seam, is no impact.
 */
export function sweep(probe: Probe): boolean {
  measure(probe)
  return comesWithinMargin(probe) && (probe.margin >= 0 || closingOf(probe) > SKIN / 16)
}

/** Finds the point of contact on a's surface, once the time and the normal are known. */
export function locate(probe: Probe): void {
  if (routinesFor(probe) !== POLYGON) {
    locateConvex(probe)
    return
  }
  const edge = nearestEdge(probe)
  if (edge !== probe) locate(edge)
  probe.pointX = edge.pointX
  probe.pointY = edge.pointY
}
