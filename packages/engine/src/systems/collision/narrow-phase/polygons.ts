// A polygon, convex or not, is its edges, each a segment, and the question of what lies within them.

import { lerp } from '../../../math/vector.ts'
import { ShapeKind } from '../shapes/collider.ts'
import { copyShape, createShapes, type Shapes, SKIN, stretchSegment } from '../shapes/shapes.ts'
import { locateConvex } from './contact-point.ts'
import { measureConvex } from './convex.ts'
import { CORNER_DELAY, createProbe, type Probe, relate } from './probe.ts'

/** A floor wins over a wall that is nearer by less than this, in pixels, so that a corner is ground. */
const FLOOR_BIAS = 1e-5

export function hasPolygon({ shapes, a, b }: Probe): boolean {
  return shapes.kind[a] === ShapeKind.Polygon || shapes.kind[b] === ShapeKind.Polygon
}

function countPieces(shapes: Shapes, row: number): number {
  return shapes.kind[row] === ShapeKind.Polygon ? shapes.outlines[row].points.length : 1
}

/** Puts in a row of `pieces` one edge of a polygon, or the whole of any other shape. */
function loadPiece(pieces: Shapes, to: number, shapes: Shapes, row: number, edge: number): void {
  if (shapes.kind[row] !== ShapeKind.Polygon) {
    copyShape(shapes, row, pieces, to)
    return
  }
  const { points, x, y } = shapes.outlines[row]
  const start = points[edge]
  const end = points[(edge + 1) % points.length]
  pieces.x[to] = shapes.x[row] - x + start.x
  pieces.y[to] = shapes.y[row] - y + start.y
  pieces.dx[to] = shapes.dx[row]
  pieces.dy[to] = shapes.dy[row]
  stretchSegment(pieces, to, end.x - start.x, end.y - start.y)
  // Edges overlap a hair, so that no ray slips between two.
  pieces.halfWidth[to] += SKIN / 1024
}

/** Calls back with a probe for each pair of pieces, set to the same question. */
function forEachPair(probe: Probe, visit: (pieces: Probe) => void): void {
  const { shapes, a, b, time } = probe
  probe.pieces ??= createProbe(createShapes(shapes.known, 2))
  const { pieces } = probe
  pieces.shiftX = probe.shiftX
  pieces.shiftY = probe.shiftY
  pieces.margin = probe.margin
  for (let one = 0; one < countPieces(shapes, a); one++) {
    loadPiece(pieces.shapes, 0, shapes, a, one)
    for (let two = 0; two < countPieces(shapes, b); two++) {
      if (one === 0 || countPieces(shapes, b) > 1) loadPiece(pieces.shapes, 1, shapes, b, two)
      pieces.time = time
      visit(pieces)
    }
  }
  relate(probe)
}

function takeAnswer(probe: Probe, pieces: Probe): void {
  locateConvex(pieces)
  probe.gap = pieces.gap
  probe.normalX = pieces.normalX
  probe.normalY = pieces.normalY
  probe.atCorner = pieces.atCorner
  probe.pointX = pieces.pointX
  probe.pointY = pieces.pointY
}

/** Whether a polygon holds a point of the other shape. `sign` is 1 if the polygon is the probe's a. */
function holds({ shapes, a, b, x, y, dx, dy, time }: Probe, sign: number): boolean {
  const [row, other] = sign > 0 ? [a, b] : [b, a]
  if (shapes.kind[row] !== ShapeKind.Polygon) return false
  const outline = shapes.outlines[row]
  const inner = shapes.kind[other] === ShapeKind.Polygon ? shapes.outlines[other] : undefined
  // A polygon's centre may lie outside it, so a corner stands for it.
  const atX = outline.x + sign * (x + dx * time) + (inner ? inner.points[0].x - inner.x : 0)
  const atY = outline.y + sign * (y + dy * time) + (inner ? inner.points[0].y - inner.y : 0)
  let isInside = false
  let last = outline.points[outline.points.length - 1]
  for (const point of outline.points) {
    const share = (atY - point.y) / (last.y - point.y)
    if (point.y > atY !== last.y > atY && atX < lerp(point.x, last.x, share)) isInside = !isInside
    last = point
  }
  return isInside
}

/** Finds the gap, the normal and the point, by the nearest edge. */
export function measurePolygon(probe: Probe): void {
  let least = Infinity
  forEachPair(probe, (pieces) => {
    measureConvex(pieces)
    const score = pieces.gap - FLOOR_BIAS * Math.abs(pieces.normalY)
    if (score >= least) return
    least = score
    takeAnswer(probe, pieces)
  })
  const inner = holds(probe, 1) ? probe.b : holds(probe, -1) ? probe.a : -1
  const { kind, reachX, reachY } = probe.shapes
  const isOnEdge = kind[inner] === ShapeKind.Polygon && Math.abs(probe.gap) <= SKIN
  if (inner < 0 || isOnEdge) return
  // From within, the way out is across that edge, and then by the shape's whole breadth.
  probe.gap = -probe.gap - 2 * Math.min(reachX[inner], reachY[inner])
  probe.normalX = -probe.normalX
  probe.normalY = -probe.normalY
}

/** Finds the first meeting of any two pieces. One on a face wins over one at a corner. */
export function sweepEdges(probe: Probe, sweepPieces: (pieces: Probe) => boolean): boolean {
  let first = Infinity
  let time = probe.time
  forEachPair(probe, (pieces) => {
    if (!sweepPieces(pieces)) return
    const order = pieces.atCorner ? pieces.time + CORNER_DELAY : pieces.time
    if (order >= first) return
    first = order
    time = pieces.time
    takeAnswer(probe, pieces)
  })
  probe.time = time
  return first < Infinity
}

/** Finds the point of contact at the probe's time, and leaves its gap and normal as they are. */
export function locatePolygon(probe: Probe): void {
  const { gap, normalX, normalY } = probe
  measurePolygon(probe)
  Object.assign(probe, { gap, normalX, normalY })
}
