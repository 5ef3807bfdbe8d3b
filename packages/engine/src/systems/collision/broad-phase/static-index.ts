// Colliders that stay put are filed once, and then cost a tick only a look at their positions. It is
// a cache: forgetting a collider changes no result.

import { borrowColumns, presence, revisionOf, watch } from '../../../ecs/columns.ts'
import type { Columns } from '../../../ecs/component.ts'
import { Position } from '../../../ecs/core.ts'
import { slotCount } from '../../../ecs/handle.ts'
import { parkedSlots } from '../../../ecs/parking.ts'
import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import { query } from '../../../ecs/query.ts'
import type { World } from '../../../ecs/world.ts'
import { createTable, reserveRows, type Table } from '../../../math/table.ts'
import type { Column, ObjectColumn } from '../../../schema/field-types.ts'
import { Body, Edges } from '../../movement/components.ts'
import { effectiveCopy } from '../../statuses/effective.ts'
import { Collider, type ColliderColumns, isDisc } from '../shapes/collider.ts'
import type { OutlineHook } from '../shapes/outline.ts'
import { createShape, describeShape, type Shape } from '../shapes/shape.ts'
import {
  clearGrid,
  createGrid,
  Entry,
  findPairs,
  type Grid,
  removeEntries,
  slotAt,
} from './grid.ts'
import { addSweptBounds } from './swept-bounds.ts'

export interface StaticIndex {
  readonly grid: Grid
  /** By slot: its first entry, or 0. */
  readonly filed: Table<never, 'entry'>
  /** By slot, as far as the last that has been filed: where that was. */
  readonly filedAt: Table<'x' | 'y', never>
  /** By slot: the radius of a circle about its entity's position, 0 for no collider, or NaN for any other. */
  discs: Float64Array
  /** A parked collider is always filed. */
  parked: Uint8Array
  /** Collision has looked at the entries before this one. */
  settled: number
  /** Whether a collider has changed since collision last ran. */
  isChanged: boolean
  /** Rises whenever a collider is taken out. */
  version: number
  /** The revision of positions at which every collider on some layers was filed, or NaN; and those, a bit each. */
  completeAt: number
  completeLayers: number
  readonly position: Columns<typeof Position>
  /** The collider columns, with statuses multiplied in. */
  collider: ColliderColumns
  /** Puts a compound in a polygon's place. */
  replaceOutline?: OutlineHook
  /** Says that a compound has nothing within an entry's bounds, which spares the other collider a proxy. */
  isClear?: (slot: number, entries: Int32Array, at: number) => boolean
  /** By slot: the ancestor that an attached collider belongs to. A family never meets itself. It is negative where a body carries a solid. */
  roots?: Int32Array
  /** The slots that were written to, and copies of the columns that can change without that. */
  readonly written: Set<number>
  readonly seen: Map<string, Column | ObjectColumn>
  /** Room to work in. */
  readonly shape: Shape
  readonly asking: Grid
}

export const StaticCache = defineCache<StaticIndex>((world) => ({
  grid: createGrid(),
  filed: createTable([], ['entry']),
  filedAt: createTable(['x', 'y'], []),
  discs: new Float64Array(0),
  parked: parkedSlots(world),
  settled: Entry.Size,
  isChanged: true,
  version: 0,
  completeAt: Number.NaN,
  completeLayers: 0,
  position: borrowColumns(world, Position),
  collider: borrowColumns(world, Collider),
  written: watch(world, [Collider, Body, Edges]),
  seen: new Map(),
  shape: createShape(),
  asking: createGrid(),
}))

function noteRemoval(index: StaticIndex): void {
  index.version++
  index.completeAt = Number.NaN
}

export function clearIndex(index: StaticIndex): void {
  noteRemoval(index)
  index.isChanged = true
  clearGrid(index.grid)
  index.parked.fill(0)
  index.filed.entry.fill(0)
  index.settled = Entry.Size
}

export function unfile(index: StaticIndex, slot: number): void {
  const { entry } = index.filed
  if (entry[slot]) removeEntries(index.grid, entry[slot], slot)
  entry[slot] = index.parked[slot] = 0
  noteRemoval(index)
}

/** Describes a collider as standing where it is now. */
export function shapeOf(index: StaticIndex, slot: number, shape = index.shape): Shape {
  describeShape(shape, index.collider, slot, index.replaceOutline)
  shape.x += index.position.x[slot]
  shape.y += index.position.y[slot]
  return shape
}

/** Files a collider where it is now, unless it is filed there already. */
export function file(index: StaticIndex, slot: number): void {
  const { filed, filedAt, position, grid } = index
  const x = position.x[slot]
  const y = position.y[slot]
  if (filed.entry[slot] !== 0 && filedAt.x[slot] === x && filedAt.y[slot] === y) return
  unfile(index, slot)
  reserveRows(filedAt, slot + 1)
  filedAt.x[slot] = x
  filedAt.y[slot] = y
  filed.entry[slot] = grid.end
  addSweptBounds(grid, shapeOf(index, slot))
}

/** Whether a collider is filed as it was when collision last ran. The border always is. */
export function isSettled({ filed, settled }: StaticIndex, slot: number): boolean {
  return slot < 0 || (settled > Entry.Size && filed.entry[slot] > 0 && filed.entry[slot] < settled)
}

/** A status, or a game that holds the columns, changes a collider without a word. */
function findAltered(world: World, { collider, seen, written }: StaticIndex): void {
  const stored: Record<string, Column | ObjectColumn> = borrowColumns(world, Collider)
  const isHeld = Number.isNaN(revisionOf(world, Collider))
  if (!isHeld && seen.size === 0 && collider === stored) return
  const end = slotCount(world)
  for (const [key, column] of Object.entries<Column | ObjectColumn>(collider)) {
    const before = seen.get(key) ?? (isHeld ? [] : stored[key])
    let isAltered = !seen.has(key)
    for (let slot = 1; before !== column && slot < end; slot++) {
      if (before[slot] === column[slot]) continue
      written.add(slot)
      isAltered = true
    }
    if (!isHeld && column === stored[key]) seen.delete(key)
    else if (isAltered) seen.set(key, column.slice(0, end))
  }
}

function measureDisc(world: World, { discs, collider }: StaticIndex, slot: number): void {
  // A removed entity keeps its values until the tick ends.
  const radius = presence(world, Collider)[slot] && collider.radius[slot]
  discs[slot] = isDisc(collider, slot) ? radius : Number.NaN
}

/** The index, rid of every collider whose components have changed. Positions are left to the caller. */
export function staticIndexOf(world: World): StaticIndex {
  const index = stateOf(world, StaticCache)
  const { grid, written } = index
  const isOutgrown = slotCount(world) > index.filed.capacity
  reserveRows(index.filed, slotCount(world))
  index.collider = effectiveCopy(world, Collider)
  index.parked = parkedSlots(world)
  findAltered(world, index)
  if (index.discs.length < slotCount(world)) {
    index.discs = new Float64Array(index.filed.capacity)
    for (let slot = 1; slot < slotCount(world); slot++) measureDisc(world, index, slot)
  }
  // Starting afresh drops the removed entries, and fits the cells to the rest.
  if (isOutgrown || (grid.filed > Entry.Size && grid.end > grid.crowdedAt)) clearIndex(index)
  if (written.size === 0) return index
  for (const slot of written) {
    unfile(index, slot)
    measureDisc(world, index, slot)
  }
  written.clear()
  index.isChanged = true
  return index
}

/** The index with every collider on some layers filed where it is now, moving or not, for a query. */
export function fullIndexOf(world: World, layers = -1): StaticIndex {
  const index = staticIndexOf(world)
  const revision = revisionOf(world, Position)
  const complete = index.completeAt === revision ? index.completeLayers : 0
  if ((layers & ~complete) === 0) return index
  const slots = query(world, [Collider])
  const { layer } = index.collider
  for (let i = 0; i < slots.length; i++) {
    if (!index.parked[slots[i]] && (layers >>> layer[slots[i]]) & 1) file(index, slots[i])
  }
  index.completeAt = revision
  index.completeLayers = complete | layers
  return index
}

/** The slots of the colliders, static unless another grid is given, that a shape may meet on its path, in no order and maybe twice. */
export function slotsNear(index: StaticIndex, shape: Shape, grid = index.grid): number[] {
  const { asking } = index
  clearGrid(asking)
  addSweptBounds(asking, shape)
  findPairs(grid, asking, Entry.Size)
  const { numbers, end } = grid.found
  const slots: number[] = []
  for (let i = 1; i < end; i += 2) slots.push(slotAt(grid, numbers[i]))
  return slots
}
