import { createTable, type Table } from '../../../math/table.ts'
import { cos, sin } from '../../../math/trig.ts'
import { type ColliderColumns, ShapeKind } from './collider.ts'
import type { Outline } from './outline.ts'

/** Overlaps shallower than this many pixels are rounding, and block nothing. */
export const SKIN = 1e-6

/** A body that is deeper in a solid than this, in pixels, is inside it. */
export const BURIED = 1e-4

const FLOATS = [
  'x',
  'y',
  'dx',
  'dy',
  'reachX',
  'reachY',
  'halfWidth',
  'halfHeight',
  'cos',
  'sin',
] as const

/**
 * Colliders on straight paths through one tick: at time t, from 0 to 1, a centre is at
 * (x + dx t, y + dy t). A circle has only its reach. A segment is a box with no height.
 */
export type Shapes = Table<(typeof FLOATS)[number], 'kind'> & {
  /** The game's polygons by their keys, and the one in each row that is a polygon. */
  readonly known: ReadonlyMap<number, Outline>
  readonly outlines: Outline[]
}

export function createShapes(known: Shapes['known'], capacity?: number): Shapes {
  return Object.assign(createTable(FLOATS, ['kind'], capacity), { known, outlines: [] })
}

function describeBox(shapes: Shapes, row: number, collider: ColliderColumns, slot: number): void {
  const angle = collider.angle[slot]
  shapes.halfWidth[row] = collider.width[slot] / 2
  shapes.halfHeight[row] = collider.height[slot] / 2
  shapes.cos[row] = angle === 0 ? 1 : cos(angle)
  shapes.sin[row] = angle === 0 ? 0 : sin(angle)
  fitReach(shapes, row)
}

/** Makes a row the segment that goes from its present centre by this much. */
export function stretchSegment(shapes: Shapes, row: number, alongX: number, alongY: number): void {
  const length = Math.sqrt(alongX * alongX + alongY * alongY)
  shapes.kind[row] = ShapeKind.Segment
  shapes.x[row] += alongX / 2
  shapes.y[row] += alongY / 2
  shapes.halfWidth[row] = length / 2
  shapes.halfHeight[row] = 0
  shapes.cos[row] = length > SKIN ? alongX / length : 1
  shapes.sin[row] = length > SKIN ? alongY / length : 0
  fitReach(shapes, row)
}

function fitReach(shapes: Shapes, row: number): void {
  const across = Math.abs(shapes.cos[row])
  const down = Math.abs(shapes.sin[row])
  shapes.reachX[row] = across * shapes.halfWidth[row] + down * shapes.halfHeight[row]
  shapes.reachY[row] = down * shapes.halfWidth[row] + across * shapes.halfHeight[row]
}

function describePolygon(shapes: Shapes, row: number, key: number): void {
  const outline = shapes.known.get(key)
  if (!outline) throw new Error("A polygon's points must be given with spawn or set.")
  shapes.outlines[row] = outline
  shapes.x[row] += outline.x
  shapes.y[row] += outline.y
  shapes.reachX[row] = outline.reachX
  shapes.reachY[row] = outline.reachY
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
  shapes.x[row] = collider.offsetX[slot]
  shapes.y[row] = collider.offsetY[slot]
  if (kind === ShapeKind.Circle) {
    shapes.reachX[row] = shapes.reachY[row] = collider.radius[slot]
  } else if (kind === ShapeKind.Box) {
    describeBox(shapes, row, collider, slot)
  } else if (kind === ShapeKind.Polygon) {
    describePolygon(shapes, row, collider.points[slot])
  } else {
    const { x1, y1, x2, y2 } = collider
    shapes.x[row] += x1[slot]
    shapes.y[row] += y1[slot]
    stretchSegment(shapes, row, x2[slot] - x1[slot], y2[slot] - y1[slot])
  }
}

export function copyShape(from: Shapes, row: number, to: Shapes, toRow: number): void {
  for (const key of FLOATS) to[key][toRow] = from[key][row]
  to.kind[toRow] = from.kind[row]
  if (from.kind[row] === ShapeKind.Polygon) to.outlines[toRow] = from.outlines[row]
}
