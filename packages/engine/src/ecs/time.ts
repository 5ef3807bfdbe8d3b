/** The simulation's fixed rate. */
export const TICKS_PER_SECOND = 60

/** The length of a tick, in seconds. */
export const DT: number = 1 / TICKS_PER_SECOND

/** A time in seconds as whole ticks. Any time above zero lasts at least one. */
export function toTicks(seconds: number): number {
  return seconds > 0 ? Math.max(1, Math.round(seconds * TICKS_PER_SECOND)) : 0
}

/** The least `every` of anything that repeats: a thousand times a second. */
export const SHORTEST_INTERVAL = 0.001
