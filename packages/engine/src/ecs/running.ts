import type { World } from './world.ts'

/** Stands for the running system's number when none is running. It is after all of them. */
export const BETWEEN_TICKS = 1e9

/** Whether a system is being run by `step`, as against being called alone. */
export function isStepping(world: World): boolean {
  return world.running !== BETWEEN_TICKS
}
