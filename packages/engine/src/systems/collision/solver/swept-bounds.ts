// Gives the broad phase the bounds of colliders' paths, with images across the border for those that wrap.

import { slotBits } from '../../../ecs/handle.ts'
import { reserveRows } from '../../../math/table.ts'
import { type CellIndex, clearIndex, file, search, strokePath } from '../broad-phase/cell-index.ts'
import { reserveItems } from '../broad-phase/grid.ts'
import { measure } from '../narrow-phase/sweep.ts'
import { SKIN } from '../shapes/shapes.ts'
import { isDynamic, wraps } from './contact-filter.ts'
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

/** Searches an index along the path of a collider or of an image. Returns the collider's slot. */
export function searchAlong(
  { images, source, progress, burials }: Solver,
  index: CellIndex,
  item: number,
): number {
  const image = item - source.firstImage
  const slot = image < 0 ? item : images.slot[image]
  const stroke = strokePath(index, slot)
  if (image >= 0) {
    stroke.x += images.shiftX[image]
    stroke.y += images.shiftY[image]
  }
  const burial = progress.burial[slot] - 1
  if (burial >= 0) {
    stroke.reachX += Math.abs(burials.x[burial])
    stroke.reachY += Math.abs(burials.y[burial])
  }
  search(index)
  return slot
}

/** A buried body is also swept from the place that it is coming out to. */
export function widenForBurials({ grid, burials, progress }: Solver): void {
  for (let i = 0; i < grid.queued; i++) {
    const row = progress.burial[grid.queue[i]] - 1
    if (row < 0) continue
    grid.bounds[grid.queue[i] * 4 + (burials.x[row] < 0 ? 0 : 2)] += burials.x[row]
    grid.bounds[grid.queue[i] * 4 + (burials.y[row] < 0 ? 1 : 3)] += burials.y[row]
  }
}

/** The moving solids, filed by their paths when first asked for. */
export function movingSolidsOf(solver: Solver): CellIndex {
  const { movingSolids, moving } = solver
  if (solver.areSolidsFiled) return movingSolids
  solver.areSolidsFiled = true
  clearIndex(movingSolids)
  for (let i = 0; i < moving.count; i++) {
    const slot = moving.slot[i]
    if (!isDynamic(solver, slot) && !solver.source.collider.sensor[slot]) file(movingSolids, slot)
  }
  return movingSolids
}

/** Points the probe at the colliders that two of the grid's items stand for, the lower slot first. */
export function aimProbe({ probe, images, source }: Solver, item: number, other: number): void {
  const image = item - source.firstImage
  const otherImage = other - source.firstImage
  const one = image < 0 ? item : images.slot[image]
  const two = otherImage < 0 ? other : images.slot[otherImage]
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

/** Measures a contact's pair at the probe's time, the short way round if either wraps. */
export function measureContact(solver: Solver, row: number): void {
  const { contacts, probe, shapes, source } = solver
  const a = slotBits(contacts.a[row])
  const b = slotBits(contacts.b[row])
  probe.a = a
  probe.b = b
  probe.shiftX = probe.shiftY = 0
  if (wraps(solver, a) || wraps(solver, b)) {
    const apartX = shapes.x[b] - shapes.x[a] + (shapes.dx[b] - shapes.dx[a]) * probe.time
    const apartY = shapes.y[b] - shapes.y[a] + (shapes.dy[b] - shapes.dy[a]) * probe.time
    probe.shiftX = Math.round(apartX / source.width) * source.width
    probe.shiftY = Math.round(apartY / source.height) * source.height
  }
  measure(probe)
}
