// Questions about where colliders are right now. Each looks at every collider once.

import type { ComponentInput } from '../../../ecs/access.ts'
import { borrowColumns } from '../../../ecs/columns.ts'
import { Position } from '../../../ecs/core.ts'
import { checkData, encode } from '../../../ecs/data.ts'
import { entityAt } from '../../../ecs/handle.ts'
import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import { query } from '../../../ecs/query.ts'
import type { World } from '../../../ecs/world.ts'
import type { Vector } from '../../../math/vector.ts'
import type { Entity } from '../../../schema/entity.ts'
import { quote } from '../../../schema/faults.ts'
import { field } from '../../../schema/field.ts'
import { effectiveCopy } from '../../statuses/effective.ts'
import { locate } from '../narrow-phase/contact-point.ts'
import { createProbe, type Probe } from '../narrow-phase/probe.ts'
import { sweep } from '../narrow-phase/sweep.ts'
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

/** In its shapes, row 0 is the one that asks, and row 1 each collider in turn. */
const QueryProbe = defineCache(() => createProbe(createShapes(2)))

const AREA = field.checked(field.record(Collider.fields), (values) => Collider.check?.(values))
const NAMED_AREA = field.record({ collider: AREA })

/** Sends the asking shape from one point to another. */
function placeAsker(probe: Probe, from: Vector, to: Vector): Probe {
  for (const value of [from?.x, from?.y, to?.x, to?.y]) {
    if (!Number.isFinite(value))
      throw new Error(`A query needs finite points, got ${quote(value)}.`)
  }
  probe.shapes.x[0] += from.x
  probe.shapes.y[0] += from.y
  probe.shapes.dx[0] = to.x - from.x
  probe.shapes.dy[0] = to.y - from.y
  return probe
}

function circleProbe(world: World, radius: number): Probe {
  if (!(radius >= 0)) throw new Error(`A ray's radius cannot be ${quote(radius)}.`)
  const probe = stateOf(world, QueryProbe)
  probe.shapes.kind[0] = ShapeKind.Circle
  probe.shapes.reachX[0] = probe.shapes.reachY[0] = radius
  probe.shapes.x[0] = probe.shapes.y[0] = 0
  return probe
}

function colliderProbe(world: World, values: Readonly<Record<string, unknown>>): Probe {
  const probe = stateOf(world, QueryProbe)
  const entries = Object.entries(Collider.fields).map(([key, each]) => [
    key,
    [encode<unknown>(world, each, values[key])],
  ])
  describeShape(probe.shapes, 0, Object.fromEntries(entries) as ColliderColumns, 0)
  return probe
}

/** Calls back for each collider that the asking shape meets, with the meeting in the probe. */
function forEachMet(
  world: World,
  probe: Probe,
  filter: QueryFilter,
  visit: (entity: Entity) => void,
): void {
  const { shapes } = probe
  const mask = encode(world, Collider.fields.blocks, filter.layers ?? 'all')
  const collider = effectiveCopy(world, Collider)
  const position = borrowColumns(world, Position)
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

function allMet(world: World, probe: Probe, filter: QueryFilter): Entity[] {
  const found: Entity[] = []
  forEachMet(world, probe, filter, (entity) => found.push(entity))
  return found
}

/** The entities whose colliders hold a point, in slot order. */
export function queryPoint(world: World, point: Vector, filter: QueryFilter = {}): Entity[] {
  return allMet(world, placeAsker(circleProbe(world, 0), point, point), filter)
}

/** The entities whose colliders overlap a shape, written as a collider and placed at a point. */
export function queryArea(
  world: World,
  at: Vector,
  shape: ComponentInput<typeof Collider>,
  filter: QueryFilter = {},
): Entity[] {
  checkData(world, 'The area', NAMED_AREA, { collider: shape })
  const probe = colliderProbe(world, AREA.complete(shape as never))
  return allMet(world, placeAsker(probe, at, at), filter)
}

/** The first collider on the line between two points. With a `radius` it casts a ball instead. */
export function raycast(
  world: World,
  from: Vector,
  to: Vector,
  options: QueryFilter & { readonly radius?: number } = {},
): RayHit | undefined {
  const probe = placeAsker(circleProbe(world, options.radius ?? 0), from, to)
  let first: RayHit | undefined
  forEachMet(world, probe, options, (entity) => {
    if (first && first.share <= probe.time) return
    locate(probe)
    const { pointX: x, pointY: y, time: share } = probe
    first = { entity, share, x, y, normalX: 0 - probe.normalX, normalY: 0 - probe.normalY }
  })
  return first
}
