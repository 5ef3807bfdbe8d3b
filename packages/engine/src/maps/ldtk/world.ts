// Where LDtk's levels lie in their world.
import type { GameMap, Neighbour } from '../../systems/tiles/map.ts'
import type { LevelData } from './format.ts'

const SIDES = {
  n: 'north',
  s: 'south',
  e: 'east',
  w: 'west',
  ne: 'north-east',
  nw: 'north-west',
  se: 'south-east',
  sw: 'south-west',
  o: 'overlapping',
  '<': 'below',
  '>': 'above',
} as const

/** Each level's place. A linear layout stores none, so its levels are laid end to end. */
export function placeLevels(
  levels: readonly LevelData[],
  layout: string | null | undefined,
): GameMap['inWorld'][] {
  const next = { x: 0, y: 0 }
  return levels.map(({ worldX, worldY, worldDepth: depth, pxWid, pxHei }) => {
    if (!layout?.startsWith('Linear')) return { x: worldX, y: worldY, depth }
    const place = { ...next, depth }
    if (layout === 'LinearVertical') next.y += pxHei
    else next.x += pxWid
    return place
  })
}

export function neighboursOf(level: LevelData, names: ReadonlyMap<string, string>): Neighbour[] {
  return level.__neighbours.flatMap(({ levelIid, dir }) => {
    const name = names.get(levelIid)
    return name ? [{ name, side: SIDES[dir] }] : []
  })
}
