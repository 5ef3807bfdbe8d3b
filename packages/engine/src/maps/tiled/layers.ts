import { recordOf } from '../../schema/faults.ts'
import type { LayerBase, MapLayer } from '../../systems/tiles/map.ts'
import { add } from '../parts/geometry.ts'
import { imageIndex } from '../parts/palette.ts'
import { fail, type Place, parse, within } from '../source/refusal.ts'
import type { Context } from './context.ts'
import { type LayerData, layerFormat } from './format.ts'
import { readObjectLayer } from './objects.ts'
import { classOf } from './project.ts'
import { alphaOf, colorOf, override, readProperties } from './properties.ts'
import { readTileLayer } from './tile-layer.ts'
import { pictureOf } from './tilesets.ts'

const DEEPEST = 64

function multiplyColors(a: string, b: string): string {
  const channelOf = (color: string, at: number): number =>
    Number.parseInt(color.slice(at, at + 2), 16)
  const channels = [1, 3, 5].map((at) => Math.round((channelOf(a, at) * channelOf(b, at)) / 255))
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`
}

function combine(
  { project }: Context,
  group: LayerBase,
  place: Place,
  layer: LayerData,
): LayerBase {
  const custom = classOf(project, layer.class, 'layer')
  return {
    name: layer.name,
    class: layer.class || group.class,
    properties: override(
      group.properties,
      readProperties(project, custom, { place, list: layer.properties }),
    ),
    visible: group.visible && layer.visible,
    opacity: group.opacity * layer.opacity * alphaOf(layer.tintcolor),
    tint: multiplyColors(group.tint, colorOf(layer.tintcolor) || '#ffffff'),
    offset: add(group.offset, { x: layer.offsetx, y: layer.offsety }),
    parallax: { x: group.parallax.x * layer.parallaxx, y: group.parallax.y * layer.parallaxy },
  }
}

async function readLayer(
  context: Context,
  raw: unknown,
  group: LayerBase,
  depth: number,
): Promise<MapLayer[]> {
  const place = within(context.file, 'layer', String(recordOf(raw).name ?? ''))
  const layer = parse(place, layerFormat, raw)
  const base = combine(context, group, place, layer)
  if (depth > DEEPEST) fail(place, `Groups nest past the limit of ${DEEPEST} deep.`)
  if (layer.type === 'group') return readLayers(context, layer.layers, base, depth + 1)
  if (layer.type === 'tilelayer') return [readTileLayer(context, place, layer, base)]
  if (layer.type === 'objectgroup') return [await readObjectLayer(context, place, layer, base)]
  const picture = await pictureOf(context.source, place, layer)
  if (!picture) return []
  const image = imageIndex(context.palette, picture.url, colorOf(layer.transparentcolor))
  return [{ ...base, kind: 'image', image, repeatX: layer.repeatx, repeatY: layer.repeaty }]
}

/** Reads them in turn, so that tiles and objects get the same indexes however long each file takes. */
export async function readLayers(
  context: Context,
  list: readonly unknown[],
  group: LayerBase,
  depth = 0,
): Promise<MapLayer[]> {
  const layers: MapLayer[][] = []
  for (const raw of list) layers.push(await readLayer(context, raw, group, depth))
  return layers.flat()
}
