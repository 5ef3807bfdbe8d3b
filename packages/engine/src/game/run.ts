// Where a run stands, which every world has.

import { defineResource, refusePlayer, resource } from '../ecs/resource.ts'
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

/** How a run ends, for one player or for all. */
export type Outcome = 'won' | 'lost' | 'draw'

const VERDICT = { outcome: field.enum(['playing', 'won', 'lost', 'draw']), reason: field.text() }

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
    /** The player who is to answer. */
    asked: field.int(),
    /** The players who are still in the run. */
    players: field.list(field.int()),
    /** What has become of each player apart from the others. */
    verdicts: field.list(field.record(VERDICT)),
    ...VERDICT,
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

/** What has become of one player apart from the others. Throws if the run has no such player. */
export function verdictOf(world: World, player: number): Values<typeof VERDICT> {
  return resource(world, Run).verdicts[player] ?? refusePlayer(player)
}

/** Ends the run with this tick, for everyone or for one player. The first call stands. */
export function endRun(world: World, outcome: Outcome, reason = '', player?: number): void {
  const run = resource(world, Run)
  const isPersonal = outcome === 'lost' || (outcome === 'won' && !world.blueprint.players.together)
  const isApart = player !== undefined && isPersonal && run.verdicts.length > 1
  const verdict = isApart ? verdictOf(world, player) : run
  const isWon = !isApart && run.verdicts.some((each) => each.outcome === 'won')
  if (run.outcome === 'playing' && verdict.outcome === 'playing' && !isWon)
    Object.assign(verdict, { outcome, reason })
}

/** The run's seed and its clocks, for a mechanic to read. */
export function runOf(world: World): Readonly<Values<typeof Run.fields>> {
  return resource(world, Run)
}
