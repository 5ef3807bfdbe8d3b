// Questions about where colliders are right now. Each looks at every collider once.

import type { ComponentInput } from '../../../ecs/access.ts'
import { columns } from '../../../ecs/columns.ts'
import { Position } from '../../../ecs/core.ts'
import { type Entity, entityAt } from '../../../ecs/entities.ts'
import { findMergedFaults } from '../../../ecs/parts.ts'
import { query } from '../../../ecs/query.ts'
import type { World } from '../../../ecs/world.ts'
import type { Vector } from '../../../math/vector.ts'
import { findFaults, refuse, show } from '../../../schema/faults.ts'
import { completeFields, givenFields, type Row } from '../../../schema/shape.ts'
import { effective } from '../../statuses/effective.ts'
import { createProbe } from '../narrow-phase/probe.ts'
import { locate, sweep } from '../narrow-phase/sweep.ts'
import { Collider, type ColliderColumns, ShapeKind } from '../shapes/collider.ts'
import { createShapes, describeShape } from '../shapes/shapes.ts'

/** Narrows a query. */
export interface QueryFilter {
  /** Only colliders on these layers. */
  readonly layers?: 'all' | readonly string[]
  /** Whether sensors count. They do unless this is false. */
  readonly sensors?: boolean
  /** An entity to pass over, such as the one that asks. */
  readonly except?: Entity
}

/** Where a ray met a collider. */
export interface RayHit extends Vector {
  readonly entity: Entity
  /** How far along the ray, from 0 to 1. */
  readonly share: number
  /** A unit vector out of the surface. */
  readonly normalX: number
  readonly normalY: number
}

// Row 0 is the shape that asks, and row 1 each collider in turn.
const shapes = createShapes(2)
const probe = createProbe(shapes)

function placeAsker(from: Vector, to: Vector): void {
  for (const value of [from?.x, from?.y, to?.x, to?.y]) {
    if (!Number.isFinite(value)) throw new Error(`A query needs finite points, got ${show(value)}.`)
  }
  shapes.x[0] += from.x
  shapes.y[0] += from.y
  shapes.dx[0] = to.x - from.x
  shapes.dy[0] = to.y - from.y
}

function askAsCircle(radius: number): void {
  if (!(radius >= 0)) throw new Error(`A ray's radius cannot be ${show(radius)}.`)
  shapes.kind[0] = ShapeKind.Circle
  shapes.reachX[0] = shapes.reachY[0] = radius
  shapes.x[0] = shapes.y[0] = 0
}

function askAsCollider(values: Row, world: World): void {
  const entries = Object.entries(Collider.fields).map(([key, each]) => [
    key,
    [each.encode(values[key] as never, world.blueprint.names)],
  ])
  describeShape(shapes, 0, Object.fromEntries(entries) as ColliderColumns, 0)
}

/** Calls back for each collider that the asking shape meets, with the meeting in the probe. */
function forEachMet(world: World, filter: QueryFilter, visit: (entity: Entity) => void): void {
  const mask = Collider.fields.blocks.encode(filter.layers ?? 'all', world.blueprint.names)
  const collider = effective(world, Collider)
  const position = columns(world, Position)
  for (const slot of query(world, [Collider])) {
    if (!((mask >>> collider.layer[slot]) & 1)) continue
    if (filter.sensors === false && collider.sensor[slot]) continue
    describeShape(shapes, 1, collider, slot)
    shapes.x[1] += position.x[slot]
    shapes.y[1] += position.y[slot]
    probe.time = probe.margin = probe.shiftX = probe.shiftY = 0
    if (sweep(probe) && entityAt(world, slot) !== filter.except) visit(entityAt(world, slot))
  }
}

function allMet(world: World, at: Vector, filter: QueryFilter): Entity[] {
  const found: Entity[] = []
  placeAsker(at, at)
  forEachMet(world, filter, (entity) => found.push(entity))
  return found
}

/** The entities whose colliders hold a point, in slot order. */
export function queryPoint(world: World, point: Vector, filter: QueryFilter = {}): Entity[] {
  askAsCircle(0)
  return allMet(world, point, filter)
}

/** The entities whose colliders overlap a shape, written as a collider and placed at a point. */
export function queryArea(
  world: World,
  at: Vector,
  shape: ComponentInput<typeof Collider>,
  filter: QueryFilter = {},
): Entity[] {
  refuse('The area', findFaults(world.blueprint.partsSchema, { collider: shape }))
  refuse('The area', findMergedFaults(new Map([[Collider, givenFields(Collider, shape)]]), ''))
  askAsCollider(completeFields(Collider, shape), world)
  return allMet(world, at, filter)
}

/** The first collider on the line between two points. With a `radius` it casts a ball instead. */
export function raycast(
  world: World,
  from: Vector,
  to: Vector,
  options: QueryFilter & { readonly radius?: number } = {},
): RayHit | undefined {
  let first: RayHit | undefined
  askAsCircle(options.radius ?? 0)
  placeAsker(from, to)
  forEachMet(world, options, (entity) => {
    if (first && first.share <= probe.time) return
    locate(probe)
    const { pointX: x, pointY: y, time: share } = probe
    first = { entity, share, x, y, normalX: 0 - probe.normalX, normalY: 0 - probe.normalY }
  })
  return first
}
