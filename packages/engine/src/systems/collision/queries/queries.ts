// Questions about where colliders are right now.

import type { ComponentInput } from '../../../ecs/access.ts'
import { checkData } from '../../../ecs/data.ts'
import { entityAt } from '../../../ecs/handle.ts'
import type { World } from '../../../ecs/world.ts'
import type { Vector } from '../../../math/vector.ts'
import type { Entity } from '../../../schema/entity.ts'
import { quote } from '../../../schema/faults.ts'
import { field } from '../../../schema/field.ts'
import { locate } from '../narrow-phase/sweep.ts'
import { Collider } from '../shapes/collider.ts'
import { createShape, type Shape } from '../shapes/shape.ts'

import { forEachMet, type QueryFilter, shapeAt } from './meetings.ts'

/** Where a ray met a collider. */
export interface RayHit extends Vector {
  readonly entity: Entity
  /** How far along the ray, from 0 to 1. */
  readonly share: number
  /** A unit vector out of the surface. */
  readonly normalX: number
  readonly normalY: number
}

const AREA = field.checked(field.record(Collider.fields), (values) => Collider.check?.(values))
const NAMED_AREA = field.record({ collider: AREA })

function checkPoint(point: Vector): void {
  if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return
  const value = Number.isFinite(point?.x) ? point.y : point?.x
  throw new Error(`A query needs finite points, got ${quote(value)}.`)
}

function ballOnPath(from: Vector, to: Vector, radius: number): Shape {
  checkPoint(from)
  checkPoint(to)
  if (!(radius >= 0)) throw new Error(`A ray's radius cannot be ${quote(radius)}.`)
  const ball = createShape()
  ball.radius = ball.reachX = ball.reachY = radius
  ball.x = from.x
  ball.y = from.y
  ball.dx = to.x - from.x
  ball.dy = to.y - from.y
  return ball
}

function allMet(world: World, shape: Shape, filter: QueryFilter): Entity[] {
  const found = new Set<number>()
  forEachMet(world, shape, filter, ({ b }) => found.add(b.slot))
  return [...found].sort((a, b) => a - b).map((slot) => entityAt(world, slot))
}

/** The entities whose colliders hold a point, in slot order. */
export function queryPoint(world: World, point: Vector, filter: QueryFilter = {}): Entity[] {
  return allMet(world, ballOnPath(point, point, 0), filter)
}

/** The entities whose colliders overlap a shape, written as a collider and placed at a point. */
export function queryArea(
  world: World,
  at: Vector,
  shape: ComponentInput<typeof Collider>,
  filter: QueryFilter = {},
): Entity[] {
  checkData(world, 'The area', NAMED_AREA, { collider: shape })
  checkPoint(at)
  return allMet(world, shapeAt(world, AREA.complete(shape as never), at), filter)
}

/** The first collider on the line between two points. With a `radius` it casts a ball instead. */
export function raycast(
  world: World,
  from: Vector,
  to: Vector,
  options: QueryFilter & { readonly radius?: number } = {},
): RayHit | undefined {
  let first: RayHit | undefined
  let firstSlot = 0
  forEachMet(world, ballOnPath(from, to, options.radius ?? 0), options, (probe) => {
    if (first && (first.share - probe.time || firstSlot - probe.b.slot) <= 0) return
    firstSlot = probe.b.slot
    locate(probe)
    const { pointX: x, pointY: y, time: share } = probe
    const entity = entityAt(world, firstSlot)
    first = { entity, share, x, y, normalX: 0 - probe.normalX, normalY: 0 - probe.normalY }
  })
  return first
}
