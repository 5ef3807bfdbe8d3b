// Colliders that stay put are described and filed once, and then cost a tick only a look at their
// positions. It is a cache: forgetting a collider changes no result.

import { type ColumnSet, columnSetOf, columns } from '../../../ecs/columns.ts'
import { Position } from '../../../ecs/core.ts'
import { slotCount } from '../../../ecs/handle.ts'
import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import { query } from '../../../ecs/query.ts'
import type { World } from '../../../ecs/world.ts'
import { createTable, reserveRows, type Table } from '../../../math/table.ts'
import type { Column } from '../../../schema/field-types.ts'
import { Body, Edges } from '../../movement/components.ts'
import { effectiveCopy } from '../../statuses/effective.ts'
import { Collider, type ColliderColumns } from '../shapes/collider.ts'
import { outlinesOf } from '../shapes/outline.ts'
import { createShapes, describeShape, type Shapes } from '../shapes/shapes.ts'
import { type CellIndex, clearIndex, createCellIndex, file, unfile } from './cell-index.ts'

/** How far collision may pass over a collider. */
export enum Rest {
  /** It is not filed, or only a query has filed it. */
  None,
  /** It came to rest in this tick, and its contacts are looked at once more. */
  Settling,
  Static,
  Asleep,
}

export interface StillColliders {
  readonly world: World
  /** By slot, for those that move too. Row 0 is spare. */
  readonly shapes: Shapes
  readonly index: CellIndex
  /** By slot: where it was filed, and its `Rest`. */
  readonly filed: Table<'x' | 'y', 'rest'>
  /** The collider columns, with statuses multiplied in. */
  collider: ColliderColumns
  /** Rises whenever a collider is found to have changed. */
  changes: number
  restores: number
  /** What `changes` and the fetches of positions added up to when everything was last filed. */
  completeAt: number
  /** Copies of the collider columns that can change without a word, as they were last seen. */
  readonly seen: Map<string, Column>
  wasLent: boolean
}

/** A write to one of these may change how a collider meets others. */
const WATCHED = [Collider, Body, Edges]

export const StillCache = defineCache<StillColliders>((world) => {
  const shapes = createShapes(outlinesOf(world.blueprint.names))
  for (const component of WATCHED) columnSetOf(world, component).changed = new Set()
  return {
    world,
    shapes,
    index: createCellIndex(shapes),
    filed: createTable(['x', 'y'], ['rest']),
    collider: columns(world, Collider),
    changes: 0,
    restores: -1,
    completeAt: -1,
    seen: new Map(),
    wasLent: false,
  }
})

export function forgetCollider(still: StillColliders, slot: number): void {
  still.changes++
  if (slot >= still.filed.capacity) return
  still.filed.rest[slot] = Rest.None
  unfile(still.index, slot)
}

/** Describes and files a collider as standing where it is now. */
export function fileCollider(still: StillColliders, slot: number, rest: Rest): void {
  const { shapes, filed } = still
  const { x, y } = columnSetOf(still.world, Position).columns
  reserveRows(filed, slot + 1)
  describeShape(shapes, slot, still.collider, slot)
  filed.x[slot] = x[slot]
  filed.y[slot] = y[slot]
  shapes.x[slot] += x[slot]
  shapes.y[slot] += y[slot]
  shapes.dx[slot] = shapes.dy[slot] = 0
  filed.rest[slot] = rest
  file(still.index, slot)
}

/** A status, or a game that holds the columns, changes a collider without a word. */
function forgetAltered(still: StillColliders, stored: ColumnSet): void {
  const end = slotCount(still.world)
  for (const [key, column] of Object.entries<Column>(still.collider)) {
    const before = still.seen.get(key) ?? stored.columns[key]
    const { changes } = still
    for (let slot = 0; before !== column && slot < end; slot++) {
      if (before[slot] !== column[slot]) forgetCollider(still, slot)
    }
    if (!stored.isLent && column === stored.columns[key]) still.seen.delete(key)
    else if (changes !== still.changes || !still.seen.has(key))
      still.seen.set(key, column.slice(0, end))
  }
}

/** The cache, rid of every collider whose components have changed. Positions are left to the caller. */
export function stillCollidersOf(world: World): StillColliders {
  const still = stateOf(world, StillCache)
  reserveRows(still.shapes, slotCount(world))
  const stored = columnSetOf(world, Collider)
  if (still.restores !== world.slots.restores || still.wasLent !== stored.isLent) {
    still.wasLent = stored.isLent
    still.restores = world.slots.restores
    still.changes++
    still.filed.rest.fill(Rest.None)
    clearIndex(still.index)
  }
  for (const component of WATCHED) {
    const { changed } = columnSetOf(world, component)
    if (!changed?.size) continue
    for (const slot of changed) forgetCollider(still, slot)
    changed.clear()
  }
  still.collider = effectiveCopy(world, Collider)
  if (stored.isLent || still.seen.size > 0 || still.collider !== stored.columns) {
    forgetAltered(still, stored)
  }
  return still
}

/** The cache with every collider filed where it is now, moving or not, for a query. */
export function allCollidersOf(world: World): StillColliders {
  const still = stillCollidersOf(world)
  const position = columnSetOf(world, Position)
  if (!position.isLent && still.completeAt === still.changes + position.fetches) return still
  const { x, y } = position.columns
  const slots = query(world, [Collider])
  reserveRows(still.filed, slotCount(world))
  reserveRows(still.index.items, slotCount(world))
  const { x: filedX, y: filedY } = still.filed
  const { filing } = still.index.items
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]
    const isCurrent = filing[slot] !== 0 && filedX[slot] === x[slot] && filedY[slot] === y[slot]
    if (!isCurrent) fileCollider(still, slot, Rest.None)
  }
  still.completeAt = still.changes + position.fetches
  return still
}
