import { readLog } from '../ecs/events.ts'
import { defineResource, resource } from '../ecs/resource.ts'
import type { World } from '../ecs/world.ts'
import { isRecord } from '../schema/faults.ts'
import { field } from '../schema/field.ts'
import type { Row } from '../schema/shape.ts'
import { is } from '../systems/statuses/matching.ts'
import { hasStatus } from '../systems/statuses/statuses.ts'
import type { Condition, Rule } from './definition.ts'
import type { Cause, Effect } from './effect.ts'
import { changeLevel, currentLevel } from './levels.ts'
import { Run } from './run.ts'
import { noteRemovals } from './spent.ts'
import { awaitedEvent, createCause, matchEvent, occasionOf } from './triggers.ts'

/** A rule, checked and with its effects looked up. */
export interface ReadyRule extends Omit<Rule, 'do'> {
  readonly steps: readonly { readonly effect: Effect; readonly values: Row }[]
}

/** For each rule, the occasion on which its condition last held; and the level that these are for. */
export const RuleMarks = defineResource(
  'ruleMarks',
  { occasions: field.list(field.int()), levelsBegun: field.int() },
  { scope: 'run' },
)

/** Rules may set one another off this many times over in a tick, and make this many events. */
const MOST_ROUNDS = 32
const MOST_EVENTS = 200_000

/** Whether each part of a condition holds. */
function test(world: World, condition: Condition | undefined, cause: Cause): boolean[] {
  if (!isRecord(condition))
    return [condition ?? []].flat().map((each) => hasStatus(world, String(each)))
  return Object.entries(condition).map(([name, also]) =>
    cause.entities(name).some((entity) => is(world, entity, String(also))),
  )
}

function fire(world: World, rule: ReadyRule, cause: Cause): void {
  if (test(world, rule.if, cause).includes(false)) return
  if (test(world, rule.unless, cause).includes(true)) return
  for (const { effect, values } of rule.steps) effect.run(world, values, cause)
}

function refuseEndless(world: World): never {
  const last = readLog(world, world.log.entries.length - 1, () => true)[0]
  throw new Error(`The rules set one another off without end, through the "${last.type}" event.`)
}

/** `limit` is the length that the log may reach. */
function answerEvents(world: World, all: readonly ReadyRule[], from: number, limit: number): void {
  const wanted = (type: string): boolean => all.some((rule) => awaitedEvent(rule.on) === type)
  for (const event of readLog(world, from, wanted)) {
    for (const rule of all) {
      const cause = matchEvent(world, rule.on, event)
      if (cause) fire(world, rule, cause)
      if (world.log.entries.length > limit) refuseEndless(world)
    }
  }
}

function checkConditions(world: World, all: readonly ReadyRule[]): void {
  const { occasions } = resource(world, RuleMarks)
  all.forEach((rule, index) => {
    const occasion = occasionOf(world, rule.on)
    const isNew = occasion !== 0 && occasion !== occasions[index]
    occasions[index] = occasion
    if (isNew) fire(world, rule, createCause(world))
  })
}

/** Offers the rules each event that they have not seen, and repeats while that makes more. */
function answerAll(world: World, all: readonly ReadyRule[], withConditions: boolean): void {
  const { log } = world
  const limit = log.entries.length + MOST_EVENTS
  for (let round = 0; round === 0 || log.answered < log.entries.length; round++) {
    if (round === MOST_ROUNDS) refuseEndless(world)
    const from = log.answered
    log.answered = log.entries.length
    answerEvents(world, all, from, limit)
    if (withConditions) checkConditions(world, all)
  }
}

/**
 * The system: takes the tick's events in the order that they happened and offers each to the rules in
 * written order, then checks the rules that wait for a condition.
 */
export function rules(world: World): void {
  const { rules: all, sharedRules } = currentLevel(world)
  if (all.length === 0) return
  const marks = resource(world, RuleMarks)
  const { levelsBegun } = resource(world, Run)
  if (marks.levelsBegun !== levelsBegun) marks.occasions = marks.occasions.slice(0, sharedRules)
  marks.levelsBegun = levelsBegun
  noteRemovals(world)
  answerAll(world, all, true)
}

/** The last system of a tick: answers the events that came after the rules' phase, and changes level. */
export function finishTick(world: World): void {
  answerAll(world, currentLevel(world).rules, false)
  changeLevel(world)
  answerAll(world, currentLevel(world).rules, false)
}
