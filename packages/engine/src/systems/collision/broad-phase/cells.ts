// Looks straight into a grid's cells, which for one small question is quicker than pairing.

import { clamp } from '../../../math/vector.ts'
import { Entry, FURTHEST, type Grid, rowStrideOf, slotAt, UNITS } from './grid.ts'

const toUnits = (pixels: number): number => clamp(pixels * UNITS, -FURTHEST, FURTHEST) | 0

/** The width of a cell, in pixels. */
export const cellSizeOf = ({ shift }: Grid): number => (1 << shift) / UNITS

/** Whether an entry is in the cells, stands for a slot, and covers a point. */
export function covers(grid: Grid, at: number, slot: number, x: number, y: number): boolean {
  const { entries, owners, filed } = grid
  return (
    at < filed &&
    owners[at / Entry.Size] === slot &&
    entries[at + Entry.Left] <= toUnits(x) &&
    entries[at + Entry.Top] <= toUnits(y) &&
    entries[at + Entry.Right] >= toUnits(x) &&
    entries[at + Entry.Bottom] >= toUnits(y)
  )
}

/** A square about a point. */
export interface Square {
  readonly x: number
  readonly y: number
  readonly reach: number
}

/** Adds a chain's marked slots to a list, and returns its length. */
function gatherChain(grid: Grid, first: number, marks: Uint8Array, found: number[]): number {
  const links = grid.links.numbers
  let length = 0
  for (let link = first; link !== 0; link = links[link + 1], length++) {
    const slot = slotAt(grid, links[link] & -Entry.Size)
    if (marks[slot]) found.push(slot)
  }
  return length
}

/**
 * Lists the marked slots whose entries may reach into a square, maybe twice. It returns how many cells
 * and entries it looked at, and stops once that is over a budget.
 */
export function gather(
  grid: Grid,
  { x, y, reach }: Square,
  marks: Uint8Array,
  found: number[],
  budget: number,
): number {
  const { shift } = grid
  const mask = grid.cellCount - 1
  const rowStride = rowStrideOf(mask)
  // A unit more on each side makes up for rounding.
  const left = (toUnits(x - reach) - 1) >> shift
  const right = (toUnits(x + reach) + 1) >> shift
  const bottom = (toUnits(y + reach) + 1) >> shift
  let looks = gatherChain(grid, grid.giants, marks, found)
  for (let row = (toUnits(y - reach) - 1) >> shift; row <= bottom && looks <= budget; row++) {
    for (let column = left; column <= right && looks <= budget; column++) {
      const first = grid.links.numbers[(column + Math.imul(row, rowStride)) & mask]
      looks += 1 + gatherChain(grid, first, marks, found)
    }
  }
  return looks
}
