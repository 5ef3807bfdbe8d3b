import { quote } from '../../schema/faults.ts'
import { Flip, type Tile } from '../../systems/tiles/map.ts'
import type { Box } from '../parts/geometry.ts'
import { imageIndex, type Palette, tileIndex } from '../parts/palette.ts'
import { once, refer, type Source } from '../source/files.ts'
import { type Picture, readPicture } from '../source/images.ts'
import { fail, type Place, parse, within } from '../source/refusal.ts'
import { type TileData, type TilesetData, type TilesetUse, tilesetFormat } from './format.ts'
import { classOf, type Project } from './project.ts'
import { colorOf, readProperties } from './properties.ts'
import { convexPieces, type Projection } from './shapes.ts'
import { readDocument } from './xml.ts'

export interface Tileset {
  readonly key: string
  readonly place: Place
  readonly project: Project
  readonly data: TilesetData
  /** The one image of all its tiles, unless it is a collection. */
  readonly sheet: Picture | undefined
  readonly tiles: ReadonlyMap<number, TileData & { picture: Picture | undefined }>
}

/** A tileset, and the global id that a map or a template gives to its first tile. */
export interface Numbered {
  readonly first: number
  readonly tileset: Tileset
}

/** The image of a tileset, a tile or a layer, if it has one. */
export async function pictureOf(
  source: Source,
  place: Place,
  { image, isEmbedded }: Pick<TileData, 'image' | 'isEmbedded'>,
): Promise<Picture | undefined> {
  if (isEmbedded || image.startsWith('data:'))
    fail(place, 'Embedded images are not supported. Save the image as a file.')
  return image ? readPicture(source, refer(place, 'image', image)) : undefined
}

/** What a tileset is read with. */
interface Reader {
  readonly source: Source
  readonly project: Project
}

async function readTileset(
  { source, project }: Reader,
  file: Place,
  raw: unknown,
  key: string,
): Promise<Tileset> {
  const data = parse(file, tilesetFormat, raw)
  const place = within(file, 'tileset', data.name)
  const sheet = await pictureOf(source, place, data)
  const tiles = await Promise.all(
    data.tiles.map(async (tile) => {
      const picture = await pictureOf(source, within(place, 'tile', tile.id), tile)
      return [tile.id, { ...tile, picture }] as const
    }),
  )
  return { key, place, project, data, sheet, tiles: new Map(tiles) }
}

export async function loadTileset(reader: Reader, from: Place, use: TilesetUse): Promise<Numbered> {
  const { source } = reader
  const first = use.firstgid
  if (use.source === undefined)
    return { first, tileset: await readTileset(reader, from, use, `${from.url} ${first}`) }
  const reference = refer(from, 'tileset', use.source)
  const tileset = await once(source, `tileset ${reference.url}`, async () => {
    const { file, data } = await readDocument(source, reference)
    return readTileset(reader, file, data, file.url)
  })
  return { first, tileset }
}

/** A tile's image and its part of it, if the tileset has such a tile. */
function cutOf({ data, sheet, tiles }: Tileset, id: number): [Picture, Box] | undefined {
  const tile = tiles.get(id)
  if (tile?.picture) {
    const { picture, x, y, width, height } = tile
    return [picture, { x, y, width: width || picture.width, height: height || picture.height }]
  }
  if (!sheet) return undefined
  const { tilewidth: width, tileheight: height, margin, spacing } = data
  const columns = data.columns || Math.floor((sheet.width - margin + spacing) / (width + spacing))
  const x = margin + (id % columns) * (width + spacing)
  const y = margin + Math.floor(id / columns) * (height + spacing)
  const fits = x + width <= sheet.width && y + height <= sheet.height
  return fits ? [sheet, { x, y, width, height }] : undefined
}

/** Tiled's collision editor works on the tileset's own grid. */
export function projectionOf({ grid }: TilesetData, tile: Box): Projection {
  if (grid?.orientation !== 'isometric') return { origin: { x: 0, y: 0 } }
  const origin = { x: grid.width / 2, y: tile.height - grid.height }
  return { origin, isometric: grid.width / grid.height }
}

function describeTile(palette: Palette, tileset: Tileset, tile: TileData, box: Box): Partial<Tile> {
  const place = within(tileset.place, 'tile', tile.id)
  const projection = projectionOf(tileset.data, box)
  const custom = classOf(tileset.project, tile.class || tile.type, 'tile')
  return {
    class: tile.class || tile.type,
    properties: readProperties(tileset.project, custom, { place, list: tile.properties }),
    shapes: (tile.objectgroup?.objects ?? []).flatMap((object) =>
      convexPieces(within(place, 'shape', object.id ?? 0), projection, object),
    ),
    animation: tile.animation.map(({ tileid, duration }) => ({
      tile: indexOf(palette, place, tileset, tileid),
      seconds: duration / 1000,
    })),
  }
}

function indexOf(palette: Palette, user: Place, tileset: Tileset, id: number): number {
  return tileIndex(palette, `${tileset.key} ${id}`, () => {
    const { data, tiles } = tileset
    const [picture, box] =
      cutOf(tileset, id) ?? fail(user, `The tileset ${quote(data.name)} has no tile ${id}.`)
    const tile = tiles.get(id)
    const transparent = colorOf(tile?.transparentcolor || data.transparentcolor)
    return {
      ...box,
      image: imageIndex(palette, picture.url, transparent),
      offset: data.tileoffset,
      ...(tile && describeTile(palette, tileset, tile, box)),
    }
  })
}

/** Adds the tiles that have a class, placed or not, since a game may place them in play. */
export function addClassedTiles(palette: Palette, tileset: Tileset): void {
  for (const [id, tile] of tileset.tiles)
    if ((tile.class || tile.type) && cutOf(tileset, id))
      indexOf(palette, tileset.place, tileset, id)
}

const ID_BITS = 0x0fffffff

/** A global id's top four bits, from the highest down. */
const FLIPS = [Flip.Across, Flip.Down, Flip.Diagonal, Flip.Third]

export const isEmpty = (gid: number): boolean => (gid & ID_BITS) === 0

/** A tile as a cell holds it, and what its tileset says of it, if anything. */
export interface FoundTile {
  readonly cell: number
  readonly tileset: TilesetData
  readonly place: Place
  readonly data: TileData | undefined
}

/** The tile that a global id names. */
export function findTile(
  palette: Palette,
  user: Place,
  tilesets: readonly Numbered[],
  gid: number,
): FoundTile {
  const id = gid & ID_BITS
  const { first, tileset } =
    tilesets.find((each) => each.first <= id) ?? fail(user, `Tile ${id} is in no tileset.`)
  const flips = FLIPS.reduce((sum, flip, bit) => sum + flip * ((gid >>> (31 - bit)) & 1), 0)
  const cell = indexOf(palette, user, tileset, id - first) * Flip.Unit + flips
  const place = within(tileset.place, 'tile', id - first)
  return { cell, tileset: tileset.data, place, data: tileset.tiles.get(id - first) }
}
