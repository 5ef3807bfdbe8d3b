import {
  Flip,
  type LayerBase,
  type Properties,
  type Stamp,
  type StampLayer,
  type Tile,
} from '../../systems/tiles/map.ts'
import { add, type Box } from '../parts/geometry.ts'
import { once, refer } from '../source/files.ts'
import { type Place, parse, within } from '../source/refusal.ts'
import type { Context } from './context.ts'
import { type LayerData, type ObjectData, type TilesetData, templateFormat } from './format.ts'
import { override, readProperties } from './properties.ts'
import { type Figure, figureOf, type Projection, placeBox } from './shapes.ts'
import { findTile, isEmpty, loadTileset, type Numbered } from './tilesets.ts'
import { readDocument } from './xml.ts'

/** An object, and the tilesets that its tile is counted in. */
interface Resolved {
  readonly data: ObjectData
  readonly properties: Properties
  readonly tilesets: readonly Numbered[]
}

function loadTemplate({ source }: Context, from: Place, path: string): Promise<Resolved> {
  const reference = refer(from, 'template', path)
  return once(source, `template ${reference.url}`, async () => {
    const { file, data } = await readDocument(source, reference)
    const { object, tileset } = parse(file, templateFormat, data)
    const tilesets = tileset ? [await loadTileset(source, file, tileset)] : []
    return { data: object, properties: readProperties(file, object.properties), tilesets }
  })
}

async function applyTemplate(context: Context, place: Place, data: ObjectData): Promise<Resolved> {
  const own = {
    data,
    properties: readProperties(place, data.properties),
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
    properties: override(template.properties, own.properties),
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

function pictureIn(
  figure: Figure,
  tile: Tile,
  { fillmode }: TilesetData,
): Omit<Stamp, 'cell' | 'opacity'> {
  const { x, y, width, height, angle } = figure
  if (fillmode === 'stretch') return { x, y, width, height, angle }
  const scale = Math.min(width / tile.width, height / tile.height)
  return { x, y, width: tile.width * scale, height: tile.height * scale, angle }
}

/** An object's place and, if it is a tile, that tile and its picture. */
function layOut(
  context: Context,
  place: Place,
  projection: Projection,
  { data, tilesets }: Resolved,
): { figure: Figure; tile?: Tile; stamp?: Stamp } {
  if (!data.gid || isEmpty(data.gid)) return { figure: figureOf(place, projection, data) }
  const { cell, tileset } = findTile(context.palette, place, tilesets, data.gid)
  const tile = context.palette.tiles[Math.floor(cell / Flip.Unit)]
  const figure = placeBox(projection, data, 'tile', boxOf(context, data, tile, tileset))
  const stamp = { ...pictureIn(figure, tile, tileset), cell, opacity: data.opacity ?? 1 }
  return { figure, tile, stamp }
}

function projectionOf({ map, layout }: Context, { offset }: LayerBase): Projection {
  if (map.orientation !== 'isometric') return { origin: offset }
  const origin = add(offset, { x: layout.originX, y: 0 })
  return { origin, isometric: map.tilewidth / map.tileheight }
}

/** Adds a layer's objects to the map's, and gives the layer that draws those that are tiles. */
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
    const { data, properties } = resolved
    const { figure, tile, stamp } = layOut(context, place, projection, resolved)
    const object = context.objects.length
    context.objects.push({
      id: String(given.id ?? `#${object}`),
      name: data.name ?? '',
      class: data.class || data.type || (tile?.class ?? ''),
      layer: base.name,
      ...figure,
      properties: override({ ...tile?.properties, ...data.text }, properties),
    })
    const depth = (data.y ?? 0) + (projection.isometric ? (data.x ?? 0) : 0)
    if (stamp && data.visible !== false) drawn.push({ stamp: { ...stamp, object }, depth })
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
