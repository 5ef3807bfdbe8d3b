// Reading and changing tiles in play.

import { set } from '../../ecs/access.ts'
import { entityAt } from '../../ecs/handle.ts'
import { stateOf } from '../../ecs/private-state.ts'
import { query } from '../../ecs/query.ts'
import type { World } from '../../ecs/world.ts'
import { distance, type Vector } from '../../math/vector.ts'
import { quote, suggest } from '../../schema/faults.ts'
import { Collider } from '../collision/shapes/collider.ts'
import { cellsIn, cornerOf } from './cells.ts'
import { type CellPlace, ChangedTiles, readCell, writeCell } from './changes.ts'
import { Tiles } from './components.ts'
import { Flip, type Properties, type TileLayer } from './map.ts'
import { placeLayer } from './pieces.ts'
import { matchName, type Terrain, terrainOf } from './terrain.ts'

/** A tile in the level's map. `x` and `y` are the centre of its cell. */
export interface PlacedTile extends Vector {
  /** Its index into the map's `tiles`, which `setTile` takes. */
  readonly tile: number
  /** The sum of its `Flip`s. */
  readonly flips: number
  readonly class: string
  readonly properties: Properties
  /** The prefab that it belongs to; empty if none. */
  readonly prefab: string
}

function layerAt(terrain: Terrain, index: number): TileLayer {
  return placeLayer(terrain, terrain.layers[index] as TileLayer)
}

export function centreOf(terrain: Terrain, { layer: index, cell }: CellPlace): Vector {
  const layer = layerAt(terrain, index)
  const { x, y } = cornerOf(
    terrain.layout,
    layer,
    cell % layer.columns,
    Math.floor(cell / layer.columns),
  )
  return { x: x + layer.cellWidth / 2, y: y + layer.cellHeight / 2 }
}

/** The indexes of the tile layers of a name, from the back to the front, or of the one at an index. */
function findLayers(world: World, wanted: string | number): [Terrain, number[]] {
  const terrain = terrainOf(world)
  if (!terrain) throw new Error('This level has no map.')
  const found = terrain.layers.flatMap(({ kind, name }, index) =>
    kind === 'tiles' && (name === wanted || index === wanted) ? [index] : [],
  )
  if (found.length > 0) return [terrain, found]
  const known = new Set(terrain.layers.flatMap(({ kind, name }) => (kind === 'tiles' ? name : [])))
  throw new Error(
    `${terrain.file} has no tile layer ${quote(wanted)}. ${suggest(wanted, [...known])}`,
  )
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

/** The cells of some layers that hold a point, each with what it holds now. */
function stackAt(
  world: World,
  terrain: Terrain,
  layers: readonly number[],
  point: Vector,
): (CellPlace & { value: number })[] {
  const changes = stateOf(world, ChangedTiles)
  return layers
    .flatMap((index) => cellAt(terrain, index, point) ?? [])
    .map(({ layer, cell }) => ({
      layer,
      cell,
      value: readCell(changes, layerAt(terrain, layer), layer, cell),
    }))
}

const isFilled = ({ value }: { value: number }): boolean => value >= Flip.Unit

/** The tile at a point of the arena, unless its cell is empty. Of layers that share a name, the front one's. */
export function tileAt(
  world: World,
  layer: string | number,
  point: Vector,
): PlacedTile | undefined {
  const [terrain, layers] = findLayers(world, layer)
  const place = stackAt(world, terrain, layers, point).filter(isFilled).at(-1)
  if (!place) return undefined
  const tile = Math.floor(place.value / Flip.Unit)
  const { class: kind, properties } = terrain.tiles[tile]
  return {
    tile,
    flips: place.value % Flip.Unit,
    class: kind,
    properties,
    prefab: terrain.owners[place.layer][tile] ?? '',
    ...centreOf(terrain, place),
  }
}

/** `value` is as a cell holds it. */
export function changeCell(world: World, terrain: Terrain, place: CellPlace, value: number): void {
  writeCell(stateOf(world, ChangedTiles), layerAt(terrain, place.layer), place, value)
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

/**
 * Puts a tile in the cell at a point: the first of a class, one by its index, or with null, none.
 * `flips` is a sum of `Flip`s. It replaces all that layers of one name hold there.
 */
export function setTile(
  world: World,
  layer: string | number,
  point: Vector,
  tile: number | string | null,
  flips = 0,
): void {
  const [terrain, layers] = findLayers(world, layer)
  const number = tileNumber(terrain, tile)
  if (!Number.isInteger(flips) || flips < 0 || flips >= Flip.Unit)
    throw new Error(`A tile's flips are a sum of Flip's values, from 0 to 15, got ${quote(flips)}.`)
  const stack = stackAt(world, terrain, layers, point)
  if (stack.length === 0)
    throw new Error(
      `${point.x}, ${point.y} is outside the layer ${quote(layer)} of ${terrain.file}.`,
    )
  const filled = stack.filter(isFilled)
  const front = filled.pop() ?? stack[0]
  for (const place of filled) changeCell(world, terrain, place, 0)
  changeCell(world, terrain, front, number && number * Flip.Unit + flips)
}
