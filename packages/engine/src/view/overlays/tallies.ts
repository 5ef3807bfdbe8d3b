// Sums the damage that each entity takes without a break. It costs the same for each hurt, however many.
import { slotBits } from '../../ecs/handle.ts'
import { toTicks } from '../../ecs/time.ts'
import { createTable, reserveRows, type Table } from '../../math/table.ts'
import type { Entity } from '../../schema/entity.ts'

/** By slot: whose sum it is, the sum, and the ticks of its first and its latest hurt. */
export type Tallies = Table<'entity' | 'total', 'firstTick' | 'lastTick'>

/** A hurt within so many seconds of the last adds to it. */
export const HOLD_SECONDS = 0.25

export function createTallies(): Tallies {
  return createTable(['entity', 'total'], ['firstTick', 'lastTick'])
}

export function addHurt(
  tallies: Tallies,
  hurt: { readonly entity: Entity; readonly amount: number },
  tick: number,
): void {
  const slot = slotBits(hurt.entity)
  reserveRows(tallies, slot + 1)
  const gap = tick - tallies.lastTick[slot]
  // The gap is below 0 after a rewind.
  if (tallies.entity[slot] !== hurt.entity || gap < 0 || gap > toTicks(HOLD_SECONDS)) {
    tallies.entity[slot] = hurt.entity
    tallies.total[slot] = 0
    tallies.firstTick[slot] = tick
  }
  tallies.total[slot] += hurt.amount
  tallies.lastTick[slot] = tick
}
