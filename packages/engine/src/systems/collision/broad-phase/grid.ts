// The broad phase. Cells repeat without end, so a body far away costs no more than a near one.
import { withRoom } from '../../../math/table.ts'

/**
 * Bounds are whole numbers of these to a pixel, and lie within `FURTHEST` of 0. Rounding and clamping
 * keep numbers in order, so they can only add overlaps.
 */
export const UNITS = 8
export const FURTHEST = 1 << 28

/** The left of an entry that was removed, which is past every right. */
const REMOVED = 1 << 29

/** The numbers of one entry: a rectangle that stands for a collider, or for a part or an image of one. */
export enum Entry {
  Left,
  Top,
  Right,
  Bottom,
  Size,
}

/** A copy of a collider, some widths and heights of the arena away from it. */
export interface Image {
  readonly slot: number
  readonly lapsX: number
  readonly lapsY: number
  readonly width: number
  readonly height: number
}

/** Whether a cell is in an entry's first column or row. A pair that shares several counts where it has both. */
enum First {
  Column = 1,
  Row = 2,
  Both = 3,
}

/** A list of whole numbers, two an item. */
export interface Pairs {
  numbers: Int32Array
  end: number
}

/** Entries, each known by the index of its first number, filed by the cells that they cover. */
export interface Grid {
  /** Index 0 stands for no entry. */
  entries: Int32Array
  end: number
  /** For each entry, its collider's slot; or for an image, -1 less its place among `images`. */
  owners: Int32Array
  images: Image[]
  /** Entries from here on are not yet in cells. */
  filed: number
  /** A cell is two to the power of this many units wide. */
  shift: number
  /** How many cells there are. It is a power of two. */
  cellCount: number
  /** The `end` past which the cells have too many entries. */
  crowdedAt: number
  /**
   * First, each cell's first link, or 0. Then the links: an entry with its `First` bits, and the index
   * of the chain's next link. They share an array, since V8 checks each that a loop uses in every turn.
   */
  readonly links: Pairs
  /** The first link of the chain of entries that cover too many cells to be filed in them. */
  giants: number
  /** Each is an entry that asks, with its `First` bits, and how far it has got along a chain. */
  readonly walks: Pairs
  /** What the last search found: an entry that asked, and one of these that it overlaps. Some come twice. */
  readonly found: Pairs
}

const createPairs = (): Pairs => ({ numbers: new Int32Array(0), end: 0 })

export function createGrid(): Grid {
  return {
    entries: new Int32Array(Entry.Size),
    end: Entry.Size,
    owners: new Int32Array(1),
    images: [],
    filed: Entry.Size,
    shift: 0,
    cellCount: 0,
    crowdedAt: 0,
    links: createPairs(),
    giants: 0,
    walks: createPairs(),
    found: createPairs(),
  }
}

export function clearGrid(grid: Grid): void {
  grid.end = grid.filed = Entry.Size
  grid.images = []
}

/** Makes room for this many more entries. */
export function reserveEntries(grid: Grid, count: number): Int32Array {
  grid.entries = withRoom(grid.entries, grid.end + count * Entry.Size)
  grid.owners = withRoom(grid.owners, grid.end / Entry.Size + count)
  return grid.entries
}

/** The image that an entry stands for, if it is not the collider itself. */
export function imageAt({ owners, images }: Grid, at: number): Image | undefined {
  const owner = owners[at / Entry.Size]
  return owner < 0 ? images[~owner] : undefined
}

/** The slot of the collider that an entry stands for. */
export function slotAt(grid: Grid, at: number): number {
  return imageAt(grid, at)?.slot ?? grid.owners[at / Entry.Size]
}

/** Removes a collider's entries, given the first. */
export function removeEntries(grid: Grid, first: number, slot: number): void {
  for (let at = first; at < grid.end && slotAt(grid, at) === slot; at += Entry.Size) {
    grid.entries[at + Entry.Left] = REMOVED
  }
}

const SAMPLES = 16
const LEAST_CELL = 8 * UNITS
const MOST_CELLS = 1024
/** Even a few entries are spread over a screenful of cells, or each would share its cells with all. */
const FEWEST_CELLS = 128
/** Cells are crowded once their entries have doubled, and grown by this many more. */
const SPARE_ENTRIES = 16

/** Empties the cells, and makes them about twice a typical entry. A sample's geometric mean ignores odd giants. */
function resetCells(grid: Grid): void {
  const { entries, links } = grid
  const count = grid.end / Entry.Size - 1
  let zeros = 0
  for (let i = 0; i < SAMPLES; i++) {
    const at = Entry.Size * Math.floor(1 + ((i + 0.5) * count) / SAMPLES)
    const size =
      entries[at + Entry.Right] - entries[at] + entries[at + Entry.Bottom] - entries[at + Entry.Top]
    zeros += Math.clz32(1.5 * Math.max(size, LEAST_CELL))
  }
  grid.shift = 31 - Math.round(zeros / SAMPLES)
  links.end = grid.cellCount = 2 << (31 - Math.clz32(1.25 * count + FEWEST_CELLS))
  grid.crowdedAt = 2 * grid.end + SPARE_ENTRIES * Entry.Size
  links.numbers = withRoom(links.numbers, links.end).fill(0, 0, links.end)
  grid.giants = 0
}

/** How many cells apart the rows are. An odd stride spreads a tall level over the whole table, as well as a wide one. */
export const rowStrideOf = (mask: number): number => Math.sqrt(mask) | 1

/** The most numbers that one entry adds to the links. A batch of entries ends once it has added as many. */
const LINK_ROOM = 2 * MOST_CELLS

/**
 * Starts each entry, from one on, on a walk down the chain of each cell that it covers, and files it if
 * it is the grid's next. It stops after a batch, whose walks the processor's nearest cache can hold, and
 * returns where.
 */
function startWalks(grid: Grid, asking: Grid, from: number, isFiling: boolean): number {
  const { cellCount, shift } = grid
  const { entries, end } = asking
  const links = grid.links.numbers
  let walks = grid.walks.numbers
  let { giants } = grid
  let linksEnd = grid.links.end
  let walksEnd = 0
  const mask = cellCount - 1
  const rowStride = rowStrideOf(mask)
  const mostCells = Math.min(16 + (mask >> 2), MOST_CELLS)
  const linksFull = linksEnd + LINK_ROOM
  let at = from
  for (; at < end && linksEnd < linksFull && walksEnd < LINK_ROOM; at += Entry.Size) {
    const left = entries[at] >> shift
    const top = entries[at | Entry.Top] >> shift
    const lastColumn = (entries[at | Entry.Right] >> shift) - left
    const lastRow = (entries[at | Entry.Bottom] >> shift) - top
    if (lastColumn < 0) continue
    if (giants !== 0) {
      walks[walksEnd++] = at | First.Both
      walks[walksEnd++] = giants
    }
    if (lastColumn + lastRow > mostCells || (lastColumn + 1) * (lastRow + 1) > mostCells) {
      // It goes down every chain, and meets each entry in that one's first cell.
      walks = grid.walks.numbers = withRoom(walks, walksEnd + 2 * cellCount)
      for (let cell = 0; cell <= mask; cell++) {
        walks[walksEnd] = at
        walks[walksEnd + 1] = links[cell]
        if (links[cell] !== 0) walksEnd += 2
      }
      if (!isFiling) continue
      links[linksEnd++] = at
      links[linksEnd++] = giants
      giants = linksEnd - 2
      continue
    }
    for (let column = 0, row = 0; row <= lastRow; ) {
      const cell = (left + column + Math.imul(top + row, rowStride)) & mask
      const tagged = at | ((column - 1) >>> 31) | (((row - 1) >>> 31) << 1)
      const first = links[cell]
      const rowGoesOn = (column - lastColumn) >> 31
      row += 1 + rowGoesOn
      column = (column + 1) & rowGoesOn
      walks[walksEnd] = tagged
      walks[walksEnd + 1] = first
      walksEnd += ((0 - first) >> 31) & 2
      if (!isFiling) continue
      links[linksEnd] = tagged
      links[linksEnd + 1] = first
      links[cell] = linksEnd
      linksEnd += 2
    }
  }
  grid.giants = giants
  grid.links.end = linksEnd
  grid.walks.end = walksEnd
  return at
}

/** Takes every walk one link on, and notes the overlaps. Each write is kept or not by how far its list grows. */
function advanceWalks(grid: Grid, wanted: Int32Array): void {
  const { entries } = grid
  const links = grid.links.numbers
  const { numbers: walks, end } = grid.walks
  const found = grid.found.numbers
  let foundEnd = grid.found.end
  let walksEnd = 0
  for (let i = 0; i < end; i += 2) {
    const tagged = walks[i]
    const link = walks[i + 1]
    const met = links[link]
    const next = links[link + 1]
    const at = tagged & ~First.Both
    const other = met & ~First.Both
    const signs =
      (wanted[at | Entry.Right] - entries[other]) |
      (wanted[at | Entry.Bottom] - entries[other | Entry.Top]) |
      (entries[other | Entry.Right] - wanted[at]) |
      (entries[other | Entry.Bottom] - wanted[at | Entry.Top]) |
      (((tagged | met) & First.Both) - First.Both)
    walks[walksEnd] = tagged
    walks[walksEnd + 1] = next
    walksEnd += ((0 - next) >> 31) & 2
    found[foundEnd] = at
    found[foundEnd + 1] = other
    foundEnd += ~(signs >> 31) & 2
  }
  grid.found.end = foundEnd
  grid.walks.end = walksEnd
}

/**
 * Searches with the entries of a grid from one on, unless that finds more pairs than a limit. Its two
 * loops are the hottest of a tick. They work by arithmetic where they can, since the processor cannot
 * predict their branches, and wrong guesses would be most of the cost.
 */
function search(grid: Grid, asking: Grid, from: number, mostPairs: number): boolean {
  const { links, walks, found } = grid
  const isFiling = asking === grid && from === grid.filed
  found.end = 0
  walks.numbers = withRoom(walks.numbers, 2 * LINK_ROOM + 2)
  for (let at = from; at < asking.end; ) {
    links.numbers = withRoom(links.numbers, links.end + 2 * LINK_ROOM)
    at = startWalks(grid, asking, at, isFiling)
    while (walks.end > 0 && found.end < 2 * mostPairs) {
      found.numbers = withRoom(found.numbers, found.end + walks.end)
      advanceWalks(grid, asking.entries)
    }
  }
  return found.end < 2 * mostPairs
}

/**
 * Files the entries that were added, and pairs each with the earlier ones that it overlaps. Says
 * whether they were within a limit, past which it gives up. With a limit of 0 it looks for none.
 */
export function fileEntries(grid: Grid, mostPairs: number): boolean {
  if (grid.filed === Entry.Size && grid.end > Entry.Size) resetCells(grid)
  const isWithin = search(grid, grid, grid.filed, mostPairs)
  grid.filed = grid.end
  return isWithin
}

/** Pairs the entries of any grid, from one on, with those of this one that they overlap. */
export function findPairs(grid: Grid, asking: Grid, from: number): void {
  fileEntries(grid, 0)
  if (grid.end > Entry.Size) search(grid, asking, from, Infinity)
}

/** Files copies of another grid's entries, and pairs them with nothing. That grid must have no images. */
export function fileCopies(grid: Grid, other: Grid): void {
  const entries = reserveEntries(grid, other.end / Entry.Size)
  for (let at: number = Entry.Size; at < other.end; at++) {
    grid.owners[grid.end >> 2] = other.owners[at >> 2]
    entries[grid.end++] = other.entries[at]
  }
  fileEntries(grid, 0)
}
