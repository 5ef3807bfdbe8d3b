import {
  Flip,
  type LayerBase,
  type MapObject,
  type MapShape,
  type Stamp,
  type StampLayer,
  type Tile,
} from '../../systems/tiles/map.ts'
import { add, type Box } from '../parts/geometry.ts'
import { once, refer } from '../source/files.ts'
import { type Place, parse, within } from '../source/refusal.ts'
import type { Context } from './context.ts'
import { type LayerData, type ObjectData, type TilesetData, templateFormat } from './format.ts'
import { classOf } from './project.ts'
import { readProperties, type Written } from './properties.ts'
import { figureOf, type Projection, placeBox } from './shapes.ts'
import { shapesOfStamp, stampOfText, stampOfTile } from './stamps.ts'
import { type FoundTile, findTile, isEmpty, loadTileset, type Numbered } from './tilesets.ts'
import { readDocument } from './xml.ts'

/** An object, and the tilesets that its tile is counted in. */
interface Resolved {
  readonly data: ObjectData
  /** Its template's, and then its own. */
  readonly properties: readonly Written[]
  readonly tilesets: readonly Numbered[]
}

function loadTemplate(context: Context, from: Place, path: string): Promise<Resolved> {
  const { source } = context
  const reference = refer(from, 'template', path)
  return once(source, `template ${reference.url}`, async () => {
    const { file, data } = await readDocument(source, reference)
    const { object, tileset } = parse(file, templateFormat, data)
    const tilesets = tileset ? [await loadTileset(context, file, tileset)] : []
    return { data: object, properties: [{ place: file, list: object.properties }], tilesets }
  })
}

async function applyTemplate(context: Context, place: Place, data: ObjectData): Promise<Resolved> {
  const own = {
    data,
    properties: [{ place, list: data.properties }],
    tilesets: context.tilesets,
  }
  if (!data.template) return own
  const template = await loadTemplate(context, place, data.template)
  const changes = Object.entries(data).filter(([, value]) => value !== undefined)
  return {
    data: {
      ...template.data,
      ...Object.fromEntries(changes),
      class: data.class || data.type || template.data.class,
    },
    properties: [...template.properties, ...own.properties],
    tilesets: data.gid === undefined ? template.tilesets : own.tilesets,
  }
}

/** A tile object's box, from its anchor. */
function boxOf({ map }: Context, data: ObjectData, tile: Tile, tileset: TilesetData): Box {
  const usual = map.orientation === 'isometric' ? 'bottom' : 'bottomleft'
  const anchor = tileset.objectalignment === 'unspecified' ? usual : tileset.objectalignment
  const across = anchor.endsWith('left') ? 0 : anchor.endsWith('right') ? 1 : 0.5
  const down = anchor.startsWith('top') ? 0 : anchor.startsWith('bottom') ? 1 : 0.5
  const [width, height] = [data.width || tile.width, data.height || tile.height]
  const x = (tile.offset.x / tile.width - across) * width
  return { x, y: (tile.offset.y / tile.height - down) * height, width, height }
}

/** An object's place and, if it is a tile or a text, its picture. */
function layOut(
  context: Context,
  place: Place,
  projection: Projection,
  { data, tilesets }: Resolved,
): { figure: MapShape & Pick<MapObject, 'tile'>; found?: FoundTile; stamp?: Stamp } {
  if (!data.gid || isEmpty(data.gid)) {
    const figure = figureOf(place, projection, data)
    return { figure, stamp: data.text && stampOfText(figure, data.text) }
  }
  const found = findTile(context.palette, place, tilesets, data.gid)
  const tile = context.palette.tiles[Math.floor(found.cell / Flip.Unit)]
  const box = placeBox(projection, data, 'tile', boxOf(context, data, tile, found.tileset))
  const stamp = stampOfTile(box, tile, found)
  const shapes = shapesOfStamp(stamp, tile, found)
  return { figure: { ...box, tile: { flips: found.cell % Flip.Unit, shapes } }, found, stamp }
}

/** An object's class and properties, with those that it takes from its tile and from that class. */
function describe(
  { project }: Context,
  { data, properties }: Resolved,
  tile: FoundTile | undefined,
): Pick<MapObject, 'class' | 'properties'> {
  const name = data.class || data.type || tile?.data?.class || tile?.data?.type || ''
  const custom = classOf(project, name, 'object', ...(tile ? ['tile'] : []))
  const inherited = tile ? [{ place: tile.place, list: tile.data?.properties }] : []
  const all = readProperties(project, custom, ...inherited, ...properties)
  return { class: name, properties: data.text ? { text: data.text.text, ...all } : all }
}

function projectionOf({ map, layout }: Context, { offset }: LayerBase): Projection {
  if (map.orientation !== 'isometric') return { origin: offset }
  const origin = add(offset, { x: layout.originX, y: 0 })
  return { origin, isometric: map.tilewidth / map.tileheight }
}

/** Adds a layer's objects to the map's, and gives the layer that draws those that are tiles or texts. */
export async function readObjectLayer(
  context: Context,
  layerPlace: Place,
  layer: LayerData,
  base: LayerBase,
): Promise<StampLayer> {
  const projection = projectionOf(context, base)
  const drawn: { stamp: Stamp; depth: number }[] = []
  for (const given of layer.objects) {
    const place = within(layerPlace, 'object', given.name || (given.id ?? 0))
    const resolved = await applyTemplate(context, place, given)
    const { data } = resolved
    const { figure, found, stamp } = layOut(context, place, projection, resolved)
    const object = context.objects.length
    context.objects.push({
      id: String(given.id ?? `#${object}`),
      name: data.name ?? '',
      layer: base.name,
      ...figure,
      ...describe(context, resolved, found),
    })
    const depth = (data.y ?? 0) + (projection.isometric ? (data.x ?? 0) : 0)
    if (!stamp || data.visible === false) continue
    const opacity = stamp.opacity * (data.opacity ?? 1)
    drawn.push({ stamp: { ...stamp, opacity, object }, depth })
  }
  if (layer.draworder === 'topdown') drawn.sort((a, b) => a.depth - b.depth)
  return {
    ...base,
    kind: 'stamps',
    isObjectLayer: true,
    offset: { x: 0, y: 0 },
    stamps: drawn.map(({ stamp }) => stamp),
  }
}
