// Finds what a walker must go round, and tells which of it is as it was.

import { borrowColumns, presence } from '../../ecs/columns.ts'
import { Position, Velocity } from '../../ecs/core.ts'
import { stateOf } from '../../ecs/private-state.ts'
import { query } from '../../ecs/query.ts'
import type { World } from '../../ecs/world.ts'
import { StaticCache } from '../collision/broad-phase/static-index.ts'
import { type Pieces, piecesOf } from '../collision/narrow-phase/compounds.ts'
import { Collider } from '../collision/shapes/collider.ts'
import type { Outline } from '../collision/shapes/outline.ts'
import { createShape, describeShape, type Shape } from '../collision/shapes/shape.ts'
import { Body } from '../movement/components.ts'

export interface Wall {
  /** All that its shape was made from, besides its kind. */
  readonly facts: readonly number[]
  readonly points: Outline | undefined
  readonly shape: Shape
  /** If it is a map's tiles: those, and their revision when they were last measured. */
  readonly pieces: Pieces | undefined
  revision: number
}

/** By slot. */
export type Walls = ReadonlyMap<number, Wall>

/** The solids on some layers that have no body and stand still. What has not changed is the same object. */
export function findWalls(world: World, layers: number, known: Walls | undefined): Walls {
  const collider = borrowColumns(world, Collider)
  const { x, y } = borrowColumns(world, Position)
  const velocity = borrowColumns(world, Velocity)
  const hasBody = presence(world, Body)
  const { replaceOutline } = stateOf(world, StaticCache)
  const { shape: kind, radius, width, height, angle, x1, y1, x2, y2, offsetX, offsetY } = collider
  const columns = [x, y, radius, width, height, angle, x1, y1, x2, y2, offsetX, offsetY]
  const describe = (slot: number): Wall => {
    const shape = createShape()
    describeShape(shape, collider, slot, replaceOutline)
    shape.x += x[slot]
    shape.y += y[slot]
    const pieces = piecesOf(shape)
    return {
      facts: columns.map((column) => column[slot]),
      points: collider.points[slot],
      shape,
      pieces,
      revision: pieces?.revision() ?? 0,
    }
  }
  const isSame = ({ facts, points, shape, pieces }: Wall, slot: number): boolean => {
    for (let i = 0; i < facts.length; i++) if (facts[i] !== columns[i][slot]) return false
    if (kind[slot] !== shape.kind || collider.points[slot] !== points) return false
    return !pieces || replaceOutline?.(points as Outline, slot) === shape.outline
  }
  const isWall = (slot: number): boolean =>
    !collider.sensor[slot] &&
    !hasBody[slot] &&
    ((layers >>> collider.layer[slot]) & 1) === 1 &&
    velocity.x[slot] === 0 &&
    velocity.y[slot] === 0
  const walls: Wall[] = []
  const slots = query(world, [Collider])
  for (let i = 0; i < slots.length; i++) {
    if (!isWall(slots[i])) continue
    const wall = known?.get(slots[i])
    walls.push(wall && isSame(wall, slots[i]) ? wall : describe(slots[i]))
  }
  const isUnchanged =
    walls.length === known?.size && walls.every((each) => known.get(each.shape.slot) === each)
  return isUnchanged ? known : new Map(walls.map((wall) => [wall.shape.slot, wall]))
}
