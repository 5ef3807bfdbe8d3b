// In a map with no pictures, a tile that no prefab claims is most likely a mistake in its legend.
import { namesOf } from '../../ecs/data.ts'
import type { World } from '../../ecs/world.ts'
import { levelCount } from '../../game/levels.ts'
import { type Fault, quote } from '../../schema/faults.ts'
import type { Tile } from './map.ts'
import { isSlipOf } from './object-properties.ts'
import { matchName, type Terrain, terrainAt } from './terrain.ts'

function findProblem(world: World, { tilePrefabs }: Terrain, tile: Tile): string | undefined {
  const isDescribed = Object.keys(tile.properties).length > 0
  if (!tile.class || isDescribed || matchName(tile.class, tilePrefabs)) return undefined
  const prefab = matchName(tile.class, namesOf(world, 'prefab'))
  if (prefab) return `the prefab has no tiles. Give it tiles, or write { object: ${quote(prefab)} }`
  const meant = tilePrefabs.find((each) => isSlipOf(tile.class, each))
  return (
    meant && `no prefab has its name. Did you mean "${meant}"? If it is scenery, give it a color`
  )
}

export function checkLegends(world: World): Fault[] {
  const maps = Array.from({ length: levelCount(world) }, (_, level) => terrainAt(world, level))
  return maps.flatMap((map) =>
    // The name of the one layer that `mapFromText` makes.
    map?.images.length === 0 && map.layers[0]?.name === 'tiles'
      ? map.tiles.flatMap((tile) => {
          const message = findProblem(world, map, tile)
          return message ? { path: `${map.file}: tile ${quote(tile.class)}`, message } : []
        })
      : [],
  )
}
