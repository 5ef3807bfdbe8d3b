import {
  addScore,
  defineEvent,
  defineMechanic,
  defineResource,
  emit,
  events,
  field,
  findAll,
  get,
  LifeLost,
  Position,
  resource,
  type Vector,
  type World,
} from '@orrery/engine'
import { ChangedLane, laneAt } from '@orrery/engine/mechanics'
import { BEAT, CAT_Y, DEPTH } from '../road.ts'
import { beat } from './groove.ts'

export const Style = defineResource('style', {
  /** The part of the score that style has earned. */
  points: field.int(),
  /** Steps on the beat since the last one off it. */
  streak: field.int(),
  /** The beats that were last paid for, so that each pays once. */
  paidBeat: field.int(-1),
  paidMiss: field.int(-1),
})

export const Styled = defineEvent('style')<
  Vector & { move: 'beat' | 'nearMiss'; points: number; streak: number }
>()

/** How far from the beat a step may be, in beats: about 80 ms. */
const LEEWAY = 0.16
/** An obstacle this near, in beats, makes leaving its lane a near miss. */
const NEAR = 0.7

function award(world: World, { x, y }: Vector, move: 'beat' | 'nearMiss', points: number): void {
  const style = resource(world, Style)
  style.points += addScore(world, points, { at: { x, y } })
  emit(world, Styled, { x, y, move, points, streak: style.streak })
}

/** How many beats away the next obstacle in a lane is. */
function beatsToObstacle(world: World, lane: number): number {
  const inLane = findAll(world, 'obstacle')
    .map((each) => get(world, each, Position))
    .filter(({ x }) => laneAt(world, x) === lane)
  return Math.min(...inLane.map(({ y }) => (CAT_Y - DEPTH - y) / BEAT).filter((beats) => beats > 0))
}

function judgeSteps(world: World): void {
  const style = resource(world, Style)
  const now = beat(world)
  if (events(world, LifeLost).length > 0) style.streak = 0
  for (const step of events(world, ChangedLane)) {
    const nearest = Math.round(now)
    if (Math.abs(now - nearest) > LEEWAY) style.streak = 0
    else if (nearest > style.paidBeat) {
      style.paidBeat = nearest
      award(world, step, 'beat', 10 * Math.min(++style.streak, 8))
    }
    const away = beatsToObstacle(world, step.from)
    if (away < NEAR && Math.round(now + away) > style.paidMiss) {
      style.paidMiss = Math.round(now + away)
      award(world, step, 'nearMiss', 50)
    }
  }
}

export const strutting = defineMechanic({
  resources: [Style],
  events: [Styled],
  systems: { cleanup: [judgeSteps] },
})
