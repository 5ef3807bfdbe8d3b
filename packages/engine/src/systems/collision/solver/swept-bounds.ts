// Puts colliders' courses in the grid, with ghosts for those that wrap.

import { reserveRows } from '../../../math/table.ts'
import { reserveItems } from '../broad-phase/grid.ts'
import { SKIN } from '../shapes/shapes.ts'
import type { Scene } from './solver.ts'

/** A collider many times the arena's size gets no more ghosts along an axis than this. */
export const MOST_WRAPS = 8

/** Gives the queued colliders bounds that cover the rest of their courses. */
export function boundQueued({ shapes, grid, progress }: Scene): void {
  const { x, y, dx, dy, reachX, reachY } = shapes
  const { bounds, queue, queued } = grid
  const { since } = progress
  const skin = SKIN
  for (let i = 0; i < queued; i++) {
    const slot = queue[i]
    const halfLeft = (1 - since[slot]) * 0.5
    const middleX = x[slot] + dx[slot] * (1 - halfLeft)
    const middleY = y[slot] + dy[slot] * (1 - halfLeft)
    const across = reachX[slot] + Math.abs(dx[slot]) * halfLeft + skin
    const down = reachY[slot] + Math.abs(dy[slot]) * halfLeft + skin
    bounds[slot * 4] = middleX - across
    bounds[slot * 4 + 1] = middleY - down
    bounds[slot * 4 + 2] = middleX + across
    bounds[slot * 4 + 3] = middleY + down
  }
}

/** Queues a ghost of a wrapping collider for each border that its bounds cross. */
export function queueGhosts({ grid, ghosts, from }: Scene, slot: number): void {
  const { width, height, firstGhost } = from
  const at = slot * 4
  const firstColumn = Math.floor(grid.bounds[at] / width)
  const firstRow = Math.floor(grid.bounds[at + 1] / height)
  const columns = Math.min(Math.floor(grid.bounds[at + 2] / width) - firstColumn, MOST_WRAPS) + 1
  const rows = Math.min(Math.floor(grid.bounds[at + 3] / height) - firstRow, MOST_WRAPS) + 1
  for (let i = 0; i < columns * rows; i++) {
    const shiftX = -(firstColumn + (i % columns)) * width
    const shiftY = -(firstRow + Math.floor(i / columns)) * height
    if (shiftX === 0 && shiftY === 0) continue
    const ghost = ghosts.count++
    const item = firstGhost + ghost
    reserveRows(ghosts, ghosts.count)
    reserveItems(grid, item + 1)
    ghosts.slot[ghost] = slot
    ghosts.shiftX[ghost] = shiftX
    ghosts.shiftY[ghost] = shiftY
    for (let side = 0; side < 4; side++) {
      grid.bounds[item * 4 + side] = grid.bounds[at + side] + (side & 1 ? shiftY : shiftX)
    }
    grid.queue[grid.queued++] = item
  }
}

/** Points the probe at the colliders that a pair of the grid's items stand for, the lower slot first. */
export function aimProbe({ probe, ghosts, from, grid }: Scene, pair: number): void {
  const ghost = grid.pairs[pair] - from.firstGhost
  const otherGhost = grid.pairs[pair + 1] - from.firstGhost
  const one = ghost < 0 ? grid.pairs[pair] : ghosts.slot[ghost]
  const two = otherGhost < 0 ? grid.pairs[pair + 1] : ghosts.slot[otherGhost]
  const sign = one < two ? 1 : -1
  probe.a = Math.min(one, two)
  probe.b = Math.max(one, two)
  probe.shiftX = probe.shiftY = 0
  if (ghost >= 0) {
    probe.shiftX += sign * ghosts.shiftX[ghost]
    probe.shiftY += sign * ghosts.shiftY[ghost]
  }
  if (otherGhost >= 0) {
    probe.shiftX -= sign * ghosts.shiftX[otherGhost]
    probe.shiftY -= sign * ghosts.shiftY[otherGhost]
  }
}
