import { type Columns, defineComponent } from '../../../ecs/component.ts'
import { length } from '../../../math/vector.ts'
import { field } from '../../../schema/field.ts'
import type { Values } from '../../../schema/field-types.ts'

/** An entity's shape, relative to its position, and what that shape meets. */
export const Collider = defineComponent(
  'collider',
  {
    shape: field.required(field.enum(['circle', 'box', 'segment'])),
    radius: field.float(0, { above: 0 }),
    width: field.float(0, { above: 0 }),
    height: field.float(0, { above: 0 }),
    /** Turns a box about its centre, in radians. */
    angle: field.float(),
    x1: field.float(),
    y1: field.float(),
    x2: field.float(),
    y2: field.float(),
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
    check({ shape, radius, width, height }) {
      if (shape === 'circle' && !radius) return 'a circle needs a radius'
      if (shape === 'box' && !(width && height)) return 'a box needs a width and a height'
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
}

/** Whether two colliders each have the other's layer in one of their masks. */
export function agree(mask: Int32Array, layer: Int32Array, a: number, b: number): boolean {
  return ((mask[a] >>> layer[b]) & (mask[b] >>> layer[a]) & 1) === 1
}

type Outline = Pick<
  Values<typeof Collider.fields>,
  'shape' | 'radius' | 'width' | 'height' | 'x1' | 'y1' | 'x2' | 'y2'
>

/** The radius of the circle round an entity's position that holds its collider. */
export function boundingRadius(collider: Outline): number {
  const { shape, radius, width, height, x1, y1, x2, y2 } = collider
  if (shape === 'circle') return radius
  return shape === 'box' ? length(width, height) / 2 : Math.max(length(x1, y1), length(x2, y2))
}
