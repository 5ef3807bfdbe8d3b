import { SKIN } from '../shapes/shapes.ts'
import { measureBoxes, sweepBoxes } from './boxes.ts'
import { measureCircleBox, sweepCircleBox } from './circle-box.ts'
import { measureCircles, sweepCircles } from './circles.ts'
import { closingOf, type Probe, relate } from './probe.ts'

/** What the narrow phase does for one pair of shapes. */
interface Routines {
  measure(probe: Probe): void
  sweep(probe: Probe): boolean
}

const CIRCLES: Routines = { measure: measureCircles, sweep: sweepCircles }
const CIRCLE_BOX: Routines = { measure: measureCircleBox, sweep: sweepCircleBox }
const BOXES: Routines = { measure: measureBoxes, sweep: sweepBoxes }

/** By the `ShapeKind` of each. A segment is a box with no height. */
const ROUTINES: readonly (readonly Routines[])[] = [
  [CIRCLES, CIRCLE_BOX, CIRCLE_BOX],
  [CIRCLE_BOX, BOXES, BOXES],
  [CIRCLE_BOX, BOXES, BOXES],
]

function routinesFor({ shapes, a, b }: Probe): Routines {
  return ROUTINES[shapes.kind[a]][shapes.kind[b]]
}

/** Finds the gap and the normal at the probe's time. */
export function measureConvex(probe: Probe): void {
  relate(probe)
  probe.atCorner = false
  routinesFor(probe).measure(probe)
}

/** Finds the first moment, from the probe's time to the tick's end, at which the gap is `margin`. */
export function sweepConvex(probe: Probe): boolean {
  measureConvex(probe)
  if (probe.gap <= probe.margin) return true
  // Between convex shapes on straight paths, a gap never shrinks faster than it does now.
  if (probe.gap - closingOf(probe) * (1 - probe.time) > probe.margin) return false
  return routinesFor(probe).sweep(probe)
}

/** The same, but only if they are then closing. */
export function sweepConvexSolids(probe: Probe): boolean {
  return sweepConvex(probe) && closingOf(probe) > SKIN / 16
}
