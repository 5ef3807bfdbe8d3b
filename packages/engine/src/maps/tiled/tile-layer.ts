import { quote } from '../../schema/faults.ts'
import { Flip, type LayerBase, type TileLayer } from '../../systems/tiles/map.ts'
import { boxAround, cornersOf } from '../parts/geometry.ts'
import { checkCells, createCells } from '../source/files.ts'
import { fail, type Place } from '../source/refusal.ts'
import type { Context } from './context.ts'
import type { LayerData } from './format.ts'
import { readGids } from './layer-data.ts'
import { findTile, isEmpty } from './tilesets.ts'

function cellOf({ map, palette, tilesets }: Context, place: Place, gid: number): number {
  if (isEmpty(gid)) return 0
  const { cell, tileset } = findTile(palette, place, tilesets, gid)
  const { width, height } = palette.tiles[Math.floor(cell / Flip.Unit)]
  if (tileset.tilerendersize === 'grid' && (width !== map.tilewidth || height !== map.tileheight)) {
    const setting = 'The tile render size "Map Grid Size"'
    fail(place, `${setting} is not supported. Set ${quote(tileset.name)} to "Tile Size".`)
  }
  return map.orientation === 'hexagonal' ? cell : cell & ~Flip.Third
}

/** A layer of a finite map is one chunk. */
function chunksOf({ map }: Context, layer: LayerData): LayerData['chunks'] {
  const { chunks, data, width = map.width, height = map.height } = layer
  const isBlank = !data || String(data).trim() === ''
  return chunks.length > 0 || (map.infinite && isBlank)
    ? chunks
    : [{ x: 0, y: 0, width, height, data }]
}

export function readTileLayer(
  context: Context,
  place: Place,
  layer: LayerData,
  base: LayerBase,
): TileLayer {
  const chunks = chunksOf(context, layer)
  const { x: left, y: top, width: columns, height: rows } = boxAround(chunks.flatMap(cornersOf))
  // Chunks that overlap would otherwise unpack to more than the layer holds.
  checkCells(
    place,
    chunks.reduce((sum, { width, height }) => sum + width * height, 0),
  )
  const cells = createCells(context.source, place, columns * rows)
  const known = new Map<number, number>()
  for (const { x, y, width, height, data } of chunks) {
    const chunk = readGids(place, layer, data, width * height).map((gid) => {
      if (!known.has(gid)) known.set(gid, cellOf(context, place, gid))
      return known.get(gid) as number
    })
    for (let row = 0; row * width < chunk.length; row++)
      cells.set(
        chunk.subarray(row * width, (row + 1) * width),
        (y - top + row) * columns + x - left,
      )
  }
  const { tilewidth: cellWidth, tileheight: cellHeight } = context.map
  return { ...base, kind: 'tiles', cellWidth, cellHeight, left, top, columns, rows, cells }
}
