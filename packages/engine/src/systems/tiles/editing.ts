// Reading and changing tiles in play.

import { has, set } from '../../ecs/access.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt, isAlive, slotOf } from '../../ecs/handle.ts'
import { stateOf } from '../../ecs/private-state.ts'
import { query } from '../../ecs/query.ts'
import { prefabOf } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { type Cause, defineEffect } from '../../game/effect.ts'
import { distance, type Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { quote, suggest } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import { shapeOf, staticIndexOf } from '../collision/broad-phase/static-index.ts'
import type { TouchDetails } from '../collision/contacts/events.ts'
import { piecesOf } from '../collision/narrow-phase/compounds.ts'
import { createProbe } from '../collision/narrow-phase/probe.ts'
import { measure } from '../collision/narrow-phase/sweep.ts'
import { Collider } from '../collision/shapes/collider.ts'
import { createShape, type Shape } from '../collision/shapes/shape.ts'
import { GROUND_SLOPE } from '../collision/shapes/surfaces.ts'
import { cellsIn, cornerOf } from './cells.ts'
import { type CellPlace, ChangedTiles, readCell, writeCell } from './changes.ts'
import { Tiles } from './components.ts'
import { Flip, type Properties, type TileLayer } from './map.ts'
import { placeLayer, type TilePieces } from './pieces.ts'
import { matchName, type Terrain, terrainOf } from './terrain.ts'

/** A tile in the level's map. `x` and `y` are the centre of its cell. */
export interface PlacedTile extends Vector {
  /** Its index into the map's `tiles`, which `setTile` takes. */
  readonly tile: number
  readonly class: string
  readonly properties: Properties
  /** The prefab that it belongs to; empty if none. */
  readonly prefab: string
}

/** `clearTiles` took away a tile. The event has its prefab, and the centre of its cell. */
export const TileCleared = defineEvent('tileClear')<{
  entity: Entity
  prefab: string
  x: number
  y: number
}>()

function layerAt(terrain: Terrain, index: number): TileLayer {
  return placeLayer(terrain, terrain.layers[index] as TileLayer)
}

function centreOf(terrain: Terrain, { layer: index, cell }: CellPlace): Vector {
  const layer = layerAt(terrain, index)
  const { x, y } = cornerOf(
    terrain.layout,
    layer,
    cell % layer.columns,
    Math.floor(cell / layer.columns),
  )
  return { x: x + layer.cellWidth / 2, y: y + layer.cellHeight / 2 }
}

function findLayer(world: World, name: string): [Terrain, number] {
  const terrain = terrainOf(world)
  if (!terrain) throw new Error('This level has no map.')
  const names = terrain.layers.map((layer) => (layer.kind === 'tiles' ? layer.name : undefined))
  if (names.includes(name)) return [terrain, names.indexOf(name)]
  const known = names.flatMap((each) => each ?? [])
  throw new Error(`${terrain.file} has no tile layer ${quote(name)}. ${suggest(name, known)}`)
}

/** The cell that holds a point. Of those whose bounds do, it is the one with the nearest centre. */
function cellAt(terrain: Terrain, index: number, point: Vector): CellPlace | undefined {
  if (!Number.isFinite(point?.x + point?.y))
    throw new Error(`A tile needs a finite point, got ${quote(point?.x + point?.y)}.`)
  const layer = layerAt(terrain, index)
  const range = cellsIn(terrain.layout, layer, {
    left: point.x,
    right: point.x,
    top: point.y,
    bottom: point.y,
  })
  let [nearest, least]: [CellPlace | undefined, number] = [undefined, Math.SQRT1_2 + 1e-9]
  for (let row = range.firstRow; row <= range.lastRow; row++) {
    for (let column = range.firstColumn; column <= range.lastColumn; column++) {
      const place = { layer: index, cell: row * layer.columns + column }
      const { x, y } = centreOf(terrain, place)
      const away = distance(
        { x: 0, y: 0 },
        { x: (x - point.x) / layer.cellWidth, y: (y - point.y) / layer.cellHeight },
      )
      if (away < least) [nearest, least] = [place, away]
    }
  }
  return nearest
}

/** The tile at a point of the arena, in the layer of a name, unless that cell is empty. */
export function tileAt(world: World, layer: string, point: Vector): PlacedTile | undefined {
  const [terrain, index] = findLayer(world, layer)
  const place = cellAt(terrain, index, point)
  if (!place) return undefined
  const value = readCell(stateOf(world, ChangedTiles), layerAt(terrain, index), index, place.cell)
  const tile = Math.floor(value / Flip.Unit)
  if (tile === 0) return undefined
  const { class: kind, properties } = terrain.tiles[tile]
  return {
    tile,
    class: kind,
    properties,
    prefab: terrain.owners[index][tile] ?? '',
    ...centreOf(terrain, place),
  }
}

function changeCell(world: World, terrain: Terrain, place: CellPlace, tile: number): void {
  writeCell(stateOf(world, ChangedTiles), layerAt(terrain, place.layer), place, tile * Flip.Unit)
  // A write to their colliders has collision look again at whatever rests on the tiles.
  for (const slot of query(world, [Tiles, Collider]))
    set(world, entityAt(world, slot), Collider, {})
}

function tileNumber({ tiles, file }: Terrain, tile: number | string | null): number {
  if (tile === null) return 0
  const classes = [...new Set(tiles.flatMap((each) => each.class || []))]
  const name = typeof tile === 'string' ? matchName(tile, classes) : undefined
  const index = typeof tile === 'string' ? tiles.findIndex((each) => each.class === name) : tile
  if (index > 0 && tiles[index]) return index
  throw new Error(`${file} has no tile ${quote(tile)}. ${suggest(tile, classes)}`)
}

/** Puts a tile in the cell at a point: the first of a class, one by its index, or with null, none. */
export function setTile(
  world: World,
  layer: string,
  point: Vector,
  tile: number | string | null,
): void {
  const [terrain, index] = findLayer(world, layer)
  const number = tileNumber(terrain, tile)
  const place = cellAt(terrain, index, point)
  if (!place)
    throw new Error(
      `${point.x}, ${point.y} is outside the layer ${quote(layer)} of ${terrain.file}.`,
    )
  changeCell(world, terrain, place, number)
}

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
      for (const entity of terrain && at ? entities(target) : []) {
        const { side, other } = describeTouch(event, entity)
        if (from !== 'anywhere' && from !== side) continue
        for (const shape of shapesAtEvent(world, entity, at as Vector, other)) {
          const places = new Map(
            cellsTouching(world, entity, shape).map((each) => [`${each.layer} ${each.cell}`, each]),
          )
          for (const place of places.values()) {
            changeCell(world, terrain as Terrain, place, 0)
            emit(world, TileCleared, {
              entity,
              prefab: prefabOf(world, entity),
              ...centreOf(terrain as Terrain, place),
            })
          }
        }
      }
    },
  },
)
