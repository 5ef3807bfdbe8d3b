import { Flip, type Tile } from '../../systems/tiles/map.ts'
import type { Box } from '../parts/geometry.ts'
import { imageIndex, tileIndex } from '../parts/palette.ts'
import { refer } from '../source/files.ts'
import { type Picture, readPicture } from '../source/images.ts'
import { fail, type Place, within } from '../source/refusal.ts'
import { type Context, definitionOf } from './context.ts'
import type { TilesetDefinition } from './format.ts'

export interface Tileset extends TilesetDefinition {
  readonly picture: Picture
}

/** Gives nothing for the editor's own icons, which are in no file. */
export async function loadTileset(
  { source, file, project }: Context,
  user: Place,
  uid: number | null | undefined,
): Promise<Tileset | undefined> {
  const definition = definitionOf(user, 'tileset', project.defs.tilesets, uid)
  if (!definition.relPath) return undefined
  const place = within(file, 'tileset', definition.identifier)
  const picture = await readPicture(source, refer(place, 'image', definition.relPath))
  return { ...definition, picture }
}

/** A part of a picture, as a cell holds it. */
export function cellOfPart({ palette }: Context, { url }: Picture, box: Box): number {
  const image = imageIndex(palette, url)
  const key = `part ${image} ${box.x} ${box.y} ${box.width} ${box.height}`
  return tileIndex(palette, key, () => ({ ...box, image })) * Flip.Unit
}

function describeTile({ enumTags, customData }: Tileset, id: number): Partial<Tile> {
  const tags = enumTags.filter(({ tileIds }) => tileIds.includes(id)).map((tag) => tag.enumValueId)
  const data = customData.find(({ tileId }) => tileId === id)?.data
  return {
    class: tags[0] ?? '',
    properties: { ...(tags.length > 0 && { tags }), ...(data !== undefined && { data }) },
  }
}

/** The tile whose top left is at a pixel of its tileset, as a cell holds it. */
export function cellOfTile(
  { palette }: Context,
  user: Place,
  tileset: Tileset,
  [x, y]: readonly number[],
): number {
  const { uid, picture, tileGridSize: size, padding, spacing, __cWid: columns } = tileset
  const make = (): Partial<Tile> => {
    if (x >= picture.width || y >= picture.height)
      fail(user, `The tile at ${x}, ${y} is outside the image of ${tileset.identifier}.`)
    const [column, row] = [x, y].map((at) => Math.round((at - padding) / (size + spacing)))
    const image = imageIndex(palette, picture.url)
    return {
      ...describeTile(tileset, row * columns + column),
      image,
      x,
      y,
      width: size,
      height: size,
    }
  }
  return tileIndex(palette, `${uid} ${x} ${y}`, make) * Flip.Unit
}

/** Adds the tiles that have a tag, placed or not, since a game may place them in play. */
export function addTaggedTiles(context: Context, user: Place, tileset: Tileset): void {
  const { picture, enumTags, tileGridSize, padding, spacing, __cWid: columns } = tileset
  for (const id of enumTags.flatMap(({ tileIds }) => tileIds)) {
    const lines = [id % columns, Math.floor(id / columns)]
    const [x, y] = lines.map((line) => padding + line * (tileGridSize + spacing))
    if (x < picture.width && y < picture.height) cellOfTile(context, user, tileset, [x, y])
  }
}
