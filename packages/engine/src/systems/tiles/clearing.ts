// The effect that takes tiles away where a rule's event happened.

import { get, has } from '../../ecs/access.ts'
import { Position } from '../../ecs/core.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { isAlive, slotOf } from '../../ecs/handle.ts'
import { despawn, prefabOf } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { type Cause, defineEffect } from '../../game/effect.ts'
import { findAll } from '../../game/targets.ts'
import type { Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import { shapeOf, staticIndexOf } from '../collision/broad-phase/static-index.ts'
import type { TouchDetails } from '../collision/contacts/events.ts'
import { piecesOf } from '../collision/narrow-phase/compounds.ts'
import { createProbe } from '../collision/narrow-phase/probe.ts'
import { measure } from '../collision/narrow-phase/sweep.ts'
import { queryPoint } from '../collision/queries/queries.ts'
import { Collider } from '../collision/shapes/collider.ts'
import { createShape, type Shape } from '../collision/shapes/shape.ts'
import { GROUND_SLOPE } from '../collision/shapes/surfaces.ts'
import type { CellPlace } from './changes.ts'
import { Tiles } from './components.ts'
import { centreOf, changeCell } from './editing.ts'
import { objectOf } from './objects.ts'
import type { TilePieces } from './pieces.ts'
import { type Terrain, terrainOf } from './terrain.ts'

/** `clearTiles` took away a tile. The event has its prefab, and the centre of its cell. */
export const TileCleared = defineEvent('tileClear')<{
  entity: Entity
  prefab: string
  x: number
  y: number
}>()

/** A tile counts as touched within this many pixels. */
const TOUCHING = 0.5

function cellsTouching(world: World, tiles: Entity, shape: Shape): CellPlace[] {
  const pieces = piecesOf(shapeOf(staticIndexOf(world), slotOf(world, tiles))) as
    | TilePieces
    | undefined
  const [reachX, reachY] = [shape.reachX + TOUCHING, shape.reachY + TOUCHING]
  const bounds = {
    left: shape.x - reachX,
    right: shape.x + reachX,
    top: shape.y - reachY,
    bottom: shape.y + reachY,
  }
  const places: CellPlace[] = []
  pieces?.forEachIn(bounds, (piece, layer, cell) => {
    const probe = createProbe<Shape>(shape, piece)
    measure(probe)
    if (probe.gap <= TOUCHING) places.push({ layer, cell })
  })
  return places
}

/** The side of the tiles that a touch came from, and what touched them. */
function describeTouch(event: Cause['event'], tiles: Entity): { side: string; other?: Entity } {
  const { a, b, normalY } = (event ?? {}) as Partial<TouchDetails>
  if (normalY === undefined) return { side: 'anywhere' }
  const down = a === tiles ? normalY : -normalY
  const side = down >= GROUND_SLOPE ? 'below' : down <= -GROUND_SLOPE ? 'above' : 'beside'
  return { side, other: (a === tiles ? b : a) as Entity }
}

/** The shapes that say which tiles an event is about: its point, and whatever is passing through them. */
function shapesAtEvent(
  world: World,
  tiles: Entity,
  at: Vector,
  other: Entity | undefined,
): Shape[] {
  const index = staticIndexOf(world)
  const point = Object.assign(createShape(), { x: at.x, y: at.y })
  const isPassing =
    other !== undefined &&
    isAlive(world, other) &&
    has(world, other, Collider) &&
    index.collider.sensor[slotOf(world, tiles)] === 1
  return isPassing ? [point, shapeOf(index, slotOf(world, other), createShape())] : [point]
}

function clearCells(world: World, terrain: Terrain, entity: Entity, shape: Shape): void {
  const places = new Map(
    cellsTouching(world, entity, shape).map((each) => [`${each.layer} ${each.cell}`, each]),
  )
  for (const place of places.values()) {
    changeCell(world, terrain, place, 0)
    emit(world, TileCleared, {
      entity,
      prefab: prefabOf(world, entity),
      ...centreOf(terrain, place),
    })
  }
}

/** Whether an event is a touch of an entity, or else happened on it. */
function isAt(world: World, entity: Entity, event: Cause['event'], { x, y }: Vector): boolean {
  const { a, b } = (event ?? {}) as Partial<TouchDetails>
  return a === entity || b === entity || queryPoint(world, { x, y }).includes(entity)
}

/** An object that collides as tiles do goes as one tile, with an entity for each of its shapes. */
function clearObject(world: World, entity: Entity): void {
  const { x, y } = get(world, entity, Position)
  emit(world, TileCleared, { entity, prefab: prefabOf(world, entity), x, y })
  const object = objectOf(world, entity)
  for (const each of findAll(world, prefabOf(world, entity)))
    if (objectOf(world, each) === object) despawn(world, each)
}

/** Takes away the named tiles where the rule's event happened. */
export const ClearTiles = defineEffect(
  'clearTiles',
  {
    target: field.required(field.name('target')),
    /** Only if a touch came from this side of them. */
    from: field.enum(['anywhere', 'below', 'above', 'beside']),
  },
  {
    shorthand: 'target',
    run(world, { target, from }, { event, at, entities }) {
      const terrain = terrainOf(world)
      if (!terrain || !at) return
      for (const entity of entities(target)) {
        if (!isAlive(world, entity)) continue
        const { side, other } = describeTouch(event, entity)
        if (from !== 'anywhere' && from !== side) continue
        if (has(world, entity, Tiles)) {
          for (const shape of shapesAtEvent(world, entity, at, other))
            clearCells(world, terrain, entity, shape)
        } else if (objectOf(world, entity) && isAt(world, entity, event, at)) {
          clearObject(world, entity)
        }
      }
    },
  },
)
