// Scenery is most of a large world, and nothing moves it. So it is parked: the loops over all
// entities pass it by until something is written to it. That is a cache, and changes no result.

import { contextOf } from './bitecs-access.ts'
import { borrowColumns, revisionOf } from './columns.ts'
import { Position, Velocity } from './core.ts'
import { ALWAYS_PRESENT } from './spawn.ts'
import type { World } from './world.ts'

/** A column that holds 1 at each parked slot. Whoever moves a parked entity by borrowed columns sets it to 0. */
export function parkedSlots(world: World): Uint8Array {
  const { parked } = world.slots
  // A game that keeps these columns may write to any slot at any time.
  const isKept = Number.isNaN(revisionOf(world, Position) + revisionOf(world, Velocity))
  return isKept ? parked.fill(0) : parked
}

/** Whether so much has been parked that a hot loop gains by passing it by. */
export function isMuchParked({ slots }: World): boolean {
  return 4 * slots.timesParked > slots.end
}

/** Parks an entity if it is at rest, and has only one component besides those that all have. */
export function park(world: World, slot: number): void {
  const { x, y } = borrowColumns(world, Velocity)
  const isBare = contextOf(world).entityComponents.get(slot)?.size === ALWAYS_PRESENT.length + 1
  if (!isBare || x[slot] !== 0 || y[slot] !== 0) return
  world.slots.parked[slot] = 1
  world.slots.timesParked++
}
