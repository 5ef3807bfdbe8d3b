// Where a run stands, which every world has.

import { defineResource, resource } from '../ecs/resource.ts'
import { TICKS_PER_SECOND } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import type { Random } from '../math/random.ts'
import { field } from '../schema/field.ts'
import type { Values } from '../schema/field-types.ts'

/** The field of play, from (0, 0) to (width, height). */
export const Arena = defineResource('arena', {
  width: field.float(Infinity, { above: 0 }),
  height: field.float(Infinity, { above: 0 }),
})

/** Where the run stands. */
export const Run = defineResource(
  'run',
  {
    seed: field.float(),
    random: field.record({ state: field.int() }),
    tick: field.int(),
    level: field.int(),
    levelTick: field.int(),
    /** How many levels have begun, counting repeats. */
    levelsBegun: field.int(),
    /** The level that starts when this tick ends, or -1. */
    nextLevel: field.int(-1),
    /** How many answers the run is waiting for one of, or 0 if it is not. */
    awaited: field.int(),
    outcome: field.enum(['playing', 'won', 'lost']),
    reason: field.text(),
  },
  { scope: 'run' },
)

/** The run's own random stream, for a game's systems and effects. */
export function random(world: World): Random {
  return resource(world, Run).random
}

/** Seconds since the level began. */
export function levelTime(world: World): number {
  return resource(world, Run).levelTick / TICKS_PER_SECOND
}

/** Ends the run with this tick. The first call stands. */
export function endRun(world: World, outcome: 'won' | 'lost', reason = ''): void {
  const run = resource(world, Run)
  if (run.outcome !== 'playing') return
  run.outcome = outcome
  run.reason = reason
}

/** Stops the run after this tick, until the input has one of so many answers. 0 lets it go on. */
export function awaitAnswer(world: World, options: number): void {
  resource(world, Run).awaited = options
}

/** The run's seed and its clocks, for a mechanic to read. */
export function runOf(world: World): Readonly<Values<typeof Run.fields>> {
  return resource(world, Run)
}
