import { ShapeKind } from '../shapes/collider.ts'
import type { Probe, Support } from './probe.ts'

function findSupport(probe: Probe, row: number, sign: number): Support {
  const { shapes, normalX, normalY, time, support } = probe
  const x = shapes.x[row] + shapes.dx[row] * time - (sign < 0 ? probe.shiftX : 0)
  const y = shapes.y[row] + shapes.dy[row] * time - (sign < 0 ? probe.shiftY : 0)
  support.middle = y * normalX - x * normalY
  support.depth = x * normalX + y * normalY
  support.half = 0
  if (shapes.kind[row] === ShapeKind.Circle) {
    support.depth += sign * shapes.reachX[row]
    return support
  }
  const cos = shapes.cos[row] * normalX + shapes.sin[row] * normalY
  const sin = shapes.sin[row] * normalX - shapes.cos[row] * normalY
  for (let side = 0; side < 2; side++) {
    const half = side === 0 ? shapes.halfWidth[row] : shapes.halfHeight[row]
    const along = side === 0 ? cos : -sin
    const across = side === 0 ? sin : cos
    support.depth += sign * half * Math.abs(along)
    if (Math.abs(along) < 1e-9) support.half = half
    else support.middle += sign * Math.sign(along) * half * across
  }
  return support
}

/** Finds the point of contact on a's surface, once the time and the normal are known. */
export function locate(probe: Probe): void {
  const { depth, middle, half } = findSupport(probe, probe.a, 1)
  const other = findSupport(probe, probe.b, -1)
  const start = Math.max(middle - half, other.middle - other.half)
  const across = (start + Math.min(middle + half, other.middle + other.half)) / 2
  probe.pointX = depth * probe.normalX - across * probe.normalY
  probe.pointY = depth * probe.normalY + across * probe.normalX
}
