// The narrow phase's questions, for any two shapes.

import { BURIED } from '../shapes/shapes.ts'
import { locateConvex } from './contact-point.ts'
import { measureConvex, sweepConvex, sweepConvexSolids } from './convex.ts'
import { hasPolygon, locatePolygon, measurePolygon, sweepEdges } from './polygons.ts'
import { closingOf, type Probe } from './probe.ts'

/** Finds the gap and the normal at the probe's time. */
export function measure(probe: Probe): void {
  if (hasPolygon(probe)) measurePolygon(probe)
  else measureConvex(probe)
}

/** Finds the first moment, from the probe's time to the tick's end, at which the gap is `margin`. */
export function sweep(probe: Probe): boolean {
  if (!hasPolygon(probe)) return sweepConvex(probe)
  measurePolygon(probe)
  return probe.gap <= probe.margin || sweepEdges(probe, sweepConvex)
}

/**
 * Finds the moment at which two solids must be turned. The margin should be a skin deep or more,
 * so that sliding along a face, or across a seam between two, is no impact.
 */
export function sweepSolids(probe: Probe): boolean {
  if (!hasPolygon(probe)) return sweepConvexSolids(probe)
  // If they meet at no edge, the caller still learns how deep they began.
  measurePolygon(probe)
  return probe.gap < -BURIED ? closingOf(probe) > 0 : sweepEdges(probe, sweepConvexSolids)
}

/** Finds the point of contact on a's surface, once the time and the normal are known. */
export function locate(probe: Probe): void {
  if (hasPolygon(probe)) locatePolygon(probe)
  else locateConvex(probe)
}
