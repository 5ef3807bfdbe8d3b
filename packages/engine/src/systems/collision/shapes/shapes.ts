import { createTable, type Table } from '../../../math/table.ts'
import { cos, sin } from '../../../math/trig.ts'
import { type ColliderColumns, ShapeKind } from './collider.ts'

/** Overlaps shallower than this many pixels are rounding, and block nothing. */
export const SKIN = 1e-6

/**
 * Colliders on straight paths through one tick: at time t, from 0 to 1, a centre is at
 * (x + dx t, y + dy t). A circle has only its reach. A segment is a box with no height.
 */
export type Shapes = Table<
  'x' | 'y' | 'dx' | 'dy' | 'reachX' | 'reachY' | 'halfWidth' | 'halfHeight' | 'cos' | 'sin',
  'kind'
>

export function createShapes(capacity?: number): Shapes {
  return createTable(
    ['x', 'y', 'dx', 'dy', 'reachX', 'reachY', 'halfWidth', 'halfHeight', 'cos', 'sin'],
    ['kind'],
    capacity,
  )
}

function describeBox(shapes: Shapes, row: number, collider: ColliderColumns, slot: number): void {
  const angle = collider.angle[slot]
  shapes.x[row] = 0
  shapes.y[row] = 0
  shapes.halfWidth[row] = collider.width[slot] / 2
  shapes.halfHeight[row] = collider.height[slot] / 2
  shapes.cos[row] = angle === 0 ? 1 : cos(angle)
  shapes.sin[row] = angle === 0 ? 0 : sin(angle)
}

function describeSegment(
  shapes: Shapes,
  row: number,
  collider: ColliderColumns,
  slot: number,
): void {
  const alongX = collider.x2[slot] - collider.x1[slot]
  const alongY = collider.y2[slot] - collider.y1[slot]
  const length = Math.sqrt(alongX * alongX + alongY * alongY)
  shapes.x[row] = collider.x1[slot] + alongX / 2
  shapes.y[row] = collider.y1[slot] + alongY / 2
  shapes.halfWidth[row] = length / 2
  shapes.halfHeight[row] = 0
  shapes.cos[row] = length > SKIN ? alongX / length : 1
  shapes.sin[row] = length > SKIN ? alongY / length : 0
}

/** Fills a row with a collider's form, placed as if its entity stood at (0, 0). */
export function describeShape(
  shapes: Shapes,
  row: number,
  collider: ColliderColumns,
  slot: number,
): void {
  const kind: ShapeKind = collider.shape[slot]
  shapes.kind[row] = kind
  if (kind === ShapeKind.Circle) {
    shapes.x[row] = shapes.y[row] = 0
    shapes.reachX[row] = shapes.reachY[row] = collider.radius[slot]
    return
  }
  if (kind === ShapeKind.Box) describeBox(shapes, row, collider, slot)
  else describeSegment(shapes, row, collider, slot)
  const across = Math.abs(shapes.cos[row])
  const down = Math.abs(shapes.sin[row])
  shapes.reachX[row] = across * shapes.halfWidth[row] + down * shapes.halfHeight[row]
  shapes.reachY[row] = down * shapes.halfWidth[row] + across * shapes.halfHeight[row]
}
