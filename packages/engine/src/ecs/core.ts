// What every entity and every world has.
import type { Random } from '../math/random.ts'
import { field } from '../schema/field.ts'
import { columns } from './columns.ts'
import { defineComponent } from './component.ts'
import { defineResource, resource } from './resource.ts'
import { TICKS_PER_SECOND } from './time.ts'
import type { World } from './world.ts'

/** The centre, in pixels. Setting it is a teleport: nothing on the way is touched. */
export const Position = defineComponent(
  'position',
  { x: field.float(), y: field.float() },
  {
    // Where this tick's move began.
    hidden: { fromX: field.float(), fromY: field.float() },
    afterWrite: forgetPath,
  },
)

function forgetPath(world: World, slot: number): void {
  const position = columns(world, Position)
  position.fromX[slot] = position.x[slot]
  position.fromY[slot] = position.y[slot]
}

/** Pixels a second. */
export const Velocity = defineComponent('velocity', { x: field.float(), y: field.float() })

/** How fast time passes for an entity's motion: 0.5 is slow motion and 0 is frozen. */
export const Pace = defineComponent(
  'pace',
  { rate: field.float(1, { min: 0 }) },
  { shorthand: 'rate' },
)

/** Marks an entity that belongs to the run, and so outlives a change of level. */
export const Keep = defineComponent('keep', { kept: field.boolean(true) }, { shorthand: 'kept' })

/** What an entity was made from, and where and how fast it started. */
export const Origin = defineComponent('origin', {
  prefab: field.name('prefab'),
  x: field.float(),
  y: field.float(),
  velocityX: field.float(),
  velocityY: field.float(),
})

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
