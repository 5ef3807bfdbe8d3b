// The colliders that an object's shape in the editor gives.

import { cos, sin, TAU } from '../../math/trig.ts'
import type { Vector } from '../../math/vector.ts'
import { Flip, type MapObject, type MapShape } from './map.ts'
import type { Data } from './prefab-data.ts'
import { type Slope, slopeOutline } from './slopes.ts'

/** An ellipse's polygon is within half a percent of its radius. */
const ELLIPSE_CORNERS = 32

function turn({ x, y }: Vector, angle: number): Vector {
  return { x: x * cos(angle) - y * sin(angle), y: x * sin(angle) + y * cos(angle) }
}

function ellipseOf({ width, height, angle }: MapShape): Vector[] {
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const round = (TAU * corner) / ELLIPSE_CORNERS
    return turn({ x: (cos(round) * width) / 2, y: (sin(round) * height) / 2 }, angle)
  })
}

function slopeIn({ width, height, angle, tile }: MapObject, slope: Slope): Vector[] {
  const [across, down] = [Flip.Across, Flip.Down].map((flip) =>
    (tile?.flips ?? 0) & flip ? -1 : 1,
  )
  return slopeOutline(slope, width, height).map(({ x, y }) =>
    turn({ x: across * (x - width / 2), y: down * (y - height / 2) }, angle),
  )
}

/** A shape's collider, about its centre. A point has none. */
export function colliderOf(figure: MapShape): Data | undefined {
  const { shape, width, height, angle, points } = figure
  if (shape === 'polyline' && points.length === 2) {
    const [{ x: x1, y: y1 }, { x: x2, y: y2 }] = points
    return { shape: 'segment', x1, y1, x2, y2 }
  }
  // A line that goes there and back is a polygon with no inside.
  if (shape === 'polyline')
    return { shape: 'polygon', points: [...points, ...points.slice(1, -1).reverse()] }
  if (shape === 'polygon') return { shape: 'polygon', points }
  if (!(width > 0 && height > 0)) return undefined
  if (shape !== 'ellipse') return { shape: 'box', width, height, angle }
  return width === height
    ? { shape: 'circle', radius: width / 2 }
    : { shape: 'polygon', points: ellipseOf(figure) }
}

/** A body is a circle or an upright box, so it takes the box round a shape that is neither. */
function bodyOf(figure: MapShape): Data | undefined {
  const collider = colliderOf(figure)
  if (collider?.shape !== 'polygon') return collider
  const spanOf = (axis: keyof Vector): number => {
    const places = (collider.points as Vector[]).map((point) => point[axis])
    return Math.max(...places) - Math.min(...places)
  }
  return { shape: 'box', width: spanOf('x'), height: spanOf('y') }
}

/** An object's colliders: one for each of its tile's collision shapes, or else one for its own outline. */
export function collidersOf(
  object: MapObject,
  { isBody, slope }: { readonly isBody: boolean; readonly slope: Slope | undefined },
): Data[] {
  const convert = isBody ? bodyOf : colliderOf
  const shapes = object.tile?.shapes ?? []
  if (shapes.length > 0)
    return shapes.map((shape) => ({ ...convert(shape), offsetX: shape.x, offsetY: shape.y }))
  const collider = convert(object)
  if (slope && !isBody && collider?.shape === 'box')
    return [{ shape: 'polygon', points: slopeIn(object, slope) }]
  return collider ? [collider] : []
}
