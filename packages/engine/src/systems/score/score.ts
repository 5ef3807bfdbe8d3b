import { defineEvent, emit } from '../../ecs/events.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { defineTrigger } from '../../game/trigger.ts'
import type { Vector } from '../../math/vector.ts'
import { quote } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import { statusScoreFactor } from '../statuses/statuses.ts'

/** The score and its multipliers. */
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
  { scope: 'run' },
)

/** The score changed by `points`. It has a place if the award had one. */
export const Scored = defineEvent('score')<
  { points: number; total: number; combo: number } & Partial<Vector>
>({ subjects: false })

/** More about an award. */
export interface Award {
  /** Where it was earned, for floating text and panned sound. */
  readonly at?: Vector | undefined
  /** Whether it counts toward a combo and is multiplied by it. */
  readonly combo?: boolean
}

/** What points won are multiplied by now, apart from a combo. */
export function scoreMultiplier(world: World): number {
  return resource(world, Score).multiplier * statusScoreFactor(world)
}

function extendCombo(world: World): number {
  const state = resource(world, Score)
  state.comboTicks = toTicks(state.comboWindow) + 1
  return Math.min(state.comboLimit, 1 + state.comboStep * state.combo++)
}

/** Awards points, multiplied and rounded, and returns how many. A penalty is never multiplied. */
export function addScore(world: World, points: number, award: Award = {}): number {
  if (!Number.isFinite(points))
    throw new Error(`Points must be a finite number, not ${quote(points)}.`)
  const state = resource(world, Score)
  const multiplier =
    points > 0 ? scoreMultiplier(world) * (award.combo ? extendCombo(world) : 1) : 1
  const awarded = Math.round(points * multiplier)
  state.points += awarded
  const place = award.at && { x: award.at.x, y: award.at.y }
  const combo = award.combo ? state.combo : 0
  emit(world, Scored, { points: awarded, total: state.points, combo, ...place })
  return awarded
}

/** The system: ends a combo whose window has passed. */
export function score(world: World): void {
  const state = resource(world, Score)
  if (state.comboTicks > 0 && --state.comboTicks === 0) state.combo = 0
}

const AddScore = defineEffect(
  'score',
  { points: field.required(field.float()), combo: field.boolean() },
  {
    shorthand: 'points',
    run: (world, { points, combo }, { at }) => addScore(world, points, { at, combo }),
  },
)

const ScoreReached = defineTrigger('score', field.float(), {
  occasion: (world, points) => Number(resource(world, Score).points >= points),
})

export const scoreMechanic = defineMechanic({
  name: 'score',
  resources: [Score],
  events: [Scored],
  effects: [AddScore],
  triggers: [ScoreReached],
  systems: { cleanup: [score] },
})
