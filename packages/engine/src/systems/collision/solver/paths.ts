// Sorts the colliders into those that are swept in this tick and those that are at rest.

import type { SlotList } from '../../../ecs/query.ts'
import { reserveRows } from '../../../math/table.ts'
import { isFiled } from '../broad-phase/cell-index.ts'
import { forgetCollider, Rest } from '../broad-phase/still-colliders.ts'
import { ShapeKind } from '../shapes/collider.ts'
import { describeShape } from '../shapes/shapes.ts'
import { ASLEEP, isAsleep, wraps } from './contact-filter.ts'
import { noteLoad, settle, tendSleepers } from './sleep.ts'
import { addSlot, type Solver } from './solver.ts'
import { MOST_WRAPS } from './swept-bounds.ts'

/** A wrapping collider that would go round more often than it has images stops short instead. */
function limitWraps({ shapes, source }: Solver, slot: number): void {
  const laps = Math.max(
    Math.abs(shapes.dx[slot]) / source.width,
    Math.abs(shapes.dy[slot]) / source.height,
  )
  const kept = MOST_WRAPS / 2 / laps
  if (kept >= 1) return
  shapes.dx[slot] *= kept
  shapes.dy[slot] *= kept
  source.position.x[slot] = source.position.fromX[slot] + shapes.dx[slot]
  source.position.y[slot] = source.position.fromY[slot] + shapes.dy[slot]
}

/** Sets each moving collider on the path from where it began the tick to where movement left it. */
export function plotPaths(solver: Solver): void {
  const { shapes } = solver
  const { x, y, dx, dy, reachX, reachY, kind } = shapes
  const { collider, position, width, height } = solver.source
  const { x: toX, y: toY, fromX, fromY } = position
  const { shape, radius, offsetX, offsetY } = collider
  const { slot: slots, count } = solver.moving
  const shortestLap = Math.min(width, height)
  for (let i = 0; i < count; i++) {
    const slot = slots[i]
    if (shape[slot] === ShapeKind.Circle) {
      kind[slot] = ShapeKind.Circle
      reachX[slot] = reachY[slot] = radius[slot]
      x[slot] = fromX[slot] + offsetX[slot]
      y[slot] = fromY[slot] + offsetY[slot]
    } else {
      describeShape(shapes, slot, collider, slot)
      x[slot] += fromX[slot]
      y[slot] += fromY[slot]
    }
    dx[slot] = toX[slot] - fromX[slot]
    dy[slot] = toY[slot] - fromY[slot]
    const travel = Math.abs(dx[slot]) + Math.abs(dy[slot])
    if (travel > shortestLap && wraps(solver, slot)) limitWraps(solver, slot)
  }
}

/** Lists the sleepers, and as moving every other collider that is not where it came to rest. */
function listRestless({ source, still, moving, sleepers }: Solver, slots: SlotList): void {
  const { x, y, fromX, fromY } = source.position
  const { x: restX, y: restY, rest, capacity } = still.filed
  const { calm } = source.body
  reserveRows(moving, slots.length)
  sleepers.count = 0
  const list = moving.slot
  let count = 0
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]
    if (slot < capacity && rest[slot] === Rest.Static) {
      const atX = restX[slot]
      const atY = restY[slot]
      if (x[slot] === atX && y[slot] === atY && fromX[slot] === atX && fromY[slot] === atY) continue
    }
    if (calm[slot] === ASLEEP) addSlot(sleepers, slot)
    else list[count++] = slot
  }
  moving.count = count
}

/** Whether nothing about a collider can change unless it is moved or written to. */
function standsStill({ source }: Solver, slot: number): boolean {
  const { x, y, fromX, fromY } = source.position
  if (source.hasBody[slot] || source.hasEdges[slot]) return false
  return x[slot] === fromX[slot] && y[slot] === fromY[slot]
}

/** Fills the lists of moving and settled colliders, and leaves in the index only those at rest. */
export function sortColliders(solver: Solver, slots: SlotList): void {
  const { moving, still } = solver
  listRestless(solver, slots)
  if (solver.sleepers.count > 0) tendSleepers(solver)
  let kept = 0
  for (let i = 0; i < moving.count; i++) {
    const slot = moving.slot[i]
    if (standsStill(solver, slot)) {
      settle(solver, slot)
      continue
    }
    if (isFiled(still.index, slot)) forgetCollider(still, slot)
    noteLoad(solver, slot)
    moving.slot[kept++] = slot
  }
  moving.count = kept
}

/** From the next tick on, those that settled in this one are passed over. */
export function finishSettling(solver: Solver): void {
  const { settled } = solver
  const { rest } = solver.still.filed
  for (let i = 0; i < settled.count; i++) {
    const slot = settled.slot[i]
    if (rest[slot] === Rest.Settling)
      rest[slot] = isAsleep(solver, slot) ? Rest.Asleep : Rest.Static
  }
}
