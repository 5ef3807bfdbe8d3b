// The ranges that hold both for a sound's data and for what its functions return in a run.
import type { World } from '../ecs/world.ts'
import { clamp } from '../math/vector.ts'

interface Range {
  readonly min: number
  readonly max: number
}

export const TEMPO: Range = { min: 1, max: 2000 }
export const VOLUME: Range = { min: 0, max: 100 }
export const PAN: Range = { min: -1, max: 1 }
export const SEMITONES: Range = { min: -120, max: 120 }

export const valueIn = (world: World, value: number | ((world: World) => number)): number =>
  typeof value === 'function' ? value(world) : value

/** A value brought into a range, or the fallback if it is no finite number. */
export function within({ min, max }: Range, value: number | undefined, fallback: number): number {
  return value !== undefined && Number.isFinite(value) ? clamp(value, min, max) : fallback
}
