import {
  Flip,
  type LayerBase,
  type MapLayer,
  type Stamp,
  type TileLayer,
} from '../../systems/tiles/map.ts'
import { add, type Box, centreOf } from '../parts/geometry.ts'
import { tileIndex } from '../parts/palette.ts'
import { checkCells, createCells } from '../source/files.ts'
import { fail, type Place } from '../source/refusal.ts'
import type { Context } from './context.ts'
import type { LayerData, LayerDefinition } from './format.ts'
import { addTaggedTiles, cellOfTile, loadTileset } from './tilesets.ts'

/** A layer of a level, with what the project says of it. */
export interface Layer {
  readonly place: Place
  readonly data: LayerData
  readonly definition: LayerDefinition
  readonly base: LayerBase
}

type Grid = TileLayer & { cells: Uint32Array }

function createGrid({ source }: Context, { place, data, base }: Layer): Grid {
  const { __cWid: columns, __cHei: rows, __gridSize: size } = data
  const cells = createCells(source, place, columns * rows)
  return {
    ...base,
    kind: 'tiles',
    cellWidth: size,
    cellHeight: size,
    left: 0,
    top: 0,
    columns,
    rows,
    cells,
  }
}

/** The values of an IntGrid, as tiles that are not drawn. */
export function readIntGrid(context: Context, layer: Layer): TileLayer {
  const { place, data, definition, base } = layer
  const grid = createGrid(context, layer)
  const [found, wanted] = [data.intGridCsv.length, grid.cells.length]
  if (found < wanted) fail(place, `Its data is cut short: ${found} of ${wanted} cells.`)
  if (found > wanted) fail(place, `Its data holds more than its ${wanted} cells.`)
  const cellOf = new Map([[0, 0]])
  for (const { value, identifier, color } of definition.intGridValues) {
    const index = tileIndex(context.palette, `value ${definition.uid} ${value}`, () => ({
      class: identifier || `${base.name}_${value}`,
      properties: { value, color: color.toLowerCase() },
      width: grid.cellWidth,
      height: grid.cellHeight,
    }))
    cellOf.set(value, index * Flip.Unit)
  }
  data.intGridCsv.forEach((value, at) => {
    grid.cells[at] = cellOf.get(value) ?? fail(place, `The layer has no value ${value}.`)
  })
  return { ...grid, visible: false }
}

/** The indexes of the cells that a box covers. What lies beyond the layer counts as its border. */
function cellsUnder(
  { __cWid: columns, __cHei: rows, __gridSize: size }: LayerData,
  box: Box,
): number[] {
  const linesOf = (start: number, length: number, lines: number): number[] => {
    const ends = [Math.floor(start / size), Math.ceil((start + length) / size) - 1]
    const [first, last] = ends.map((line) => Math.max(0, Math.min(line, lines - 1)))
    return Array.from({ length: last - first + 1 }, (_, step) => first + step)
  }
  const across = linesOf(box.x, box.width, columns)
  return linesOf(box.y, box.height, rows).flatMap((row) => across.map((at) => row * columns + at))
}

function fillsCell(
  { __cWid: columns, __cHei: rows, __gridSize: size }: LayerData,
  box: Box,
): boolean {
  const isLine = (at: number, lines: number): boolean =>
    at % size === 0 && at >= 0 && at < lines * size
  return box.width === size && isLine(box.x, columns) && isLine(box.y, rows)
}

/** The cell that a tile was made for, which ends LDtk's `d`. Without that, the one under its centre. */
function homeOf(data: LayerData, box: Box, d: readonly number[]): number {
  const noted = d.at(-1) ?? -1
  if (Number.isInteger(noted) && noted >= 0 && noted < data.__cWid * data.__cHei) return noted
  return cellsUnder(data, {
    x: Math.floor(centreOf(box).x),
    y: Math.floor(centreOf(box).y),
    width: 1,
    height: 1,
  })[0]
}

/** No tile, and yet not 0, so that emptying the cell is a change. */
const ONLY_STAMPS = 1

/** Marks the cells that have stamps and no tile, in the lowest grid. */
function markHomes(context: Context, layer: Layer, sheets: (Grid | Stamp[])[]): void {
  const grids = sheets.flatMap((sheet) => (Array.isArray(sheet) ? [] : sheet))
  if (grids.length === 0) grids[0] = sheets[0] = createGrid(context, layer)
  for (const { home = 0 } of sheets.flatMap((sheet) => (Array.isArray(sheet) ? sheet : [])))
    if (grids.every(({ cells }) => cells[home] === 0)) grids[0].cells[home] = ONLY_STAMPS
}

/**
 * LDtk draws a list of tiles in order, and they may overlap. Each goes to the lowest sheet that is
 * over whatever it covers. Even sheets are grids, and odd ones hold the tiles that fit no grid.
 */
export async function readTiles(context: Context, layer: Layer): Promise<MapLayer[]> {
  const { place, data, definition, base } = layer
  const tiles = [...data.gridTiles, ...data.autoLayerTiles]
  if (tiles.length === 0) return data.__type === 'IntGrid' ? [] : [createGrid(context, layer)]
  const tileset =
    (await loadTileset(context, place, data.__tilesetDefUid)) ??
    fail(place, "LDtk's own icons are not supported as tiles. Use a tileset with an image file.")
  addTaggedTiles(context, place, tileset)
  checkCells(place, data.__cWid * data.__cHei)
  const size = tileset.tileGridSize
  const spare = data.__gridSize - size
  const sheets: (Grid | Stamp[])[] = []
  const tops = new Map<number, number>()
  for (const { px, src, f: flips, a: opacity, d } of tiles) {
    const cell = cellOfTile(context, place, tileset, src) + (flips & (Flip.Across | Flip.Down))
    const [x, y] = [px[0] + spare * definition.tilePivotX, px[1] + spare * definition.tilePivotY]
    const box = { x, y, width: size, height: size }
    const covered = cellsUnder(data, box)
    const top = covered.reduce((highest, at) => Math.max(highest, tops.get(at) ?? -1), -1)
    const isOnGrid = opacity === 1 && fillsCell(data, box)
    const rank = isOnGrid ? (top + 2) & ~1 : Math.max(top, 0) | 1
    for (const at of covered) tops.set(at, rank)
    sheets[rank] ??= isOnGrid ? createGrid(context, layer) : []
    const sheet = sheets[rank]
    if (Array.isArray(sheet))
      sheet.push({
        ...box,
        ...add(base.offset, centreOf(box)),
        cell,
        angle: 0,
        opacity,
        home: homeOf(data, box, d),
      })
    else sheet.cells[covered[0]] = cell
  }
  markHomes(context, layer, sheets)
  // An IntGrid's values have the layer's own name, and its tiles another.
  const follows = [...new Set([data.__identifier, base.name])]
  return sheets.flatMap(
    (sheet): MapLayer =>
      Array.isArray(sheet)
        ? { ...base, kind: 'stamps', offset: { x: 0, y: 0 }, stamps: sheet, follows }
        : sheet,
  )
}
