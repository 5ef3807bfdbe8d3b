import { carve } from '../math/table.ts'
import { slotCount } from './handle.ts'
import type { World } from './world.ts'

/** A column's numbers as they are now, up to the last slot in use. It is cheap enough for every tick. */
export function copyColumn(world: World, column: ArrayLike<number>): Float64Array {
  const end = slotCount(world)
  const copy = carve(Float64Array, end)
  for (let slot = 0; slot < end; slot++) copy[slot] = column[slot]
  return copy
}
