import { resource } from '../../ecs/resource.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { endRun, runOf } from '../../game/run.ts'
import { field } from '../../schema/field.ts'
import { Score } from './score.ts'

const Judge = defineEffect(
  'judge',
  { reason: field.text() },
  {
    shorthand: 'reason',
    run(world, { reason }) {
      const { players } = runOf(world)
      const scoreOf = (player: number): number => resource(world, Score, player).points
      const best = Math.max(...players.map(scoreOf))
      for (const each of players) if (scoreOf(each) === best) endRun(world, 'won', reason, each)
    },
  },
)

/** Lets a rule `judge` the run: the highest score wins it, and rivals who share that draw. */
export const judging = defineMechanic({ name: 'judging', effects: [Judge] })
