// The broad phase. Cells repeat without end, so a body far away costs no more than a near one.
import { lengthen } from '../../world/stores.ts'

/** Rectangles filed by the cells that they cover. */
export interface Grid {
  cellsPerPixel: number
  /** The first link of each cell, or 0. Its length is a power of two. */
  cells: Int32Array
  rowStride: number
  /** Pairs of an item and the index of the cell's next link. */
  links: Int32Array
  linksEnd: number
  /** Each item's left, top, right and bottom. */
  bounds: Float64Array
  /** The search in which each item was last found, so that a search finds it once. */
  foundIn: Int32Array
  search: number
  /** Items that cover so many cells that checking them against everything is cheaper. */
  readonly giants: number[]
  giantCells: number
  items: Int32Array
  itemCount: number
  /** What the last call of `file` found. */
  found: Int32Array
}

export function createGrid(): Grid {
  const none = new Int32Array(0)
  return {
    cellsPerPixel: Number.NaN,
    cells: none,
    rowStride: 0,
    links: none,
    linksEnd: 0,
    bounds: new Float64Array(0),
    foundIn: none,
    search: 0,
    giants: [],
    giantCells: 0,
    items: none,
    itemCount: 0,
    found: none,
  }
}

/** Makes room for every item below `end`. */
export function reserveItems(grid: Grid, end: number): void {
  if (end <= grid.items.length) return
  const size = end + (end >> 3) + 16
  grid.bounds = lengthen(grid.bounds, size * 4)
  grid.foundIn = lengthen(grid.foundIn, size)
  grid.items = lengthen(grid.items, size)
  grid.found = lengthen(grid.found, size)
}

/** Empties the grid, and sizes it for about this many items. */
export function resetGrid(grid: Grid, count: number, cellSize: number): void {
  let cells = 16
  while (cells < count) cells *= 2
  if (grid.cells.length === cells) grid.cells.fill(0)
  else grid.cells = new Int32Array(cells)
  // An odd stride spreads a tall level over the whole table, as well as a wide one.
  grid.rowStride = Math.floor(Math.sqrt(cells)) | 1
  grid.cellsPerPixel = 1 / cellSize
  grid.giantCells = Math.min(16 + (count >> 1), 1024)
  grid.linksEnd = 2
  grid.foundIn.fill(0)
  grid.search = 0
  grid.giants.length = 0
  grid.itemCount = 0
}

/** Adds to `found` the items in a list that overlap this one. Returns how many it now holds. */
function searchList(
  grid: Grid,
  item: number,
  list: ArrayLike<number>,
  length: number,
  foundBefore: number,
): number {
  const { bounds, foundIn, found, search } = grid
  const at = item * 4
  let count = foundBefore
  for (let i = 0; i < length; i++) {
    const other = list[i]
    const to = other * 4
    if (bounds[to] > bounds[at + 2] || bounds[to + 2] < bounds[at]) continue
    if (bounds[to + 1] > bounds[at + 3] || bounds[to + 3] < bounds[at + 1]) continue
    if (foundIn[other] === search) continue
    foundIn[other] = search
    found[count++] = other
  }
  return count
}

/**
 * Files an item under its `bounds`, and puts in `found` the filed items that overlap it. Returns how
 * many those are. An item may be filed again after its bounds change.
 */
export function file(grid: Grid, item: number): number {
  const { bounds, cells, foundIn, found, cellsPerPixel, rowStride } = grid
  const left = bounds[item * 4]
  const top = bounds[item * 4 + 1]
  const right = bounds[item * 4 + 2]
  const bottom = bounds[item * 4 + 3]
  const firstColumn = Math.floor(left * cellsPerPixel)
  const firstRow = Math.floor(top * cellsPerPixel)
  const columns = Math.floor(right * cellsPerPixel) - firstColumn + 1
  const rows = Math.floor(bottom * cellsPerPixel) - firstRow + 1
  const search = ++grid.search
  if (foundIn[item] === 0) grid.items[grid.itemCount++] = item
  foundIn[item] = search

  if (!(columns * rows <= grid.giantCells)) {
    if (!grid.giants.includes(item)) grid.giants.push(item)
    return searchList(grid, item, grid.items, grid.itemCount, 0)
  }
  if (grid.linksEnd + 2 * grid.giantCells > grid.links.length) {
    grid.links = lengthen(grid.links, grid.linksEnd + (grid.linksEnd >> 1) + 2 * grid.giantCells)
  }
  const { links } = grid
  const mask = cells.length - 1
  let linksEnd = grid.linksEnd
  let count = 0
  let rowStart = (firstColumn + Math.imul(firstRow, rowStride)) & mask
  for (let row = rows | 0; row > 0; row--, rowStart += rowStride) {
    for (let column = (columns | 0) - 1; column >= 0; column--) {
      const cell = (rowStart + column) & mask
      let filed = 0
      for (let link = cells[cell]; link !== 0; link = links[link + 1]) {
        const other = links[link]
        const at = other * 4
        filed |= +(other === item)
        // Four comparisons without a branch: which one fails cannot be predicted.
        const overlaps =
          +(bounds[at] <= right) &
          +(bounds[at + 1] <= bottom) &
          +(bounds[at + 2] >= left) &
          +(bounds[at + 3] >= top)
        if (overlaps === 0 || foundIn[other] === search) continue
        foundIn[other] = search
        found[count++] = other
      }
      if (filed) continue
      links[linksEnd] = item
      links[linksEnd + 1] = cells[cell]
      cells[cell] = linksEnd
      linksEnd += 2
    }
  }
  grid.linksEnd = linksEnd
  return grid.giants.length ? searchList(grid, item, grid.giants, grid.giants.length, count) : count
}
