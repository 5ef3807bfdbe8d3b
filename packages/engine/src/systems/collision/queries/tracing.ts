// The outlines of colliders as collision sees them, for the tools that draw them.

import { entityAt } from '../../../ecs/handle.ts'
import { query } from '../../../ecs/query.ts'
import type { World } from '../../../ecs/world.ts'
import type { Bounds } from '../../../math/bounds.ts'
import { cos, sin, TAU } from '../../../math/trig.ts'
import type { Vector } from '../../../math/vector.ts'
import type { Entity } from '../../../schema/entity.ts'
import { shapeOf, staticIndexOf } from '../broad-phase/static-index.ts'
import { type Pieces, piecesOf } from '../narrow-phase/compounds.ts'
import { Collider, ShapeKind } from '../shapes/collider.ts'
import { type Shape, SKIN } from '../shapes/shape.ts'

/** A collider as closed lines, in the arena's pixels. Only tiles have more than one. */
export interface Tracing {
  readonly entity: Entity
  readonly isSensor: boolean
  readonly loops: readonly (readonly Vector[])[]
}

const CIRCLE_SIDES = 40

export function traceCircle({ x, y }: Vector, radius: number): Vector[] {
  return Array.from({ length: CIRCLE_SIDES }, (_, side) => ({
    x: x + radius * cos((side * TAU) / CIRCLE_SIDES),
    y: y + radius * sin((side * TAU) / CIRCLE_SIDES),
  }))
}

function traceShape(shape: Shape): Vector[] {
  const { x, y, outline, halfWidth, halfHeight } = shape
  if (shape.kind === ShapeKind.Circle) return traceCircle(shape, shape.radius)
  if (outline)
    return outline.points.map((point) => ({
      x: x + point.x - outline.x,
      y: y + point.y - outline.y,
    }))
  const corner = (along: number, across: number): Vector => ({
    x: x + along * shape.cos - across * shape.sin,
    y: y + along * shape.sin + across * shape.cos,
  })
  return [
    corner(-halfWidth, -halfHeight),
    corner(halfWidth, -halfHeight),
    corner(halfWidth, halfHeight),
    corner(-halfWidth, halfHeight),
  ]
}

/** Whether a box carries straight on from the right side of another. */
function continues(row: Shape, next: Shape): boolean {
  const isLevel = row.y === next.y && row.halfHeight === next.halfHeight
  const gap = next.x - next.halfWidth - row.x - row.halfWidth
  return !row.outline && !next.outline && isLevel && Math.abs(gap) < SKIN
}

/** Boxes in a row are joined, since a floor would otherwise be as many loops as it has tiles. */
function tracePieces(pieces: Pieces, within: Bounds): Vector[][] {
  const shapes: Shape[] = []
  pieces.forEachIn(within, (piece) => {
    const row = shapes.at(-1)
    if (row && continues(row, piece)) {
      row.x += piece.halfWidth
      row.halfWidth += piece.halfWidth
    } else shapes.push({ ...piece })
  })
  return shapes.map(traceShape)
}

/** Every collider of a world. Of its tiles, only those within some bounds are traced. */
export function traceColliders(world: World, within: Bounds): Tracing[] {
  const index = staticIndexOf(world)
  return Array.from(query(world, [Collider]), (slot) => {
    const shape = shapeOf(index, slot)
    const pieces = piecesOf(shape)
    return {
      entity: entityAt(world, slot),
      isSensor: index.collider.sensor[slot] === 1,
      loops: pieces ? tracePieces(pieces, within) : [traceShape(shape)],
    }
  })
}
