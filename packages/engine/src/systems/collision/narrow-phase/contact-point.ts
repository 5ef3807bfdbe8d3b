import { ShapeKind } from '../shapes/collider.ts'
import { reachAlong, type Shape } from '../shapes/shape.ts'
import { type Probe, relate } from './probe.ts'

/** Leaning the normal by this much picks one end of a face that is square to it. */
const TILT = 1e-9

/** How far across the normal lies the corner of a shape that is furthest along it, or against it. */
function cornerOf(shape: Shape, { normalX, normalY }: Probe, facing: number, end: number): number {
  const along = shape.cos * normalX + shape.sin * normalY
  const across = shape.sin * normalX - shape.cos * normalY
  return (
    Math.sign(facing * along + end * TILT * across) * shape.halfWidth * across +
    Math.sign(end * TILT * along - facing * across) * shape.halfHeight * along
  )
}

/** The middle of what the two shapes' nearest parts share, across the normal from a's centre. */
function middleOfContact(probe: Probe): number {
  const { a, b } = probe
  relate(probe)
  const offset = probe.y * probe.normalX - probe.x * probe.normalY
  const start = Math.max(cornerOf(a, probe, 1, -1), offset + cornerOf(b, probe, -1, -1))
  const end = Math.min(cornerOf(a, probe, 1, 1), offset + cornerOf(b, probe, -1, 1))
  return (start + end) / 2
}

/** Finds the point of contact on a's surface, once the time and the normal are known. */
export function locateConvex(probe: Probe): void {
  const { a, normalX, normalY, time } = probe
  const isCircle = a.kind === ShapeKind.Circle
  const along = isCircle ? a.radius : reachAlong(a, normalX, normalY)
  const across = isCircle ? 0 : middleOfContact(probe)
  probe.pointX = a.x + a.dx * time + along * normalX - across * normalY
  probe.pointY = a.y + a.dy * time + along * normalY + across * normalX
}
