// Turns a level's map into ordinary placements, so that they are checked and played like any others.
// It sees the definition before that is checked, and leaves whatever is malformed for the check.

import { type Fault, listOf, quote, recordOf, suggest, textsOf } from '../../schema/faults.ts'
import type { GameMap, MapObject } from './map.ts'
import { colliderOf, collidersOf } from './object-colliders.ts'
import { componentsOf, type Vocabulary } from './object-properties.ts'
import { type Data, prefabHas, slopeOf, surfaceOf } from './prefab-data.ts'
import { findRuleFaults } from './rule-check.ts'
import { slopeOutline } from './slopes.ts'
import { createTerrain, isMap, matchName, type Terrain } from './terrain.ts'

/** A level's map while its objects are placed. */
interface Placing extends Vocabulary {
  readonly game: Data
  readonly prefabs: Data
  readonly map: Terrain
  readonly level: number
}

/** The placement of the one entity that is all of a prefab's tiles. */
function placeTiles(terrain: Terrain, prefabs: Data, prefab: string): Data {
  // Offsets and tall tiles may reach past the map, so the bounds leave room all round.
  const room = Math.max(terrain.width, terrain.height)
  const [right, bottom] = [terrain.width + room, terrain.height + room]
  const points = [
    { x: -room, y: -room },
    { x: right, y: -room },
    { x: right, y: bottom },
    { x: -room, y: bottom },
  ]
  const collider = { shape: 'polygon', points, ...surfaceOf(prefabs, prefab) }
  return {
    ...(prefab ? { prefab } : { tiles: {} }),
    $source: `prefabs.${prefab}.tiles`,
    x: 0,
    y: 0,
    collider,
  }
}

const nameOf = (level: unknown): unknown =>
  recordOf(level).name ?? recordOf(recordOf(level).map).name

function findDoorFault(game: Data, door: unknown): string | undefined {
  const { level, at } = recordOf(door)
  const { map } = recordOf(listOf(game.levels).find((each) => nameOf(each) === level))
  if (!isMap(map) || !at || map.objects.some(({ name, id }) => name === at || id === at))
    return undefined
  return `${map.file} has no object ${quote(at)}. ${suggest(
    at,
    map.objects.flatMap(({ name }) => name || []),
  )}`
}

/** An object's entities, less their places. It has several only if it is a solid of several shapes. */
function partsOf(placing: Placing, object: MapObject, prefab: string, faults: Fault[]): Data[] {
  const { game, prefabs, map } = placing
  const components = componentsOf(placing, object, faults)
  const message = findDoorFault(game, components.door)
  if (message) faults.push({ path: 'door.at', message })
  const has = (name: string): boolean => name in components || prefabHas(prefabs, prefab, name)
  const isTiles = map.tilePrefabs.includes(prefab)
  if (!isTiles && !has('resizable')) return [components]
  const surface = isTiles ? surfaceOf(prefabs, prefab) : {}
  const all = collidersOf(object, { isBody: has('body'), slope: slopeOf(prefabs, prefab) }).map(
    (outline) => ({
      ...components,
      collider: { ...outline, ...surface, ...recordOf(components.collider) },
    }),
  )
  if (isTiles) return all.map((parts) => ({ ...parts, tiles: null }))
  if (all.length > 1) {
    const message = `its tile has ${all.length} collision shapes, and an entity has one collider. Draw one polygon in their place.`
    faults.push({ path: 'resizable', message })
  }
  return [all[0] ?? components]
}

function placeObject(placing: Placing, index: number, faults: Fault[]): Data[] {
  const { map, level, prefabs } = placing
  const object = map.objects[index]
  // An object with no class only marks a place.
  if (!object.class) return []
  const prefab = matchName(object.class, Object.keys(prefabs)) ?? object.class
  const $source = `${map.file}: object ${quote(object.name || object.class)} (id ${object.id})`
  const place = { x: object.x - map.left, y: object.y - map.top, fromMap: { level, object: index } }
  const own: Fault[] = []
  const all = partsOf(placing, object, prefab, own)
  faults.push(...own.map(({ path, message }) => ({ path: `${$source}: ${path}`, message })))
  return all.map((parts) => ({ ...parts, prefab, $source, ...place }))
}

/** A map with what the prefabs for tiles add: slopes by class, and their class to the objects on their layers. */
function withTilePrefabs(map: GameMap, prefabs: Data, tiled: readonly string[]): GameMap {
  const tiles = map.tiles.map((tile) => {
    const slope = tile.shapes.length === 0 && slopeOf(prefabs, matchName(tile.class, tiled) ?? '')
    return slope ? { ...tile, shapes: [slopeOutline(slope, tile.width, tile.height)] } : tile
  })
  const prefabOfLayer = (name: string): string | undefined => {
    const layer = map.layers.find((each) => each.kind === 'stamps' && each.name === name)
    return matchName(name, tiled) ?? matchName(layer?.class ?? '', tiled)
  }
  const objects = map.objects.map((object) =>
    object.class || object.shape === 'text' || !colliderOf(object)
      ? object
      : { ...object, class: prefabOfLayer(object.layer) ?? '' },
  )
  return { ...map, tiles, objects }
}

function expandLevel(
  written: unknown,
  game: Data,
  faults: Fault[],
  index: number,
  { components, names }: Omit<Vocabulary, 'plain'>,
): unknown {
  const level = recordOf(written)
  const { map, place = [] } = level
  const prefabs = recordOf(game.prefabs)
  const tiled = Object.keys(prefabs).filter((name) => prefabHas(prefabs, name, 'tiles'))
  if (index === 0) faults.push(...findRuleFaults(game.rules, 'rules', tiled))
  if (!isMap(map) || !Array.isArray(place)) return written
  faults.push(...findRuleFaults(level.rules, `levels[${index}].rules`, tiled))
  const terrain = createTerrain(withTilePrefabs(map, prefabs, tiled), tiled)
  const owners = [...new Set(terrain.owners.flat())].flatMap((each) => each ?? []).sort()
  const plain = textsOf(game.plainProperties)
  const placing = { components, names, plain, game, prefabs, map: terrain, level: index }
  return {
    name: map.name,
    arena: { width: map.width, height: map.height },
    ...level,
    map: terrain,
    // The level's own come first, so that a fault counts them as they were written.
    place: [
      ...place,
      ...owners.map((prefab) => placeTiles(terrain, prefabs, prefab)),
      ...terrain.objects.flatMap((_, object) => placeObject(placing, object, faults)),
    ],
  }
}

/** Turns the map of each level that has one into placements. */
export function expandMaps(game: Data, faults: Fault[], declared: Omit<Vocabulary, 'plain'>): Data {
  if (!Array.isArray(game.levels)) return game
  return {
    ...game,
    levels: game.levels.map((level, index) => expandLevel(level, game, faults, index, declared)),
  }
}
