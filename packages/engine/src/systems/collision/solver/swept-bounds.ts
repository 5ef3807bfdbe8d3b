// Gives the broad phase the bounds of colliders' paths, with images across the border for those that wrap.

import { reserveRows } from '../../../math/table.ts'
import { reserveItems } from '../broad-phase/grid.ts'
import { SKIN } from '../shapes/shapes.ts'
import type { Solver } from './solver.ts'

/** A collider many times the arena's size gets no more images along an axis than this. */
export const MOST_WRAPS = 8

/** Gives the queued colliders bounds that cover the rest of their paths. */
export function boundQueued({ shapes, grid, progress }: Solver): void {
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

/** Queues an image of a wrapping collider for each border that its bounds cross. */
export function queueImages({ grid, images, source }: Solver, slot: number): void {
  const { width, height, firstImage } = source
  const at = slot * 4
  const firstColumn = Math.floor(grid.bounds[at] / width)
  const firstRow = Math.floor(grid.bounds[at + 1] / height)
  const columns = Math.min(Math.floor(grid.bounds[at + 2] / width) - firstColumn, MOST_WRAPS) + 1
  const rows = Math.min(Math.floor(grid.bounds[at + 3] / height) - firstRow, MOST_WRAPS) + 1
  for (let i = 0; i < columns * rows; i++) {
    const shiftX = -(firstColumn + (i % columns)) * width
    const shiftY = -(firstRow + Math.floor(i / columns)) * height
    if (shiftX === 0 && shiftY === 0) continue
    const image = images.count++
    const item = firstImage + image
    reserveRows(images, images.count)
    reserveItems(grid, item + 1)
    images.slot[image] = slot
    images.shiftX[image] = shiftX
    images.shiftY[image] = shiftY
    for (let side = 0; side < 4; side++) {
      grid.bounds[item * 4 + side] = grid.bounds[at + side] + (side & 1 ? shiftY : shiftX)
    }
    grid.queue[grid.queued++] = item
  }
}

/** Points the probe at the colliders that a pair of the grid's items stand for, the lower slot first. */
export function aimProbe({ probe, images, source, grid }: Solver, pair: number): void {
  const image = grid.pairs[pair] - source.firstImage
  const otherImage = grid.pairs[pair + 1] - source.firstImage
  const one = image < 0 ? grid.pairs[pair] : images.slot[image]
  const two = otherImage < 0 ? grid.pairs[pair + 1] : images.slot[otherImage]
  const sign = one < two ? 1 : -1
  probe.a = Math.min(one, two)
  probe.b = Math.max(one, two)
  probe.shiftX = probe.shiftY = 0
  if (image >= 0) {
    probe.shiftX += sign * images.shiftX[image]
    probe.shiftY += sign * images.shiftY[image]
  }
  if (otherImage >= 0) {
    probe.shiftX -= sign * images.shiftX[otherImage]
    probe.shiftY -= sign * images.shiftY[otherImage]
  }
}
