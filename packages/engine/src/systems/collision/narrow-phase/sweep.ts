// The narrow phase's questions, for any two shapes.

import { BURIED, SKIN } from '../shapes/shape.ts'
import { measureBorder, sweepBorder } from './border.ts'
import { measureBoxes, sweepBoxes } from './boxes.ts'
import { measureCircles, sweepCircles } from './circles.ts'
import type { Compound } from './compounds.ts'
import { locateConvex } from './contact-point.ts'
import { askEdges, innerOf } from './polygons.ts'
import { noteClosing, type Probe, type Routines, relate, turnOf } from './probe.ts'

/** A floor wins over a wall that is nearer by less than this, in pixels, so that a corner is ground. */
export const FLOOR_BIAS = 1e-5

/** A time by which no meeting of this tick can come. */
const NEVER = 2

function nearestEdge(probe: Probe): Probe {
  const nearness = (edge: Probe): number => {
    measure(edge)
    return edge.gap - FLOOR_BIAS * Math.abs(edge.normalY)
  }
  return askEdges(probe, nearness, Infinity) ?? probe
}

export function takeAnswer(probe: Probe, answer: Probe): void {
  probe.time = answer.time
  probe.gap = answer.gap
  probe.normalX = answer.normalX
  probe.normalY = answer.normalY
  probe.atCorner = answer.atCorner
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

/** A body that rests on one edge may yet meet another, so for solids only one that is inside is met at once. */
function sweepPolygon(probe: Probe): boolean {
  measure(probe)
  if (probe.gap <= (probe.targetGap < 0 ? -BURIED : probe.targetGap)) return true
  const first = askEdges(probe, (edge) => (sweep(edge) ? turnOf(edge) : NEVER), NEVER)
  if (first) takeAnswer(probe, first)
  return first !== undefined
}

function locatePolygon(probe: Probe): void {
  const edge = nearestEdge(probe)
  if (edge !== probe) locate(edge)
  probe.pointX = edge.pointX
  probe.pointY = edge.pointY
}

/** The routines for convex shapes, given a sweep for those that start apart. */
function convex(measureShapes: Routines['measure'], sweepApart: Routines['sweep']): Routines {
  return {
    measure: measureShapes,
    sweep(probe) {
      measure(probe)
      const { gap, targetGap } = probe
      // Between convex shapes on straight paths, a gap never shrinks faster than it does now.
      const mayMeet = gap - probe.closing * (1 - probe.time) <= targetGap
      return gap <= targetGap || (mayMeet && sweepApart(probe))
    },
    locate: locateConvex,
  }
}

const BOXES = convex(measureBoxes, sweepBoxes)

/** By the greater `ShapeKind` of the two. A segment is a box with no height. */
const ROUTINES: readonly Routines[] = [
  convex(measureCircles, sweepCircles),
  BOXES,
  BOXES,
  { measure: measurePolygon, sweep: sweepPolygon, locate: locatePolygon },
  convex(measureBorder, sweepBorder),
]

/** A compound brings routines of its own. */
function routinesFor({ a, b }: Probe): Routines {
  type Own = Partial<Compound> | undefined
  return (
    (a.outline as Own)?.routines ??
    (b.outline as Own)?.routines ??
    ROUTINES[Math.max(a.kind, b.kind)]
  )
}

/** Finds the gap and the normal at the probe's time. */
export function measure(probe: Probe): void {
  relate(probe)
  probe.atCorner = false
  routinesFor(probe).measure(probe)
  noteClosing(probe)
}

/**
 * Finds the first moment, from the probe's time to the tick's end, at which the gap is `targetGap`. For
 * solids that is a skin deep, so that sliding along a face, or across a seam, is no impact.
 */
export function sweep(probe: Probe): boolean {
  const meets = routinesFor(probe).sweep(probe)
  noteClosing(probe)
  return meets && (probe.targetGap >= 0 || probe.closing > SKIN / 16)
}

/** Finds the point of contact on a's surface, once the time and the normal are known. */
export function locate(probe: Probe): void {
  routinesFor(probe).locate(probe)
}
