// A map lists only the tiles and images that it needs, each once.
import type { MapImage, Tile } from '../../systems/tiles/map.ts'
import { BLANK_TILE } from './blanks.ts'

export interface Palette {
  readonly images: MapImage[]
  readonly tiles: Tile[]
  readonly imageIndexes: Map<string, number>
  readonly tileIndexes: Map<string, number>
}

export function createPalette(): Palette {
  return { images: [], tiles: [BLANK_TILE], imageIndexes: new Map(), tileIndexes: new Map() }
}

export function imageIndex(palette: Palette, url: string, transparent?: string): number {
  const key = `${transparent} ${url}`
  const index =
    palette.imageIndexes.get(key) ??
    palette.images.push(transparent ? { url, transparent } : { url }) - 1
  palette.imageIndexes.set(key, index)
  return index
}

/** The index of the tile with this key, which is made if it is new. */
export function tileIndex(palette: Palette, key: string, make: () => Partial<Tile>): number {
  const known = palette.tileIndexes.get(key)
  if (known !== undefined) return known
  // It has its index before it is made, since its animation may show it.
  const index = palette.tiles.push(BLANK_TILE) - 1
  palette.tileIndexes.set(key, index)
  palette.tiles[index] = { ...BLANK_TILE, ...make() }
  return index
}
