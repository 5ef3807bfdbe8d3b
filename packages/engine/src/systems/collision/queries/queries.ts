// Questions about where colliders are right now.

import type { ComponentInput } from '../../../ecs/access.ts'
import { columns, presence } from '../../../ecs/columns.ts'
import { checkData, encode } from '../../../ecs/data.ts'
import { entityAt, slotBits } from '../../../ecs/handle.ts'
import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import type { World } from '../../../ecs/world.ts'
import type { Vector } from '../../../math/vector.ts'
import type { Entity } from '../../../schema/entity.ts'
import { quote } from '../../../schema/faults.ts'
import { field } from '../../../schema/field.ts'
import type { Values } from '../../../schema/field-types.ts'
import { Body } from '../../movement/components.ts'
import { search, strokePath } from '../broad-phase/cell-index.ts'
import { allCollidersOf, StillCache } from '../broad-phase/still-colliders.ts'
import { createProbe, type Probe } from '../narrow-phase/probe.ts'
import { locate, sweep } from '../narrow-phase/sweep.ts'
import { Collider, type ColliderColumns, ShapeKind } from '../shapes/collider.ts'
import { BURIED, describeShape } from '../shapes/shapes.ts'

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

/** The shape that asks goes in the spare row 0. */
const QueryProbe = defineCache((world) => createProbe(stateOf(world, StillCache).shapes))

const AREA = field.checked(field.record(Collider.fields), (values) => Collider.check?.(values))
const NAMED_AREA = field.record({ collider: AREA })

function checkPoint(point: Vector): void {
  if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return
  const value = Number.isFinite(point?.x) ? point.y : point?.x
  throw new Error(`A query needs finite points, got ${quote(value)}.`)
}

/** Sends the asking shape from one point to another. */
function placeAsker(probe: Probe, from: Vector, to: Vector): Probe {
  checkPoint(from)
  checkPoint(to)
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
  visit: (slot: number) => void,
): void {
  const mask = encode(world, Collider.fields.blocks, filter.layers ?? 'all')
  const { index, collider } = allCollidersOf(world)
  strokePath(index, 0)
  search(index)
  for (let i = 0; i < index.found.count; i++) {
    const slot = index.found.slot[i]
    if (!((mask >>> collider.layer[slot]) & 1)) continue
    if (filter.sensors === false && collider.sensor[slot]) continue
    probe.b = slot
    probe.time = probe.margin = probe.shiftX = probe.shiftY = 0
    if (sweep(probe) && entityAt(world, slot) !== filter.except) visit(slot)
  }
}

function allMet(world: World, probe: Probe, filter: QueryFilter): Entity[] {
  const found: number[] = []
  forEachMet(world, probe, filter, (slot) => found.push(slot))
  return found.sort((a, b) => a - b).map((slot) => entityAt(world, slot))
}

/** Whether a collider would be inside a solid that has no body and that it blocks. Resting on one is not. */
export function isObstructed(
  world: World,
  collider: Values<typeof Collider.fields>,
  at: Vector,
): boolean {
  const probe = placeAsker(colliderProbe(world, collider), at, at)
  const hasBody = presence(world, Body)
  const { blocks, oneWay } = columns(world, Collider)
  const layer = encode(world, Collider.fields.layer, collider.layer)
  let isInside = false
  forEachMet(world, probe, { layers: collider.blocks, sensors: false }, (slot) => {
    isInside ||=
      !hasBody[slot] && !oneWay[slot] && (blocks[slot] >>> layer) % 2 === 1 && probe.gap < -BURIED
  })
  return isInside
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
  forEachMet(world, probe, options, (slot) => {
    if (first && (first.share - probe.time || slotBits(first.entity) - slot) < 0) return
    const entity = entityAt(world, slot)
    locate(probe)
    const { pointX: x, pointY: y, time: share } = probe
    first = { entity, share, x, y, normalX: 0 - probe.normalX, normalY: 0 - probe.normalY }
  })
  return first
}
