import { readLog } from '../ecs/event-log.ts'
import { defineResource, resource, rowsOf } from '../ecs/resource.ts'
import type { World } from '../ecs/world.ts'
import { field } from '../schema/field.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import { createCause, matchEvent } from './cause.ts'
import type { Cause } from './effect.ts'
import { currentLevel, planOf } from './plan.ts'
import { holdersOf } from './players.ts'
import {
  type Chapter,
  type PolledRule,
  type ReadyCondition,
  type ReadyRule,
  type RuleBook,
  rulesFor,
} from './rule-book.ts'
import { noteRemovals } from './spent.ts'
import { is } from './targets.ts'

const MARKS = { game: field.list(field.int()), level: field.list(field.int()) }

/** For each rule of the game and of the level, the occasion on which its condition last held. */
export const RuleMarks = defineResource('ruleMarks', MARKS, { scope: 'run', perPlayer: true })

/** The same for the rules that only change how things look, which the hash leaves out. */
export const CosmeticMarks = defineResource('cosmeticMarks', MARKS, {
  scope: 'run',
  cosmetic: true,
  perPlayer: true,
})

/** Rules may set one another off this many times over in a tick, and make this many events. */
const MOST_ROUNDS = 32
const MOST_EVENTS = 200_000

/** Whether every part of a condition holds, or whether every part fails. */
function isEach(
  world: World,
  { run, entities }: ReadyCondition,
  cause: Cause,
  holds: boolean,
): boolean {
  const { taggers } = planOf(world)
  return (
    run.every((name) => taggers.some((each) => each.runHas(world, name)) === holds) &&
    entities.every(
      ([name, also]) => cause.entities(name).some((each) => is(world, each, also)) === holds,
    )
  )
}

function refuseEndless(world: World): never {
  if (IS_PRODUCTION) throw new Error('The rules set one another off without end.')
  const last = readLog(world, world.log.backlog.length - 1, () => true)[0]
  throw new Error(`The rules set one another off without end, through the "${last.type}" event.`)
}

/** `limit` is the length that the log may reach. */
function fire(world: World, rule: ReadyRule, cause: Cause, limit: number): void {
  if (!isEach(world, rule.if, cause, true) || !isEach(world, rule.unless, cause, false)) return
  for (const { effect, values } of rule.steps) effect.run(world, values, cause)
  if (world.log.backlog.length > limit) refuseEndless(world)
}

/** Offers the rules the events that they have not seen. */
function answerEvents(world: World, { chapters }: RuleBook, limit: number): void {
  const from = world.log.answered
  world.log.answered = world.log.backlog.length
  for (const event of readLog(world, from, (type) => chapters.has(type))) {
    const chapter = chapters.get(event.type) as Chapter
    for (const rule of rulesFor(world, chapter, event)) {
      const cause = rule.awaited && matchEvent(world, rule.awaited, chapter.type, event)
      if (cause) fire(world, rule, cause, limit)
    }
  }
}

function isNewOccasion(
  world: World,
  { trigger, value, cosmetic, owner, place }: PolledRule,
  player?: number,
): boolean {
  if (!trigger.occasion) return false
  const marks = resource(world, cosmetic ? CosmeticMarks : RuleMarks, player)[owner]
  const occasion = trigger.occasion(world, value, player)
  if (occasion === (marks[place] ?? 0)) return false
  while (marks.length < place) marks.push(0)
  marks[place] = occasion
  return occasion !== 0
}

function poll(world: World, { polled }: RuleBook, isFirstRound: boolean, limit: number): void {
  for (const rule of polled) {
    const { trigger, value } = rule
    for (const player of trigger.per ? holdersOf(world, trigger.per) : [undefined]) {
      const counted = isFirstRound ? (trigger.times?.(world, value, player) ?? 0) : 0
      for (let left = counted + Number(isNewOccasion(world, rule, player)); left > 0; left--)
        fire(world, rule, createCause(world, undefined, [], player), limit)
    }
  }
}

/** Answers events, and polls if asked to, and repeats while that makes more events. */
export function answerAll(world: World, withPolling: boolean): void {
  const { log } = world
  const book = currentLevel(world).rules
  const limit = log.backlog.length + MOST_EVENTS
  for (let round = 0; round === 0 || log.answered < log.backlog.length; round++) {
    if (round === MOST_ROUNDS) refuseEndless(world)
    if (log.answered < log.backlog.length) answerEvents(world, book, limit)
    if (withPolling) poll(world, book, round === 0, limit)
  }
}

/**
 * The system: takes the tick's events in the order that they happened and offers each to the rules in
 * written order, then asks the other triggers.
 */
export function rules(world: World): void {
  if (currentLevel(world).rules.all.length === 0) return
  noteRemovals(world)
  answerAll(world, true)
}

export function forgetLevelMarks(world: World): void {
  for (const marks of [RuleMarks, CosmeticMarks])
    for (const each of rowsOf(world, marks)) each.level = []
}
