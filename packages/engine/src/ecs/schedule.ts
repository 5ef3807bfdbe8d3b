import { checkRetiredColumns, fitColumns } from './capacity.ts'
import { releaseHeldSlots } from './entities.ts'
import { BETWEEN_TICKS } from './running.ts'
import type { System, World } from './world.ts'

/** Runs one tick's systems in order, and then frees the slots of what they removed. */
export function runSystems(world: World, systems: readonly System[]): void {
  checkRetiredColumns(world)
  try {
    for (let index = 0; index < systems.length; index++) {
      fitColumns(world)
      const retiredBefore = world.retired.length
      world.running = index
      world.log.runCount++
      systems[index](world)
      if (world.retired.length > retiredBefore) checkRetiredColumns(world)
    }
  } finally {
    world.running = BETWEEN_TICKS
  }
  releaseHeldSlots(world)
  fitColumns(world)
}
