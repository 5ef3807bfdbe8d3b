import { withRoom } from '../math/table.ts'
import type { ColumnSet } from './columns.ts'
import { defineMemo } from './private-state.ts'
import type { SlotList } from './query.ts'
import type { World } from './world.ts'

const lastSeenOf = defineMemo((_, _stored: ColumnSet) => ({
  version: 0,
  room: new Int32Array(0),
  slots: new Int32Array(0),
}))

/**
 * The slots that have a component, for a snapshot, which goes through them all. A query for each would
 * stay with bitECS, and slow every later spawn and removal. The list is good until the next call.
 */
export function membersOf(world: World, stored: ColumnSet): SlotList {
  const seen = lastSeenOf(world, stored)
  if (seen.version === stored.version) return seen.slots
  const { present, count } = stored
  seen.room = withRoom(seen.room, count)
  const slots = seen.room.subarray(0, count)
  for (let slot = 1, found = 0; found < count; slot++) {
    slots[found] = slot
    found += present[slot]
  }
  seen.version = stored.version
  seen.slots = slots
  return slots
}
