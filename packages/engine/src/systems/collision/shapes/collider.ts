import { type Columns, defineComponent } from '../../../ecs/component.ts'
import { length } from '../../../math/vector.ts'
import { field } from '../../../schema/field.ts'
import type { Values } from '../../../schema/field-types.ts'
import { MOST_POINTS, pointsField } from './outline.ts'

/** An entity's shape, relative to its position, and what that shape meets. */
export const Collider = defineComponent(
  'collider',
  {
    shape: field.required(field.enum(['circle', 'box', 'segment', 'polygon'])),
    radius: field.float(0, { above: 0 }),
    width: field.float(0, { above: 0 }),
    height: field.float(0, { above: 0 }),
    /** Turns a box about its centre, in radians. */
    angle: field.float(),
    x1: field.float(),
    y1: field.float(),
    x2: field.float(),
    y2: field.float(),
    /** A polygon's corners, in either order. It need not be convex. */
    points: pointsField,
    /** Moves any shape away from the entity's position. */
    offsetX: field.float(),
    offsetY: field.float(),
    /** Reports touches but blocks nothing. */
    sensor: field.boolean(),
    /** Blocks only what lands on it from above. */
    oneWay: field.boolean(),
    layer: field.name('layer', 'default'),
    /** Two solids block each other if each lists the other's layer here. */
    blocks: field.layers(),
    /** A touch is reported if each of the two lists the other's layer here. */
    touches: field.layers(),
  },
  {
    check({ shape, radius, width, height, points }) {
      if (shape === 'circle' && !radius) return 'a circle needs a radius'
      if (shape === 'box' && !(width && height)) return 'a box needs a width and a height'
      if (points.length > MOST_POINTS || (shape === 'polygon' && points.length < 3)) {
        return `a polygon needs 3 to ${MOST_POINTS} points, got ${points.length}`
      }
      return undefined
    },
  },
)

export type ColliderColumns = Columns<typeof Collider>

/** The numbers that the `shape` column holds. */
export enum ShapeKind {
  Circle,
  Box,
  Segment,
  Polygon,
  /** No collider has this: it is all that lies beyond one side of the arena. */
  Border,
}

/** The radius of the circle round an entity's position that holds its collider. */
export function boundingRadius(collider: Values<typeof Collider.fields>): number {
  const { shape, radius, width, height, x1, y1, x2, y2, points } = collider
  const radii = {
    circle: radius,
    box: length(width, height) / 2,
    segment: Math.max(length(x1, y1), length(x2, y2)),
    polygon: Math.max(...points.map(({ x, y }) => length(x, y))),
  }
  return radii[shape] + length(collider.offsetX, collider.offsetY)
}

/** Whether a collider is a circle about its entity's position. */
export function isDisc({ shape, offsetX, offsetY }: ColliderColumns, slot: number): boolean {
  return shape[slot] === ShapeKind.Circle && offsetX[slot] === 0 && offsetY[slot] === 0
}
