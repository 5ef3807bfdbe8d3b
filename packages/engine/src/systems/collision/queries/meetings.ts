import { encode } from '../../../ecs/data.ts'
import { entityAt } from '../../../ecs/handle.ts'
import type { World } from '../../../ecs/world.ts'
import type { Vector } from '../../../math/vector.ts'
import type { Entity } from '../../../schema/entity.ts'
import type { Column, ObjectColumn } from '../../../schema/field-types.ts'
import { fullIndexOf, shapeOf, slotsNear } from '../broad-phase/static-index.ts'
import { createProbe, type Probe } from '../narrow-phase/probe.ts'
import { sweep } from '../narrow-phase/sweep.ts'
import { Collider, type ColliderColumns } from '../shapes/collider.ts'
import { createShape, describeShape, type Shape } from '../shapes/shape.ts'

/** Narrows a query. */
export interface QueryFilter {
  /** Only colliders on these layers. */
  readonly layers?: 'all' | readonly string[]
  /** Whether sensors count. They do unless this is false. */
  readonly sensors?: boolean
  /** An entity to pass over, such as the one that asks. */
  readonly except?: Entity
}

/** The shape of a collider with these values, if its entity stood at a point. */
export function shapeAt(
  world: World,
  values: Readonly<Record<string, unknown>>,
  at: Vector,
): Shape {
  const shape = createShape()
  const columns = Object.entries(Collider.fields).map(([key, each]) => [
    key,
    [encode<unknown, Column | ObjectColumn>(world, each, values[key])],
  ])
  describeShape(shape, Object.fromEntries(columns) as ColliderColumns, 0)
  shape.x += at.x
  shape.y += at.y
  return shape
}

/** Calls back for each collider that a shape meets on its path, maybe twice, with the meeting in a probe. */
export function forEachMet(
  world: World,
  shape: Shape,
  filter: QueryFilter,
  visit: (probe: Probe) => void,
): void {
  const mask = encode(world, Collider.fields.blocks, filter.layers ?? 'all')
  const index = fullIndexOf(world, mask)
  const { layer, sensor } = index.collider
  const probe = createProbe(shape, index.shape)
  for (const slot of slotsNear(index, shape)) {
    if (!((mask >>> layer[slot]) & 1) || (filter.sensors === false && sensor[slot])) continue
    shapeOf(index, slot)
    probe.time = 0
    if (sweep(probe) && entityAt(world, slot) !== filter.except) visit(probe)
  }
}
