// Turns a level's map into ordinary placements, so that they are checked and played like any others.
// It sees the definition before that is checked, and leaves whatever is malformed for the check.

import { type Fault, listOf, quote, recordOf, suggest } from '../../schema/faults.ts'
import type { GameMap, MapObject } from './map.ts'
import { findRuleFaults } from './rule-check.ts'
import { slopeOutline } from './slopes.ts'
import { createTerrain, isMap, matchName, type Terrain } from './terrain.ts'

type Data = Readonly<Record<string, unknown>>

/** What a prefab and its ancestors say under a key, the nearest first. */
function inherited(prefabs: Data, name: string, key: string): unknown[] {
  const said: unknown[] = []
  const seen = new Set<unknown>()
  for (
    let next: unknown = name;
    typeof next === 'string' && !seen.has(next);
    next = recordOf(prefabs[next]).extends
  ) {
    seen.add(next)
    const value = recordOf(prefabs[next])[key]
    if (value === null) break
    if (value !== undefined) said.push(value)
  }
  return said
}

/** A prefab's `tiles`, with what it inherits. */
function tilesOf(prefabs: Data, prefab: string): Data {
  const said = inherited(prefabs, prefab, 'tiles').map((each) =>
    typeof each === 'string' ? { kind: each } : recordOf(each),
  )
  return Object.assign({}, ...said.reverse())
}

/** The fields of a collider that a prefab's `tiles` decide. */
function surfaceOf(prefabs: Data, prefab: string): Data {
  const { kind, layer, blocks, touches } = tilesOf(prefabs, prefab)
  return { sensor: kind === 'sensor', oneWay: kind === 'oneWay', layer, blocks, touches }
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

function colliderOf({ shape, width, height, angle, points }: MapObject): Data | undefined {
  if (shape === 'polyline' && points.length === 2) {
    const [{ x: x1, y: y1 }, { x: x2, y: y2 }] = points
    return { shape: 'segment', x1, y1, x2, y2 }
  }
  // A line that goes there and back is a polygon with no inside.
  if (shape === 'polyline')
    return { shape: 'polygon', points: [...points, ...points.slice(1, -1).reverse()] }
  if (shape === 'polygon') return { shape: 'polygon', points }
  if (!(width > 0 && height > 0)) return undefined
  return shape === 'ellipse' && width === height
    ? { shape: 'circle', radius: width / 2 }
    : { shape: 'box', width, height, angle }
}

/** A door's place may be a reference to an object, which in LDtk also says its level. */
function readDoor(door: unknown): unknown {
  const given = recordOf(door)
  const { level, id } = recordOf(given.at ?? door)
  return id === undefined ? door : { level: level ?? given.level, at: String(id) }
}

/** An object's properties as components. `patrol.speed` sets a field, and so does `patrol_speed`, for LDtk. */
function componentsOf(object: MapObject, base: Data): Data {
  const components: Record<string, unknown> = Object.assign(Object.create(null), base)
  for (const [key, value] of Object.entries(object.properties)) {
    if (value === null || (key.toLowerCase() === 'name' && value === object.name)) continue
    const [, name, part] = /^([^._]+)[._](.+)$/.exec(key) ?? [key, key]
    const isWhole = part === undefined && Object.keys(recordOf(value)).length === 0
    components[name] = isWhole
      ? value
      : { ...recordOf(components[name]), ...(part ? { [part]: value } : recordOf(value)) }
  }
  if (components.door !== undefined) components.door = readDoor(components.door)
  return components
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

function placeObject(map: GameMap, object: MapObject, game: Data, faults: Fault[]): Data[] {
  const prefabs = recordOf(game.prefabs)
  const prefab = matchName(object.class, Object.keys(prefabs)) ?? object.class
  // An object with no class only marks a place.
  if (!object.class) return []
  const $source = `${map.file}: object ${quote(object.name || object.class)} (id ${object.id})`
  const place = { prefab, $source, x: object.x - map.left, y: object.y - map.top }
  if (inherited(prefabs, prefab, 'tiles').length > 0) {
    const outline = colliderOf(object)
    return outline
      ? [{ ...place, tiles: null, collider: { ...outline, ...surfaceOf(prefabs, prefab) } }]
      : []
  }
  const collider =
    inherited(prefabs, prefab, 'resizable').length > 0 ? colliderOf(object) : undefined
  const components = componentsOf(object, collider ? { collider } : {})
  const message = findDoorFault(game, components.door)
  if (message) faults.push({ path: `${$source}: door.at`, message })
  return [{ ...components, ...place }]
}

/** A map with what the prefabs for tiles add: slopes by class, and their class to the objects on their layers. */
function withTilePrefabs(map: GameMap, prefabs: Data, tiled: readonly string[]): GameMap {
  const tiles = map.tiles.map((tile) => {
    const prefab = matchName(tile.class, tiled) ?? ''
    const { heightLeft = 1, heightRight = 1 } = tilesOf(prefabs, prefab)
    const slope = [Number(heightLeft), Number(heightRight)] as const
    const isSloped = tile.shapes.length === 0 && Math.min(...slope) < 1
    return isSloped ? { ...tile, shapes: [slopeOutline(slope, tile.width, tile.height)] } : tile
  })
  const objects = map.objects.map((object) =>
    object.class || !colliderOf(object)
      ? object
      : { ...object, class: matchName(object.layer, tiled) ?? '' },
  )
  return { ...map, tiles, objects }
}

export function expandLevel(written: unknown, game: Data, faults: Fault[], index: number): unknown {
  const level = recordOf(written)
  const { map, place = [] } = level
  const prefabs = recordOf(game.prefabs)
  const tiled = Object.keys(prefabs).filter((name) => inherited(prefabs, name, 'tiles').length > 0)
  if (index === 0) faults.push(...findRuleFaults(game.rules, 'rules', tiled))
  if (!isMap(map) || !Array.isArray(place)) return written
  const terrain = createTerrain(withTilePrefabs(map, prefabs, tiled), tiled)
  faults.push(...findRuleFaults(level.rules, `levels[${index}].rules`, tiled))
  const owners = [...new Set(terrain.owners.flat())].flatMap((each) => each ?? []).sort()
  return {
    name: map.name,
    arena: { width: map.width, height: map.height },
    ...level,
    map: terrain,
    // The level's own come first, so that a fault counts them as they were written.
    place: [
      ...place,
      ...owners.map((prefab) => placeTiles(terrain, prefabs, prefab)),
      ...terrain.objects.flatMap((object) => placeObject(map, object, game, faults)),
    ],
  }
}
