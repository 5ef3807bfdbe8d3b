// A box against a box or a circle, by the separating axis test: the two are apart exactly when their
// shadows are apart on an axis of a box. Off a corner, a circle is measured against that point instead.

import { ShapeKind } from '../shapes/collider.ts'
import { reachAlong, type Shape } from '../shapes/shape.ts'
import { measureCircles, sweepCircles } from './circles.ts'
import { type Probe, relate } from './probe.ts'

/** Boxes whose faces share less than this many pixels meet corner to corner. */
const CORNER = 0.05

function hasCircle({ a, b }: Probe): boolean {
  return a.kind === ShapeKind.Circle || b.kind === ShapeKind.Circle
}

function countAxes(probe: Probe): number {
  return hasCircle(probe) || (probe.a.sin === 0 && probe.b.sin === 0) ? 2 : 4
}

/** Each box has two axes, its height first so that a floor wins a tie. */
function ownerOf({ a, b }: Probe, axis: number): Shape {
  return axis < 2 && a.kind !== ShapeKind.Circle ? a : b
}

/** If a circle lies off a corner of the box, has the probe look from that corner. */
function moveToCorner(probe: Probe): boolean {
  if (!hasCircle(probe)) return false
  const { cos, sin, halfWidth, halfHeight } = ownerOf(probe, 0)
  const along = probe.x * cos + probe.y * sin
  const across = probe.y * cos - probe.x * sin
  if (Math.abs(along) <= halfWidth || Math.abs(across) <= halfHeight) return false
  const toEnd = Math.sign(along) * halfWidth
  const toSide = Math.sign(across) * halfHeight
  probe.x -= toEnd * cos - toSide * sin
  probe.y -= toEnd * sin + toSide * cos
  return true
}

export function measureBoxes(probe: Probe): void {
  probe.atCorner = moveToCorner(probe)
  if (probe.atCorner) {
    measureCircles(probe)
    return
  }
  probe.gap = -Infinity
  for (let axis = 0, axes = countAxes(probe); axis < axes; axis++) {
    const { cos, sin } = ownerOf(probe, axis)
    const x = axis & 1 ? cos : -sin
    const y = axis & 1 ? sin : cos
    const at = probe.x * x + probe.y * y
    const gap = Math.abs(at) - reachAlong(probe.a, x, y) - reachAlong(probe.b, x, y)
    const isSquareOn = Math.abs(x * probe.normalX + y * probe.normalY) < 0.5
    if (isSquareOn && Math.min(gap, probe.gap) > -CORNER) probe.atCorner = !hasCircle(probe)
    if (gap <= probe.gap) continue
    probe.gap = gap
    probe.normalX = at < 0 ? -x : x
    probe.normalY = at < 0 ? -y : y
  }
}

/** Sweeps a pair that starts apart. The axis on which their shadows meet last gives the normal. */
export function sweepBoxes(probe: Probe): boolean {
  let enter = -Infinity
  let leave = 1 - probe.time
  relate(probe)
  for (let axis = 0, axes = countAxes(probe); axis < axes; axis++) {
    const { cos, sin } = ownerOf(probe, axis)
    const x = axis & 1 ? cos : -sin
    const y = axis & 1 ? sin : cos
    const at = probe.x * x + probe.y * y
    const speed = probe.dx * x + probe.dy * y
    // Two parallel segments have no depth to sink into, and meet at a distance of nothing.
    const reach = Math.max(
      0,
      reachAlong(probe.a, x, y) + reachAlong(probe.b, x, y) + probe.targetGap,
    )
    if (speed === 0) {
      if (Math.abs(at) > reach) return false
      continue
    }
    const middle = -at / speed
    const spread = reach / Math.abs(speed)
    leave = Math.min(leave, middle + spread)
    if (middle - spread <= enter) continue
    enter = middle - spread
    probe.normalX = speed > 0 ? -x : x
    probe.normalY = speed > 0 ? -y : y
  }
  if (enter > leave || leave <= 0 || enter === -Infinity) return false
  probe.time += Math.max(enter, 0)
  probe.gap = probe.targetGap
  relate(probe)
  probe.atCorner = probe.a.radius + probe.b.radius + probe.targetGap > 0 && moveToCorner(probe)
  return !probe.atCorner || sweepCircles(probe)
}
