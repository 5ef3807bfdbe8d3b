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
export function measure(probe: Probe): void {
  relate(probe)
  probe.atCorner = false
  routinesFor(probe).measure(probe)
}

/** Finds the first moment, from the probe's time to the tick's end, at which the gap is `margin`. */
export function sweep(probe: Probe): boolean {
  measure(probe)
  if (probe.gap <= probe.margin) return true
  // Between convex shapes on straight paths, a gap never shrinks faster than it does now.
  if (probe.gap - closingOf(probe) * (1 - probe.time) > probe.margin) return false
  return routinesFor(probe).sweep(probe)
}

/**
 * Finds the moment at which two solids must be turned. It asks when they would sink deeper than the
 * skin, so that sliding along a face, or across a seam between two, is no impact.
 */
export function sweepSolids(probe: Probe): boolean {
  probe.margin = -SKIN
  return sweep(probe) && closingOf(probe) > SKIN / 16
}
