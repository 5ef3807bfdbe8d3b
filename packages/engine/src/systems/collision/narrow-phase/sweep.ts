import { ShapeKind } from '../shapes/collider.ts'
import { SKIN } from '../shapes/shapes.ts'
import { measureBoxes, sweepBoxes } from './boxes.ts'
import { measureCircleBox, sweepCircleBox } from './circle-box.ts'
import { measureCircles, sweepCircles } from './circles.ts'
import { type Probe, relate } from './probe.ts'

function countCircles({ shapes, a, b }: Probe): number {
  return (
    (shapes.kind[a] === ShapeKind.Circle ? 1 : 0) + (shapes.kind[b] === ShapeKind.Circle ? 1 : 0)
  )
}

/** Finds the gap and the normal at the probe's time. */
export function measure(probe: Probe): void {
  const circles = countCircles(probe)
  relate(probe)
  probe.atCorner = false
  if (circles === 2) measureCircles(probe)
  else if (circles === 1) measureCircleBox(probe)
  else measureBoxes(probe)
}

/** Finds the first moment, from the probe's time to the tick's end, at which the gap is `margin`. */
export function sweep(probe: Probe): boolean {
  measure(probe)
  if (probe.gap <= probe.margin) return true
  // Between convex shapes on straight paths, a gap never shrinks faster than it does now.
  const closing = -(probe.dx * probe.normalX + probe.dy * probe.normalY)
  if (probe.gap - closing * (1 - probe.time) > probe.margin) return false
  const circles = countCircles(probe)
  if (circles === 2) return sweepCircles(probe)
  return circles === 1 ? sweepCircleBox(probe) : sweepBoxes(probe)
}

/**
 * Finds the moment at which two solids must be turned. It asks when they would sink deeper than the
 * skin, so that sliding along a face, or across a seam between two, is no impact.
 */
export function sweepSolids(probe: Probe): boolean {
  probe.margin = -SKIN
  if (!sweep(probe)) return false
  const closing = -(probe.dx * probe.normalX + probe.dy * probe.normalY)
  return closing > SKIN / 16
}

/** The part of a shape that lies furthest along the normal: a span across it, and a depth along it. */
const nearest = { middle: Number.NaN, half: Number.NaN, depth: Number.NaN }

function findNearestPart(probe: Probe, row: number, sign: number): void {
  const { shapes, normalX, normalY, time } = probe
  const x = shapes.x[row] + shapes.dx[row] * time - (sign < 0 ? probe.shiftX : 0)
  const y = shapes.y[row] + shapes.dy[row] * time - (sign < 0 ? probe.shiftY : 0)
  nearest.middle = y * normalX - x * normalY
  nearest.depth = x * normalX + y * normalY
  nearest.half = 0
  if (shapes.kind[row] === ShapeKind.Circle) {
    nearest.depth += sign * shapes.reachX[row]
    return
  }
  const cos = shapes.cos[row] * normalX + shapes.sin[row] * normalY
  const sin = shapes.sin[row] * normalX - shapes.cos[row] * normalY
  for (let side = 0; side < 2; side++) {
    const half = side === 0 ? shapes.halfWidth[row] : shapes.halfHeight[row]
    const along = side === 0 ? cos : -sin
    const across = side === 0 ? sin : cos
    nearest.depth += sign * half * Math.abs(along)
    if (Math.abs(along) < 1e-9) nearest.half = half
    else nearest.middle += sign * Math.sign(along) * half * across
  }
}

/** Finds the point of contact on a's surface, once the time and the normal are known. */
export function locate(probe: Probe): void {
  findNearestPart(probe, probe.a, 1)
  const { depth } = nearest
  const low = nearest.middle - nearest.half
  const high = nearest.middle + nearest.half
  findNearestPart(probe, probe.b, -1)
  const start = Math.max(low, nearest.middle - nearest.half)
  const across = (start + Math.min(high, nearest.middle + nearest.half)) / 2
  probe.pointX = depth * probe.normalX - across * probe.normalY
  probe.pointY = depth * probe.normalY + across * probe.normalX
}
