// As much of Tiled's JSON format as is read, with its defaults.
import * as z from 'zod/mini'
import { count, listOf, numeric, one, size, zero } from '../source/refusal.ts'

const text = z._default(z.string(), '')
const point = z.object({ x: zero, y: zero })
const unread = listOf(z.unknown())

export const flag = z.union([z.boolean(), z.stringbool()])
export const color = z.string().check(z.regex(/^(#?([\da-f]{2}){3,4})?$/i))

const oneOf = <const Choices extends readonly [string, ...string[]]>(...choices: Choices) =>
  z.prefault(z.enum(choices), choices[0] as never)

const image = {
  image: text,
  transparentcolor: z._default(color, ''),
  isEmbedded: z.optional(z.boolean()),
}

const unset = z._default(flag, false)

const textFormat = z.object({
  text,
  fontfamily: z._default(z.string(), 'sans-serif'),
  pixelsize: z._default(size, 16),
  color: z._default(color, ''),
  bold: unset,
  italic: unset,
  underline: unset,
  strikeout: unset,
  kerning: z._default(flag, true),
  wrap: unset,
  halign: oneOf('left', 'center', 'right', 'justify'),
  valign: oneOf('top', 'center', 'bottom'),
})

/** An object has no defaults, since what it leaves out comes from its template. */
export const objectFormat = z.partial(
  z.object({
    id: count,
    name: z.string(),
    class: z.string(),
    type: z.string(),
    template: z.string(),
    gid: count,
    x: numeric,
    y: numeric,
    width: numeric,
    height: numeric,
    rotation: numeric,
    opacity: numeric,
    visible: flag,
    ellipse: flag,
    point: flag,
    capsule: flag,
    polygon: z.array(point),
    polyline: z.array(point),
    text: textFormat,
    properties: z.array(z.unknown()),
  }),
)

const tileFormat = z.object({
  ...image,
  id: count,
  class: text,
  type: text,
  x: zero,
  y: zero,
  width: z.optional(count),
  height: z.optional(count),
  properties: unread,
  objectgroup: z.optional(z.object({ objects: listOf(objectFormat) })),
  animation: listOf(z.object({ tileid: count, duration: count })),
})

export const tilesetFormat = z.object({
  ...image,
  type: oneOf('tileset'),
  name: text,
  tilewidth: count,
  tileheight: count,
  margin: z._default(count, 0),
  spacing: z._default(count, 0),
  columns: z._default(count, 0),
  tileoffset: z.prefault(point, {}),
  grid: z.optional(z.object({ orientation: text, width: one, height: one })),
  objectalignment: oneOf(
    'unspecified',
    'topleft',
    'top',
    'topright',
    'left',
    'center',
    'right',
    'bottomleft',
    'bottom',
    'bottomright',
  ),
  tilerendersize: oneOf('tile', 'grid'),
  fillmode: oneOf('stretch', 'preserve-aspect-fit'),
  tiles: listOf(tileFormat),
})

const tilesetUse = z.looseObject({ firstgid: size, source: z.optional(z.string()) })

export const templateFormat = z.object({ tileset: z.optional(tilesetUse), object: objectFormat })

const whole = z.pipe(numeric, z.int())

export const layerFormat = z.object({
  ...image,
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: text,
  class: text,
  properties: unread,
  visible: z._default(flag, true),
  opacity: one,
  tintcolor: z._default(color, ''),
  mode: oneOf('normal'),
  offsetx: zero,
  offsety: zero,
  parallaxx: one,
  parallaxy: one,
  width: z.optional(count),
  height: z.optional(count),
  encoding: oneOf('csv', 'base64'),
  compression: z._default(z.enum(['zlib', 'gzip', 'zstd', '']), ''),
  data: z.optional(z.unknown()),
  chunks: listOf(z.object({ x: whole, y: whole, width: size, height: size, data: z.unknown() })),
  draworder: oneOf('topdown', 'index'),
  objects: listOf(objectFormat),
  repeatx: unset,
  repeaty: unset,
  layers: unread,
})

export const mapFormat = z.object({
  class: text,
  orientation: z.enum(['orthogonal', 'isometric', 'staggered', 'hexagonal']),
  renderorder: oneOf('right-down', 'right-up', 'left-down', 'left-up'),
  staggeraxis: oneOf('y', 'x'),
  staggerindex: oneOf('odd', 'even'),
  hexsidelength: zero,
  infinite: unset,
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  backgroundcolor: z._default(color, ''),
  parallaxoriginx: zero,
  parallaxoriginy: zero,
  properties: unread,
  tilesets: listOf(tilesetUse),
  layers: unread,
})

export type ObjectData = z.output<typeof objectFormat>
export type TextData = z.output<typeof textFormat>
export type TileData = z.output<typeof tileFormat>
export type TilesetData = z.output<typeof tilesetFormat>
export type TilesetUse = z.output<typeof tilesetUse>
export type LayerData = z.output<typeof layerFormat>
export type MapData = z.output<typeof mapFormat>
