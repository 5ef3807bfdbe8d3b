import type { Vector } from '../../math/vector.ts'
import { quote } from '../../schema/faults.ts'
import { cornerOf } from '../../systems/tiles/cells.ts'
import type { GameMap, Layout, MapLayer, TileLayer } from '../../systems/tiles/map.ts'
import { BLANK_LAYER, BLANK_MAP } from '../parts/blanks.ts'
import { add, type Box, boxAround } from '../parts/geometry.ts'
import { createPalette } from '../parts/palette.ts'
import { checkCells, type Source } from '../source/files.ts'
import { fail, fileNameOf, type Place, parse } from '../source/refusal.ts'
import type { Context } from './context.ts'
import { type MapData, mapFormat } from './format.ts'
import { readLayers } from './layers.ts'
import { classOf, findProject } from './project.ts'
import { colorOf, readProperties } from './properties.ts'
import { addClassedTiles, loadTileset } from './tilesets.ts'

type Extent = Pick<TileLayer, 'left' | 'top' | 'columns' | 'rows'>

function layoutOf(map: MapData): Layout {
  return {
    orientation: map.orientation,
    originX: map.orientation === 'isometric' ? (map.height * map.tilewidth) / 2 : 0,
    staggerAxis: map.staggeraxis,
    staggerIndex: map.staggerindex,
    sideLength: map.orientation === 'hexagonal' ? map.hexsidelength : 0,
    renderOrder: map.renderorder,
  }
}

/** Points that reach as far as a block of cells does. Lines may be shifted, so each side gives two. */
function reachOf({ map, layout }: Context, { left, top, columns, rows }: Extent): Vector[] {
  const cell = { x: map.tilewidth, y: map.tileheight }
  const grid = { ...BLANK_LAYER, left, top, cellWidth: cell.x, cellHeight: cell.y } as TileLayer
  const endsOf = (length: number): number[] =>
    [0, 1, length - 2, length - 1].filter((line) => line >= 0 && line < length)
  return endsOf(columns)
    .flatMap((column) => endsOf(rows).map((row) => cornerOf(layout, grid, column, row)))
    .flatMap((corner) => [corner, add(corner, cell)])
}

/** An infinite map reaches round its chunks and its objects. */
function boundsOf(context: Context, layers: readonly MapLayer[]): Box {
  const { map, objects } = context
  const stated = reachOf(context, { left: 0, top: 0, columns: map.width, rows: map.height })
  if (!map.infinite) return boxAround([{ x: 0, y: 0 }, ...stated])
  const chunks = layers.flatMap((layer) =>
    layer.kind === 'tiles' ? reachOf(context, layer).map((at) => add(at, layer.offset)) : [],
  )
  const things = objects.flatMap(({ x, y, width, height }) => [
    { x: Math.floor(x - width / 2), y: Math.floor(y - height / 2) },
    { x: Math.ceil(x + width / 2), y: Math.ceil(y + height / 2) },
  ])
  return boxAround([...(chunks.length > 0 ? chunks : stated), ...things])
}

export async function loadTiledMap(
  source: Source,
  file: Place,
  data: Record<string, unknown>,
): Promise<GameMap> {
  if ((data.type ?? ('orientation' in data && 'map')) !== 'map') {
    const kind = data.type ? ` Its type is ${quote(data.type)}.` : ''
    fail(file, `It is not a Tiled map, a Tiled world or an LDtk project.${kind}`)
  }
  const map = parse(file, mapFormat, data)
  if (!map.infinite) checkCells(file, map.width * map.height)
  const project = await findProject(source, file)
  const tilesets = await Promise.all(
    map.tilesets.map((use) => loadTileset({ source, project }, file, use)),
  )
  const palette = createPalette()
  for (const { tileset } of tilesets) addClassedTiles(palette, tileset)
  tilesets.sort((a, b) => b.first - a.first)
  const layout = layoutOf(map)
  const context: Context = { source, file, project, map, layout, tilesets, palette, objects: [] }
  const layers = await readLayers(context, map.layers, BLANK_LAYER)
  const { x: left, y: top, width, height } = boundsOf(context, layers)
  return {
    ...BLANK_MAP,
    name: fileNameOf(file.url).replace(/\.[^.]*$/, ''),
    file: fileNameOf(file.url),
    left,
    top,
    width,
    height,
    background: colorOf(map.backgroundcolor),
    layout,
    parallaxOrigin: { x: map.parallaxoriginx, y: map.parallaxoriginy },
    properties: readProperties(project, classOf(project, map.class, 'map'), {
      place: file,
      list: map.properties,
    }),
    images: palette.images,
    tiles: palette.tiles,
    layers,
    objects: context.objects,
  }
}
