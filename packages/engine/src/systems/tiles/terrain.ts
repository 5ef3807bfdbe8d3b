// A level's map as the simulation sees it: which prefab each tile belongs to.

import type { World } from '../../ecs/world.ts'
import { defineSection, section } from '../../game/section.ts'
import { digest } from '../../math/hash.ts'
import type { Field } from '../../schema/field-types.ts'
import { Flip, type GameMap, type Tile, type TileLayer } from './map.ts'

/** A map in a level. */
export interface Terrain extends GameMap {
  /** By layer and then by tile: its prefab, an empty name for a solid that has none, or undefined for scenery. */
  readonly owners: readonly (readonly (string | undefined)[])[]
  /** The game's prefabs that stand for tiles. */
  readonly tilePrefabs: readonly string[]
}

export function isMap(value: unknown): value is GameMap {
  const { layers, objects, tiles, layout } = (value ?? {}) as Partial<GameMap>
  return [layers, objects, tiles].every(Array.isArray) && layout !== undefined
}

const fold = (name: string): string => name.trim().normalize().toLowerCase()

/** Editors and games often differ in capitals, as in `Spikes` and `spikes`, or by a space that nobody sees. */
export function matchName(name: string, names: readonly string[]): string | undefined {
  return names.find((each) => each === name) ?? names.find((each) => fold(each) === fold(name))
}

export function createTerrain(map: GameMap, prefabs: readonly string[]): Terrain {
  const byClass = map.tiles.map((tile) => matchName(tile.class, prefabs))
  const owners = map.layers.map((layer) => {
    if (layer.kind !== 'tiles') return []
    const byLayer = matchName(layer.name, prefabs) ?? matchName(layer.class, prefabs)
    return map.tiles.map(({ shapes }, tile) =>
      tile === 0 ? undefined : (byClass[tile] ?? byLayer ?? (shapes.length > 0 ? '' : undefined)),
    )
  })
  return { ...map, owners, tilePrefabs: prefabs }
}

const digestOf = (value: unknown): number =>
  digest(Int32Array.from(JSON.stringify(value), (letter) => letter.charCodeAt(0)))[0]

/** A digest of the tiles of a layer that can be touched, or undefined if it is all scenery. */
function digestLayer({ tiles, owners }: Terrain, layer: TileLayer, index: number): unknown {
  const formOf = ({ shapes, width, height, offset }: Tile): unknown =>
    shapes.length > 0 && [shapes, width, height, offset]
  const kinds = owners[index].map((owner, tile) =>
    owner === undefined ? 0 : digestOf([owner, formOf(tiles[tile])]),
  )
  const cells = Int32Array.from(layer.cells, (cell) => {
    const kind = kinds[Math.floor(cell / Flip.Unit)]
    return kind && kind + (cell % Flip.Unit)
  })
  const { cellWidth, cellHeight, left, top, columns, offset } = layer
  return cells.some(Boolean)
    ? [cellWidth, cellHeight, left, top, columns, offset, digest(cells)]
    : undefined
}

function essenceOf(terrain: Terrain): unknown {
  const layers = terrain.layers.map((layer, i) =>
    layer.kind === 'tiles' ? digestLayer(terrain, layer, i) : undefined,
  )
  const places = terrain.objects.map(({ id, name, x, y, properties }) => [
    id,
    name,
    x,
    y,
    properties,
  ])
  const { left, top, inWorld, neighbours, layout } = terrain
  return [left, top, inWorld, neighbours, layout.orientation, layers.filter(Boolean), places]
}

const NO_MAP =
  'expected one map: an item of the list that loadMaps, or the import of a map file, gives'

const mapField: Field<Terrain | undefined, GameMap> = {
  default: undefined,
  schema: () => ({ check: (value) => (isMap(value) ? [] : [{ keys: [], message: NO_MAP }]) }),
  complete: (map) => map as Terrain,
}

/** A level's map. */
export const LevelMap = defineSection('map', {
  scope: 'level',
  field: () => mapField,
  essence: (terrain) => terrain && essenceOf(terrain),
})

/** The map of the level that is being played, if it has one. */
export function mapOf(world: World): GameMap | undefined {
  return terrainOf(world)
}

export function terrainOf(world: World): Terrain | undefined {
  return section(world, LevelMap) as Terrain | undefined
}

/** The map of any level, by its number. */
export function terrainAt(world: World, level: number): Terrain | undefined {
  return section(world, LevelMap, level) as Terrain | undefined
}
