// Where the cells of a layer lie, in any of the four orientations. Places are in the map's pixels.

import type { Bounds } from '../../math/bounds.ts'
import type { Vector } from '../../math/vector.ts'
import type { Layout, TileLayer } from './map.ts'

/** A block of a layer's cells, counted from its first, with both ends included. */
export interface CellRange {
  firstColumn: number
  firstRow: number
  lastColumn: number
  lastRow: number
}

/** How far one column, and one row, is from the next. */
function pitchOf(layout: Layout, { cellWidth, cellHeight }: TileLayer): Vector {
  if (layout.orientation === 'orthogonal') return { x: cellWidth, y: cellHeight }
  const side = layout.orientation === 'hexagonal' ? layout.sideLength : 0
  // Tiled lays these out on sizes that are rounded down to even ones.
  const [width, height] = [cellWidth & ~1, cellHeight & ~1]
  return layout.staggerAxis === 'x'
    ? { x: Math.floor((width - side) / 2) + side, y: height }
    : { x: width, y: Math.floor((height - side) / 2) + side }
}

/** The top left of the bounds of a layer's cell, which is counted from the layer's first. */
export function cornerOf(layout: Layout, layer: TileLayer, column: number, row: number): Vector {
  const { offset, cellWidth, cellHeight } = layer
  const [across, down] = [layer.left + column, layer.top + row]
  if (layout.orientation === 'isometric') {
    return {
      x: offset.x + layout.originX + ((across - down - 1) * cellWidth) / 2,
      y: offset.y + ((across + down) * cellHeight) / 2,
    }
  }
  const pitch = pitchOf(layout, layer)
  const corner = { x: offset.x + across * pitch.x, y: offset.y + down * pitch.y }
  if (layout.orientation === 'orthogonal') return corner
  const line = layout.staggerAxis === 'x' ? across : down
  if ((line & 1) !== Number(layout.staggerIndex === 'odd')) return corner
  return layout.staggerAxis === 'x'
    ? { x: corner.x, y: corner.y + pitch.y / 2 }
    : { x: corner.x + pitch.x / 2, y: corner.y }
}

/** The corners of a cell, from the top left of its bounds: a rectangle, a diamond or a hexagon. */
export function outlineOf(layout: Layout, { cellWidth: w, cellHeight: h }: TileLayer): Vector[] {
  const side = layout.orientation === 'hexagonal' ? layout.sideLength : 0
  const [flat, upright] = layout.staggerAxis === 'x' ? [side, 0] : [0, side]
  const [top, left] = layout.orientation === 'orthogonal' ? [w, h] : [flat, upright]
  const corners = [
    [(w - top) / 2, 0],
    [(w + top) / 2, 0],
    [w, (h - left) / 2],
    [w, (h + left) / 2],
    [(w + top) / 2, h],
    [(w - top) / 2, h],
    [0, (h + left) / 2],
    [0, (h - left) / 2],
  ]
  return corners
    .filter(([x, y], i) => x !== corners[(i + 1) % 8][0] || y !== corners[(i + 1) % 8][1])
    .map(([x, y]) => ({ x, y }))
}

/** The cells of a layer between two places, which are given in the map's columns and rows. */
function clip(
  layer: TileLayer,
  left: number,
  top: number,
  right: number,
  bottom: number,
): CellRange {
  return {
    firstColumn: Math.max(Math.floor(left) - layer.left, 0),
    firstRow: Math.max(Math.floor(top) - layer.top, 0),
    lastColumn: Math.min(Math.floor(right) - layer.left, layer.columns - 1),
    lastRow: Math.min(Math.floor(bottom) - layer.top, layer.rows - 1),
  }
}

/** The block of cells that holds every one whose bounds meet a rectangle. It may be empty. */
export function cellsIn(layout: Layout, layer: TileLayer, bounds: Bounds): CellRange {
  const { offset, cellWidth, cellHeight } = layer
  const left = bounds.left - offset.x
  const right = bounds.right - offset.x
  const top = bounds.top - offset.y
  const bottom = bounds.bottom - offset.y
  if (layout.orientation === 'orthogonal')
    return clip(layer, left / cellWidth, top / cellHeight, right / cellWidth, bottom / cellHeight)
  if (layout.orientation === 'isometric') {
    const [from, to] = [(left - layout.originX) / cellWidth, (right - layout.originX) / cellWidth]
    const [high, low] = [top / cellHeight, bottom / cellHeight]
    return clip(layer, high + from - 1, high - to - 1, low + to + 1, low - from + 1)
  }
  const pitch = pitchOf(layout, layer)
  // A shifted line reaches into the next column or row.
  return clip(layer, left / pitch.x - 1, top / pitch.y - 1, right / pitch.x, bottom / pitch.y)
}
