// A map lists only the tiles and images that it needs, each once.
import type { MapImage, Tile } from '../../systems/tiles/map.ts'
import { BLANK_TILE } from './blanks.ts'

export interface Palette {
  readonly images: MapImage[]
  readonly tiles: Tile[]
  readonly tileIndexes: Map<string, number>
}

export function createPalette(): Palette {
  return { images: [], tiles: [BLANK_TILE], tileIndexes: new Map() }
}

export function imageIndex({ images }: Palette, url: string, transparent?: string): number {
  const image = transparent ? { url, transparent } : { url }
  const known = images.findIndex(
    (each) => each.url === url && each.transparent === image.transparent,
  )
  return known >= 0 ? known : images.push(image) - 1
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
