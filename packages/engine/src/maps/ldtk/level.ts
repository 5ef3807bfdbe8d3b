import type { GameMap, MapLayer } from '../../systems/tiles/map.ts'
import { BLANK_LAYER, BLANK_MAP } from '../parts/blanks.ts'
import { centreOf } from '../parts/geometry.ts'
import { imageIndex } from '../parts/palette.ts'
import { refer } from '../source/files.ts'
import { readPicture } from '../source/images.ts'
import { fail, fileNameOf, type Place, within } from '../source/refusal.ts'
import { type Context, definitionOf } from './context.ts'
import { readEntities } from './entities.ts'
import { readFields } from './fields.ts'
import type { LayerData, LevelData } from './format.ts'
import { type Layer, readIntGrid, readTiles } from './tile-layers.ts'
import { cellOfPart } from './tilesets.ts'

async function readBackground(context: Context, level: LevelData): Promise<MapLayer[]> {
  if (!level.bgRelPath) return []
  const place = within(context.file, 'level', level.identifier)
  const picture = await readPicture(context.source, refer(place, 'image', level.bgRelPath))
  const base = { ...BLANK_LAYER, name: 'background image' }
  if (level.bgPos === 'Repeat') {
    const x = (level.pxWid - picture.width) * level.bgPivotX
    const offset = { x, y: (level.pxHei - picture.height) * level.bgPivotY }
    const image = imageIndex(context.palette, picture.url)
    return [{ ...base, kind: 'image', image, offset, repeatX: true, repeatY: true }]
  }
  if (!level.__bgPos) return []
  const { topLeftPx, scale, cropRect } = level.__bgPos
  const [x, y, width, height] = cropRect
  const cell = cellOfPart(context, picture, { x, y, width, height })
  const box = {
    x: topLeftPx[0],
    y: topLeftPx[1],
    width: width * scale[0],
    height: height * scale[1],
  }
  return [
    { ...base, kind: 'stamps', stamps: [{ ...box, ...centreOf(box), cell, angle: 0, opacity: 1 }] },
  ]
}

function layerOf({ project }: Context, level: Place, data: LayerData): Layer {
  const place = within(level, 'layer', data.__identifier)
  const definition = definitionOf(place, 'layer', project.defs.layers, data.layerDefUid)
  const { parallaxFactorX, parallaxFactorY, parallaxScaling } = definition
  if (parallaxScaling && parallaxFactorX !== 0)
    fail(place, "Parallax scaling is not supported. Turn it off in the layer's settings.")
  const base = {
    ...BLANK_LAYER,
    name: data.__identifier,
    visible: data.visible,
    opacity: data.__opacity,
    offset: { x: data.__pxTotalOffsetX, y: data.__pxTotalOffsetY },
    parallax: { x: 1 - parallaxFactorX, y: 1 - parallaxFactorY },
  }
  return { place, data, definition, base }
}

async function readLayer(context: Context, layer: Layer): Promise<MapLayer[]> {
  const { data, base } = layer
  if (data.__type === 'Entities') return [await readEntities(context, layer)]
  if (data.__type !== 'IntGrid') return readTiles(context, layer)
  const values = readIntGrid(context, layer)
  const drawn = { ...layer, base: { ...base, name: `${base.name} tiles` } }
  return [values, ...(await readTiles(context, drawn))]
}

/** `file` is the one that holds the level, which may not be the project's. */
export async function readLevel(context: Context, file: Place, level: LevelData): Promise<GameMap> {
  const place = within(file, 'level', level.identifier)
  const listed =
    level.layerInstances ?? fail(place, 'It has no layers, and names no file with them.')
  const layers = [await readBackground(context, level)]
  // LDtk lists them from the front to the back.
  for (const data of [...listed].reverse())
    layers.push(await readLayer(context, layerOf(context, place, data)))
  const grid = { size: context.project.defaultGridSize, offset: { x: 0, y: 0 } }
  return {
    ...BLANK_MAP,
    name: context.levelNames.get(level.iid) ?? level.identifier,
    file: fileNameOf(file.url),
    width: level.pxWid,
    height: level.pxHei,
    background: level.__bgColor.toLowerCase(),
    parallaxOrigin: { x: level.pxWid / 2, y: level.pxHei / 2 },
    properties: readFields(context, place, grid, level.fieldInstances),
    images: context.palette.images,
    tiles: context.palette.tiles,
    layers: layers.flat(),
    objects: context.objects,
  }
}
