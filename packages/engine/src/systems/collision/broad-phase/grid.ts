// The broad phase. Cells repeat without end, so a body far away costs no more than a near one.
import { resize } from '../../../math/table.ts'

/** Rectangles filed by the cells that they cover. */
export interface Grid {
  cellsPerPixel: number
  /** The first link of each cell, or 0. Its length is a power of two. */
  cells: Int32Array
  rowStride: number
  /** Two numbers a link: an item, and the index of the cell's next link. */
  links: Int32Array
  linksEnd: number
  /** Each item's left, top, right and bottom. */
  bounds: Float64Array
  /** The search in which each item was last met, so that a search pairs it once. 0 if unfiled. */
  metIn: Int32Array
  search: number
  /** Items that cover so many cells that checking them against everything is cheaper. */
  readonly giants: number[]
  giantCells: number
  /** The items that are to be filed next. */
  queue: Int32Array
  queued: number
  /** Two items a pair: those that the last filing found to overlap, the newly filed one first. */
  pairs: Int32Array
  pairsEnd: number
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
    metIn: none,
    search: 0,
    giants: [],
    giantCells: 0,
    queue: none,
    queued: 0,
    pairs: none,
    pairsEnd: 0,
  }
}

/** Makes room for every item below `end`. */
export function reserveItems(grid: Grid, end: number): void {
  if (end <= grid.queue.length) return
  const size = end + (end >> 3) + 16
  grid.bounds = resize(grid.bounds, size * 4)
  grid.metIn = resize(grid.metIn, size)
  grid.queue = resize(grid.queue, size)
}

/** Empties the grid, and sizes it for about this many items. */
export function resetGrid(grid: Grid, count: number, cellSize: number): void {
  let cells = 16
  while (cells < count * 2) cells *= 2
  if (grid.cells.length === cells) grid.cells.fill(0)
  else grid.cells = new Int32Array(cells)
  // An odd stride spreads a tall level over the whole table, as well as a wide one.
  grid.rowStride = Math.floor(Math.sqrt(cells)) | 1
  grid.cellsPerPixel = 1 / cellSize
  grid.giantCells = Math.min(16 + (count >> 1), 1024)
  grid.linksEnd = 2
  grid.metIn.fill(0)
  grid.search = 0
  grid.giants.length = 0
}

function pairIfOverlapping(grid: Grid, item: number, other: number): void {
  const { bounds, pairs } = grid
  const a = item * 4
  const b = other * 4
  if (bounds[a] > bounds[b + 2] || bounds[a + 2] < bounds[b]) return
  if (bounds[a + 1] > bounds[b + 3] || bounds[a + 3] < bounds[b + 1]) return
  pairs[grid.pairsEnd++] = item
  pairs[grid.pairsEnd++] = other
}

function fileGiant(grid: Grid, item: number): void {
  const { giants, metIn } = grid
  if (!giants.includes(item)) giants.push(item)
  metIn[item] = ++grid.search
  for (let other = 0; other < metIn.length; other++) {
    if (metIn[other] !== 0 && other !== item) pairIfOverlapping(grid, item, other)
  }
}

/** Pairs a stretch of the queue with the giants. One that is also in cells may be paired twice. */
function pairWithGiants(grid: Grid, start: number, end: number): void {
  for (let i = 0; i < grid.giants.length; i++) {
    makeRoom(grid)
    for (let at = start; at < end; at++) pairIfOverlapping(grid, grid.queue[at], grid.giants[i])
  }
}

/**
 * Files the queued items from one on, until it comes to a giant or might run out of room. Returns
 * where it stopped. It is the hottest loop of a tick, and calls nothing so that it stays fast.
 */
function fileSmall(grid: Grid, start: number): number {
  const { bounds, cells, links, pairs, metIn, queue, queued } = grid
  const { cellsPerPixel, rowStride, giantCells } = grid
  const mask = cells.length - 1
  const lastLinks = links.length - 2 * giantCells
  const lastPairs = pairs.length - 2 * metIn.length
  let { linksEnd, pairsEnd, search } = grid
  let next = start
  for (; next < queued && linksEnd <= lastLinks && pairsEnd <= lastPairs; next++) {
    const item = queue[next]
    const left = bounds[item * 4]
    const top = bounds[item * 4 + 1]
    const right = bounds[item * 4 + 2]
    const bottom = bounds[item * 4 + 3]
    const most = ((right - left) * cellsPerPixel + 2) * ((bottom - top) * cellsPerPixel + 2)
    if (!(most <= giantCells)) break
    const firstColumn = (left * cellsPerPixel) | 0
    const firstRow = (top * cellsPerPixel) | 0
    const lastColumn = (((right * cellsPerPixel) | 0) - firstColumn) | 0
    const lastRow = (((bottom * cellsPerPixel) | 0) - firstRow) | 0
    const corner = (firstColumn + Math.imul(firstRow, rowStride)) & mask
    metIn[item] = ++search
    // One loop over the cells, not two, and no branch between the four comparisons: the
    // processor cannot predict any of these, and wrong guesses are most of the cost.
    for (let column = 0, row = 0; row <= lastRow; ) {
      const cell = (corner + Math.imul(row, rowStride) + column) & mask
      const rowGoesOn = (column - lastColumn) >> 31
      row += 1 + rowGoesOn
      column = (column + 1) & rowGoesOn
      let filed = 0
      for (let link = cells[cell]; link !== 0; link = links[link + 1]) {
        const other = links[link]
        const at = other << 2
        const overlaps =
          +(bounds[at] <= right) &
          +(bounds[at + 1] <= bottom) &
          +(bounds[at + 2] >= left) &
          +(bounds[at + 3] >= top)
        if (overlaps === 0) continue
        if (other === item) filed = 1
        if (metIn[other] === search) continue
        metIn[other] = search
        pairs[pairsEnd++] = item
        pairs[pairsEnd++] = other
      }
      if (filed) continue
      links[linksEnd] = item
      links[linksEnd + 1] = cells[cell]
      cells[cell] = linksEnd
      linksEnd += 2
    }
  }
  grid.linksEnd = linksEnd
  grid.pairsEnd = pairsEnd
  grid.search = search
  return next
}

/** Makes sure that one more item fits, however many cells it covers and items it overlaps. */
function makeRoom(grid: Grid): void {
  const links = grid.linksEnd + 2 * grid.giantCells
  const pairs = grid.pairsEnd + 2 * grid.metIn.length
  if (links > grid.links.length) grid.links = resize(grid.links, links + (links >> 1))
  if (pairs > grid.pairs.length) grid.pairs = resize(grid.pairs, pairs + (pairs >> 1))
}

/** Where this stops decides the order of pairs, so it must not depend on how much room there was. */
function fileUpToGiant(grid: Grid, start: number): number {
  for (let next = start; ; ) {
    makeRoom(grid)
    const stopped = fileSmall(grid, next)
    if (stopped === next || stopped === grid.queued) return stopped
    next = stopped
  }
}

/**
 * Files the queued items under their `bounds`, and pairs each with the filed ones that it overlaps.
 * An item may be queued again after its bounds change.
 */
export function fileQueued(grid: Grid): void {
  grid.pairsEnd = 0
  for (let next = 0; next < grid.queued; ) {
    const stopped = fileUpToGiant(grid, next)
    if (stopped === next) fileGiant(grid, grid.queue[next])
    else pairWithGiants(grid, next, stopped)
    next = Math.max(stopped, next + 1)
  }
  grid.queued = 0
}
