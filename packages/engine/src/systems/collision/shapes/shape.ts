import { cos, sin } from '../../../math/trig.ts'
import { length } from '../../../math/vector.ts'
import { type ColliderColumns, ShapeKind } from './collider.ts'
import type { Outline, OutlineHook } from './outline.ts'

/** Overlaps shallower than this many pixels are rounding, and block nothing. */
export const SKIN = 1e-6

/** A body that is deeper in a solid than this, in pixels, is inside it. */
export const BURIED = 1e-4

/**
 * A collider on a straight path through one tick: at time t, from `since` to 1, its centre is at
 * (x + dx t, y + dy t). A circle has no width or height, a box no radius, and a segment only a width.
 */
export interface Shape {
  slot: number
  kind: ShapeKind
  x: number
  y: number
  dx: number
  dy: number
  since: number
  radius: number
  halfWidth: number
  halfHeight: number
  /** The direction of its width. For the border, the way out of the arena. */
  cos: number
  sin: number
  /** Half the size of its upright bounds. */
  reachX: number
  reachY: number
  outline: Outline | undefined
}

/** A point at rest. */
export function createShape(): Shape {
  return {
    slot: 0,
    kind: ShapeKind.Circle,
    x: 0,
    y: 0,
    dx: 0,
    dy: 0,
    since: 0,
    radius: 0,
    halfWidth: 0,
    halfHeight: 0,
    cos: 1,
    sin: 0,
    reachX: 0,
    reachY: 0,
    outline: undefined,
  }
}

/** How far a shape that is no polygon reaches from its centre, along a unit vector. */
export function reachAlong(shape: Shape, x: number, y: number): number {
  return (
    shape.radius +
    shape.halfWidth * Math.abs(x * shape.cos + y * shape.sin) +
    shape.halfHeight * Math.abs(y * shape.cos - x * shape.sin)
  )
}

/** Makes a shape the segment that goes from its present centre by this much. */
export function stretchSegment(shape: Shape, alongX: number, alongY: number): void {
  const size = length(alongX, alongY)
  shape.kind = ShapeKind.Segment
  shape.x += alongX / 2
  shape.y += alongY / 2
  shape.halfWidth = size / 2
  shape.cos = size > SKIN ? alongX / size : 1
  shape.sin = size > SKIN ? alongY / size : 0
}

/**
 * Gives a shape a collider's form, at rest and placed as if its entity stood at (0, 0). A `disc` is the
 * radius of one that is known to be a disc. It spares a large crowd four reads that miss the cache.
 */
export function describeShape(
  shape: Shape,
  collider: ColliderColumns,
  slot: number,
  replaceOutline?: OutlineHook,
  disc = 0,
): void {
  const kind: ShapeKind = disc ? ShapeKind.Circle : collider.shape[slot]
  const own = kind === ShapeKind.Polygon ? collider.points[slot] : undefined
  const outline = own && (replaceOutline?.(own, slot) ?? own)
  shape.slot = slot
  shape.kind = kind
  shape.outline = outline
  shape.x = disc ? 0 : collider.offsetX[slot]
  shape.y = disc ? 0 : collider.offsetY[slot]
  shape.dx = shape.dy = shape.since = shape.sin = 0
  shape.radius = shape.halfWidth = shape.halfHeight = 0
  shape.cos = 1
  if (kind === ShapeKind.Circle) {
    shape.radius = disc || collider.radius[slot]
  } else if (kind === ShapeKind.Box) {
    const angle = collider.angle[slot]
    shape.halfWidth = collider.width[slot] / 2
    shape.halfHeight = collider.height[slot] / 2
    if (angle !== 0) {
      shape.cos = cos(angle)
      shape.sin = sin(angle)
    }
  } else if (outline) {
    shape.x += outline.x
    shape.y += outline.y
    shape.halfWidth = outline.reachX
    shape.halfHeight = outline.reachY
  } else {
    const { x1, y1, x2, y2 } = collider
    shape.x += x1[slot]
    shape.y += y1[slot]
    stretchSegment(shape, x2[slot] - x1[slot], y2[slot] - y1[slot])
  }
  shape.reachX = reachAlong(shape, 1, 0)
  shape.reachY = reachAlong(shape, 0, 1)
}
