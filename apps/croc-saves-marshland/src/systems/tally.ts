// What is counted in a round, for its judging and its badges.
import {
  Arena,
  addScore,
  clamp,
  defineEffect,
  defineEvent,
  defineMechanic,
  defineResource,
  distance,
  type Entity,
  Expired,
  emit,
  endRun,
  events,
  field,
  findAll,
  get,
  hasStatus,
  ownerOf,
  Position,
  resource,
  Score,
  type Subject,
  subject,
  type World,
} from '@orrery/engine'
import { isDashing } from '@orrery/engine/mechanics'
import { NEEDED_HOME, PATH_X } from '../field.ts'

export const Tally = defineResource('tally', {
  home: field.int(),
  candiesMissed: field.int(),
  longestRun: field.int(),
  /** Chomps since the monsters were last at full speed. */
  slowChomps: field.int(),
  anyPastMiddle: field.boolean(),
  anyCloseCall: field.boolean(),
  culprit: field.entity(),
  victim: field.entity(),
})

/** How many monsters each croc has had. */
export const Belly = defineResource('belly', { chomps: field.int() }, { perPlayer: true })

export const Chomped = defineEvent('chomp')<
  Subject & { croc: Entity; points: number; run: number; closeCall: boolean }
>()
export const Arrived = defineEvent('arrive')<Subject & { home: number }>()
export const Caught = defineEvent('catch')<Subject>()

/** How far the nearest entity of a name is from another entity. */
export function distanceToNearest(world: World, from: Entity, name: string): number {
  const here = get(world, from, Position)
  return Math.min(...findAll(world, name).map((each) => distance(here, get(world, each, Position))))
}

const CLOSE_CALL = 110

/** Scores a chomp: from `points` on the path to nearly twice that at the right edge, and more in a run. */
const Chomp = defineEffect(
  'chomp',
  { points: field.float() },
  {
    shorthand: 'points',
    run(world, values, cause) {
      const tally = resource(world, Tally)
      const [croc] = cause.entities('croc')
      const monster = subject(world, cause.entities('monster')[0])
      const farness = clamp((monster.x - PATH_X) / (resource(world, Arena).width - PATH_X), 0, 1)
      const points = addScore(world, values.points * (1 + Math.floor(farness * 5) / 5), {
        combo: true,
      })
      const run = resource(world, Score).combo
      const closeCall =
        isDashing(world, croc) &&
        distanceToNearest(world, monster.entity, 'marshmallow') < CLOSE_CALL
      resource(world, Belly, ownerOf(world, croc)).chomps++
      tally.longestRun = Math.max(tally.longestRun, run)
      tally.anyCloseCall ||= closeCall
      if (hasStatus(world, 'slow')) tally.slowChomps++
      emit(world, Chomped, { ...monster, croc, points, run, closeCall })
    },
  },
)

const Arrive = defineEffect(
  'arrive',
  {},
  {
    run(world, _, cause) {
      const home = ++resource(world, Tally).home
      emit(world, Arrived, { ...subject(world, cause.entities('marshmallow')[0]), home })
    },
  },
)

const Catch = defineEffect(
  'catch',
  {},
  {
    run(world, _, cause) {
      const tally = resource(world, Tally)
      tally.culprit = cause.entities('monster')[0]
      tally.victim = cause.entities('marshmallow')[0]
      emit(world, Caught, subject(world, tally.culprit))
    },
  },
)

const Judge = defineEffect(
  'judge',
  {},
  {
    run(world) {
      if (resource(world, Tally).home >= NEEDED_HOME) endRun(world, 'won')
      else endRun(world, 'lost', 'too few home')
    },
  },
)

function watchTheField(world: World): void {
  const tally = resource(world, Tally)
  const middle = resource(world, Arena).width / 2
  tally.candiesMissed += events(world, Expired).filter(({ prefab }) => prefab === 'candy').length
  tally.anyPastMiddle ||= findAll(world, 'monster').some(
    (each) => get(world, each, Position).x < middle,
  )
  if (!hasStatus(world, 'slow')) tally.slowChomps = 0
}

export const tallying = defineMechanic({
  resources: [Tally, Belly],
  events: [Chomped, Arrived, Caught],
  effects: [Chomp, Arrive, Catch, Judge],
  systems: { react: [watchTheField] },
})
