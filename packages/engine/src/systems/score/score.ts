import { defineEvent, emit } from '../../ecs/events.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { holdersOf, playersNamed, WHO } from '../../game/players.ts'
import { defineTrigger } from '../../game/trigger.ts'
import type { Vector } from '../../math/vector.ts'
import { quote } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import type { Values } from '../../schema/field-types.ts'
import { statusScoreFactor } from '../statuses/statuses.ts'

/** A player's score and its multipliers. */
export const Score = defineResource(
  'score',
  {
    points: field.float(),
    multiplier: field.float(1, { min: 0 }),
    /** A combo goes on while each award comes within this many seconds of the last. */
    comboWindow: field.float(1, { above: 0 }),
    /** What each award in a combo adds to the next one's multiplier, and the most that it reaches. */
    comboStep: field.float(1, { min: 0 }),
    comboLimit: field.float(4, { min: 1 }),
    /** How many awards the running combo has. */
    combo: field.int(0, { min: 0 }),
    comboTicks: field.int(0, { min: 0 }),
  },
  { scope: 'run', perPlayer: true },
)

/** The score changed by `points`. It has a place if the award had one. */
export const Scored = defineEvent('score')<
  { points: number; total: number; combo: number; player: number | undefined } & Partial<Vector>
>({ subjects: false })

/** More about an award. */
export interface Award {
  /** Where it was earned, for floating text and panned sound. */
  readonly at?: Vector | undefined
  /** Whether it counts toward a combo and is multiplied by it. */
  readonly combo?: boolean
  /** Whose it is. The default is player 0. */
  readonly player?: number | undefined
}

/** What points won are multiplied by now, apart from a combo. */
export function scoreMultiplier(world: World, player?: number): number {
  return resource(world, Score, player).multiplier * statusScoreFactor(world, player)
}

function extendCombo(state: Values<typeof Score.fields>): number {
  state.comboTicks = toTicks(state.comboWindow) + 1
  return Math.min(state.comboLimit, 1 + state.comboStep * state.combo++)
}

/** Awards points, multiplied and rounded, and returns how many. A penalty is never multiplied. */
export function addScore(world: World, points: number, award: Award = {}): number {
  if (!Number.isFinite(points))
    throw new Error(`Points must be a finite number, not ${quote(points)}.`)
  const { player } = award
  const state = resource(world, Score, player)
  const multiplier =
    points > 0 ? scoreMultiplier(world, player) * (award.combo ? extendCombo(state) : 1) : 1
  const awarded = Math.round(points * multiplier)
  state.points += awarded
  const place = award.at && { x: award.at.x, y: award.at.y }
  const combo = award.combo ? state.combo : 0
  emit(world, Scored, { points: awarded, total: state.points, combo, player, ...place })
  return awarded
}

/** The system: ends a combo whose window has passed. */
export function score(world: World): void {
  const players = holdersOf(world, Score)
  for (let i = 0; i < players.length; i++) {
    const state = resource(world, Score, players[i])
    if (state.comboTicks > 0 && --state.comboTicks === 0) state.combo = 0
  }
}

const AddScore = defineEffect(
  'score',
  { points: field.required(field.float()), combo: field.boolean(), player: WHO },
  {
    shorthand: 'points',
    run(world, { points, combo, player }, cause) {
      for (const each of playersNamed(world, player, cause, holdersOf(world, Score)))
        addScore(world, points, { at: cause.at, combo, player: each })
    },
  },
)

const ScoreReached = defineTrigger('score', field.float(), {
  per: Score,
  occasion: (world, points, player) => Number(resource(world, Score, player).points >= points),
})

export const scoreMechanic = defineMechanic({
  name: 'score',
  resources: [Score],
  events: [Scored],
  effects: [AddScore],
  triggers: [ScoreReached],
  systems: { cleanup: [score] },
})
