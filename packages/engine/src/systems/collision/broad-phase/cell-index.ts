// Colliders filed by the cells that they cover, for as long as they stay put. What a search finds is
// in no particular order, and may include some that it does not quite meet.

import { addRow, createTable, reserveRows, type Table } from '../../../math/table.ts'
import { ShapeKind } from '../shapes/collider.ts'
import { type Shapes, SKIN } from '../shapes/shapes.ts'

/** What a rectangle covers as its centre goes from (x, y) to (x + dx, y + dy). */
export type Stroke = Record<'x' | 'y' | 'dx' | 'dy' | 'reachX' | 'reachY', number>

export interface CellIndex {
  readonly shapes: Shapes
  cellsPerPixel: number
  /** The first link of each cell, or 0. The last cell is for shapes too large to file. */
  cells: Int32Array
  /** A link is out of date once its slot has a newer `filing`. */
  readonly links: Table<never, 'slot' | 'filing' | 'next'>
  /** By slot: the number of its filing, or 0, and the last search that met it. */
  readonly items: Table<never, 'filing' | 'metIn'>
  filed: number
  serial: number
  /** What is to be searched or filed next, the cells that it covers, and the slots that a search found. */
  readonly stroke: Stroke
  readonly covered: Int32Array
  readonly found: Table<never, 'slot'>
}

/** A stroke that covers more cells than this is checked against everything instead. */
const MOST_CELLS = 2048

export function createCellIndex(shapes: Shapes): CellIndex {
  const unset = Number.NaN
  return {
    shapes,
    cellsPerPixel: unset,
    cells: new Int32Array(0),
    links: createTable([], ['slot', 'filing', 'next']),
    items: createTable([], ['filing', 'metIn']),
    filed: 0,
    serial: 0,
    stroke: { x: unset, y: unset, dx: unset, dy: unset, reachX: unset, reachY: unset },
    covered: new Int32Array(MOST_CELLS),
    found: createTable([], ['slot']),
  }
}

export function isFiled({ items }: CellIndex, slot: number): boolean {
  return slot < items.capacity && items.filing[slot] !== 0
}

export function unfile(index: CellIndex, slot: number): void {
  if (!isFiled(index, slot)) return
  index.items.filing[slot] = 0
  index.filed--
}

/** Makes the stroke follow a shape's path through the tick. */
export function strokePath({ shapes, stroke }: CellIndex, row: number): Stroke {
  stroke.x = shapes.x[row]
  stroke.y = shapes.y[row]
  stroke.dx = shapes.dx[row]
  stroke.dy = shapes.dy[row]
  stroke.reachX = shapes.reachX[row] + SKIN
  stroke.reachY = shapes.reachY[row] + SKIN
  return stroke
}

/** A long slanted wall has huge bounds, so its stroke runs along it. */
function strokeShape(index: CellIndex, row: number): void {
  const { kind, halfWidth, halfHeight, cos, sin, dx, dy } = index.shapes
  const stroke = strokePath(index, row)
  if (kind[row] !== ShapeKind.Box && kind[row] !== ShapeKind.Segment) return
  if (dx[row] !== 0 || dy[row] !== 0) return
  const isWide = halfWidth[row] > halfHeight[row]
  const alongX = isWide ? cos[row] * halfWidth[row] : -sin[row] * halfHeight[row]
  const alongY = isWide ? sin[row] * halfWidth[row] : cos[row] * halfHeight[row]
  stroke.x -= alongX
  stroke.y -= alongY
  stroke.dx = 2 * alongX
  stroke.dy = 2 * alongY
  stroke.reachX -= Math.abs(alongX)
  stroke.reachY -= Math.abs(alongY)
}

/** Lists the cells under the stroke, row by row. Returns how many, or -1 if they are too many. */
function cover({ stroke, covered, cells, cellsPerPixel }: CellIndex): number {
  const x = stroke.x * cellsPerPixel
  const y = stroke.y * cellsPerPixel
  const dx = stroke.dx * cellsPerPixel
  const dy = stroke.dy * cellsPerPixel
  const reachX = stroke.reachX * cellsPerPixel
  const reachY = stroke.reachY * cellsPerPixel
  const top = Math.floor(y + Math.min(dy, 0) - reachY)
  const rows = Math.floor(y + Math.max(dy, 0) + reachY) - top
  const mask = cells.length - 2
  let count = 0
  for (let row = 0; row <= rows; row++) {
    const enter = dy === 0 ? 0 : Math.max(0, Math.min((top + row - reachY - y) / dy, 1))
    const leave = dy === 0 ? 1 : Math.max(0, Math.min((top + row + 1 + reachY - y) / dy, 1))
    const left = Math.floor(x + Math.min(dx * enter, dx * leave) - reachX)
    const columns = Math.floor(x + Math.max(dx * enter, dx * leave) + reachX) - left
    if (!(count + columns < MOST_CELLS)) return -1
    const first = Math.imul(top + row, 0x9e3779b1) + (left | 0)
    for (let column = 0; column <= columns; column++) covered[count++] = (first + column) & mask
  }
  return count
}

function addLink({ links, items, cells }: CellIndex, slot: number, cell: number): void {
  const link = addRow(links)
  links.slot[link] = slot
  links.filing[link] = items.filing[slot]
  links.next[link] = cells[cell]
  cells[cell] = link
}

function linkToCells(index: CellIndex, slot: number): void {
  strokeShape(index, slot)
  const count = cover(index)
  if (count < 0) addLink(index, slot, index.cells.length - 1)
  for (let i = 0; i < count; i++) addLink(index, slot, index.covered[i])
}

/** Twice a typical shape's thickness, but not so small that a thin one covers very many cells. */
function chooseCellSize({ shapes }: CellIndex, slots: readonly number[]): number {
  const sizes = Float64Array.from(slots, (slot) => {
    const length = 2 * Math.max(shapes.reachX[slot], shapes.reachY[slot])
    const isLong = shapes.kind[slot] === ShapeKind.Box || shapes.kind[slot] === ShapeKind.Segment
    const thickness = 2 * Math.min(shapes.halfWidth[slot], shapes.halfHeight[slot])
    return isLong ? Math.max(thickness, Math.min(length, 16), length / 32) : length
  })
  return 2 * (sizes.sort()[slots.length >> 1] || 1)
}

/** Files everything afresh, with cells to suit it and room for as much again. */
function rebuild(index: CellIndex): void {
  const { items, links } = index
  const slots = [...items.filing.keys()].filter((slot) => items.filing[slot] !== 0)
  index.cellsPerPixel = 1 / chooseCellSize(index, slots)
  for (let size = 256; links.count === 0 || 2 * links.count > index.cells.length; size *= 2) {
    if (size < 4 * slots.length) continue
    index.cells = new Int32Array(size + 1)
    links.count = 1
    for (const slot of slots) linkToCells(index, slot)
  }
}

/** Files a slot under its shape as that now is. */
export function file(index: CellIndex, slot: number): void {
  const { items, links } = index
  reserveRows(items, slot + 1)
  if (items.filing[slot] === 0) index.filed++
  items.filing[slot] = ++index.serial | 0 || 1
  if (links.count >= index.cells.length) links.count = 0
  // With no links, the next search builds them all at once.
  if (links.count > 0) linkToCells(index, slot)
}

export function clearIndex(index: CellIndex): void {
  if (index.filed > 0) index.items.filing.fill(0)
  index.filed = index.links.count = 0
}

/** Adds a slot to those found, if the stroke crosses the bounds of its path. */
function consider({ shapes, stroke, found }: CellIndex, slot: number): void {
  const x = shapes.x[slot] + (shapes.dx[slot] - stroke.dx) / 2 - stroke.x
  const y = shapes.y[slot] + (shapes.dy[slot] - stroke.dy) / 2 - stroke.y
  const reachX = shapes.reachX[slot] + Math.abs(shapes.dx[slot]) / 2 + stroke.reachX + SKIN
  const reachY = shapes.reachY[slot] + Math.abs(shapes.dy[slot]) / 2 + stroke.reachY + SKIN
  const across = Math.abs(stroke.dx)
  const down = Math.abs(stroke.dy)
  if (Math.abs(x) > reachX + across / 2 || Math.abs(y) > reachY + down / 2) return
  if (Math.abs(x * stroke.dy - y * stroke.dx) > reachX * down + reachY * across) return
  const row = addRow(found)
  found.slot[row] = slot
}

function searchCell(index: CellIndex, cell: number, search: number): void {
  const { cells, links, items } = index
  let previous = 0
  for (let link = cells[cell]; link !== 0; link = links.next[link]) {
    const slot = links.slot[link]
    if (links.filing[link] !== items.filing[slot]) {
      if (previous === 0) cells[cell] = links.next[link]
      else links.next[previous] = links.next[link]
      continue
    }
    previous = link
    if (items.metIn[slot] === search) continue
    items.metIn[slot] = search
    consider(index, slot)
  }
}

/** Lists in `found` the filed slots that the stroke may meet. */
export function search(index: CellIndex): void {
  const { items, stroke } = index
  index.found.count = 0
  if (index.filed === 0) return
  if (index.links.count === 0) {
    const wanted = { ...stroke }
    rebuild(index)
    Object.assign(stroke, wanted)
  }
  const count = cover(index)
  if (count < 0) {
    for (let slot = 0; slot < items.capacity; slot++) if (items.filing[slot]) consider(index, slot)
    return
  }
  const serial = ++index.serial | 0
  searchCell(index, index.cells.length - 1, serial)
  for (let i = 0; i < count; i++) searchCell(index, index.covered[i], serial)
}
