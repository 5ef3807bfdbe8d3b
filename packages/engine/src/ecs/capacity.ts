// How long the columns are. It follows from the world's state alone, and changes between systems, so
// a system can keep its columns while it spawns. One that spawns past the headroom gets new columns,
// and a write to the old ones is an error, where it would otherwise be lost.

import { resize } from '../math/table.ts'
import { quote } from '../schema/faults.ts'
import type { Column } from '../schema/field-types.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import { SLOT_COUNT } from './handle.ts'
import type { World } from './world.ts'

/** Columns have room for at least this many more entities, or a quarter as many again. */
const LEAST_HEADROOM = 1024

/** A column that was replaced, and a copy of what it held at that moment. */
export interface RetiredColumn {
  readonly name: string
  readonly column: Column
  readonly contents: Column
}

export function capacityFor(end: number, headroom = 0): number {
  const wanted = Math.min(SLOT_COUNT, end + Math.max(headroom, LEAST_HEADROOM, end >> 2))
  let capacity = 2 * LEAST_HEADROOM
  while (capacity < wanted) capacity *= 2
  return capacity
}

function resizeColumns(world: World, capacity: number): void {
  const { slots } = world
  if (capacity === slots.capacity) return
  slots.capacity = capacity
  slots.use = resize(slots.use, capacity)
  slots.parked = resize(slots.parked, capacity)
  slots.generation = resize(slots.generation, capacity)
  for (const [component, stored] of world.columnSets) {
    stored.present = resize(stored.present, capacity)
    for (const [key, column] of Object.entries(stored.columns)) {
      // A plain list grows by itself.
      if (Array.isArray(column)) continue
      stored.columns[key] = resize(column, capacity)
      world.retired.push({ name: `${component.name}.${key}`, column, contents: column.slice() })
    }
    stored.arrays = Object.values(stored.columns)
  }
}

/** Gives the columns the length that suits the slots below `end`. */
export function fitColumns(world: World, end = world.slots.end): void {
  resizeColumns(world, capacityFor(end))
}

/** `reserve`, for a count that is known to be sound. */
export function makeRoom(world: World, count: number): void {
  if (world.slots.end + count > world.slots.capacity)
    resizeColumns(world, capacityFor(world.slots.end, count))
}

/** Makes room for this many spawns, so that columns fetched after this call stay valid through them. */
export function reserve(world: World, count: number): void {
  if (!(count >= 0)) throw new Error(`Expected a number of entities, got ${quote(count)}.`)
  makeRoom(world, count)
}

/** Throws if a column was written to after it was replaced. Each is looked at once. */
export function checkRetiredColumns(world: World): void {
  if (world.retired.length === 0) return
  const written = world.retired
    .splice(0)
    .find(({ column, contents }) => column.some((value, slot) => !Object.is(value, contents[slot])))
  if (!written) return
  const remedy = IS_PRODUCTION
    ? ''
    : ` Fetch columns again after a step, and call reserve(world, count) before fetching them to spawn more than ${LEAST_HEADROOM}.`
  throw new Error(
    `A write to ${written.name} went to a column that the world had outgrown.${remedy}`,
  )
}
