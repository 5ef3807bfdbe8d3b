// Where an object's shape lies on the screen, and a tile's collision shapes as convex polygons.
import {
  isSimple,
  makeCCW,
  type Polygon,
  quickDecomp,
  removeCollinearPoints,
  removeDuplicatePoints,
} from 'poly-decomp-es'
import type { Vector } from '../../math/vector.ts'
import type { MapShape } from '../../systems/tiles/map.ts'
import {
  add,
  type Box,
  boxAround,
  centreOf,
  cornersOf,
  ellipseIn,
  isConvex,
  signedArea,
  subtract,
  turn,
} from '../parts/geometry.ts'
import { fail, type Place } from '../source/refusal.ts'
import type { ObjectData } from './format.ts'

const MOST_CORNERS = 256

/** How objects' coordinates become pixels on the screen. */
export interface Projection {
  readonly origin: Vector
  /** A cell's width over its height, on an isometric grid. */
  readonly isometric?: number
}

function project({ isometric }: Projection, { x, y }: Vector): Vector {
  return isometric ? { x: ((x - y) * isometric) / 2, y: (x + y) / 2 } : { x, y }
}

/** Places a box that is given from an object's anchor, and turns it about that. */
export function placeBox(
  projection: Projection,
  { x = 0, y = 0, rotation = 0 }: ObjectData,
  shape: MapShape['shape'],
  box: Box,
): MapShape {
  const angle = (rotation * Math.PI) / 180
  const anchor = add(projection.origin, project(projection, { x, y }))
  const centre = add(anchor, turn(centreOf(box), angle))
  return { shape, ...centre, width: box.width, height: box.height, angle, points: [] }
}

function shapeOf(object: ObjectData): MapShape['shape'] {
  const shapes = ['polygon', 'polyline', 'ellipse', 'point', 'text'] as const
  return shapes.find((shape) => object[shape]) ?? 'rectangle'
}

/** Any object but a tile. On an isometric grid, a rectangle or an ellipse is slanted into a polygon. */
export function figureOf(place: Place, projection: Projection, object: ObjectData): MapShape {
  if (object.capsule) fail(place, 'Capsules are not supported. Use a rectangle or an ellipse.')
  const shape = shapeOf(object)
  const box = { x: 0, y: 0, width: object.width ?? 0, height: object.height ?? 0 }
  if (shape === 'point') return placeBox(projection, object, shape, boxAround([]))
  const isSlanted = projection.isometric && shape !== 'text' && box.width * box.height > 0
  const slanted = isSlanted ? (object.ellipse ? ellipseIn : cornersOf)(box) : undefined
  const corners = (object.polygon ?? object.polyline ?? slanted)?.map((at) =>
    project(projection, at),
  )
  if (!corners) return placeBox(projection, object, shape, box)
  const bounds = boxAround(corners)
  const figure = placeBox(projection, object, shape === 'polyline' ? shape : 'polygon', bounds)
  const points = corners.map((corner) => turn(subtract(corner, centreOf(bounds)), figure.angle))
  return { ...figure, points }
}

export function outlineOf(figure: MapShape): Vector[] {
  const { shape, width, height, angle, points } = figure
  if (points.length > 0) return points.map((point) => add(figure, point))
  const box = { x: -width / 2, y: -height / 2, width, height }
  return (shape === 'ellipse' ? ellipseIn : cornersOf)(box).map((at) =>
    add(figure, turn(at, angle)),
  )
}

export const hasInside = (points: readonly Vector[]): boolean => Math.abs(signedArea(points)) > 1e-6

const toVectors = (polygon: Polygon): Vector[] => polygon.map(([x, y]) => ({ x, y }))

/** Drops the corners at which an outline does not turn. */
function simplify(polygon: Polygon): Polygon {
  const corners = [...polygon]
  removeDuplicatePoints(corners, 1e-6)
  removeCollinearPoints(corners, 0)
  return corners
}

function split(place: Place, outline: Vector[]): Vector[][] {
  if (outline.length > MOST_CORNERS) fail(place, `It is past the limit of ${MOST_CORNERS} corners.`)
  const polygon: Polygon = outline.map(({ x, y }) => [x, y])
  removeDuplicatePoints(polygon, 1e-6)
  if (polygon.length < 3) return []
  if (!isSimple(polygon)) fail(place, 'Its outline crosses itself.')
  makeCCW(polygon)
  const whole = toVectors(simplify(polygon))
  if (isConvex(whole)) return [whole]
  return quickDecomp(simplify(polygon), [], [], [], 25, MOST_CORNERS)
    .map(simplify)
    .map(toVectors)
    .filter(hasInside)
}

/** One of a tile's collision shapes. A point or a text is only a mark, and gives none. */
export function convexPieces(place: Place, projection: Projection, object: ObjectData): Vector[][] {
  const figure = figureOf(place, projection, object)
  if (figure.shape === 'point' || figure.shape === 'text') return []
  const outline = outlineOf(figure)
  const [first, last] = [outline[0], outline[outline.length - 1]]
  if (figure.shape === 'polyline' && (first.x !== last.x || first.y !== last.y))
    fail(place, 'An open polyline is not supported as a collision shape. Close it into a polygon.')
  return split(place, outline)
}
