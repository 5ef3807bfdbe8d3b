// A level's rules, sorted so that an event is shown only to those that it might set off.

import type { EventType, WorldEvent } from '../ecs/events.ts'
import type { World } from '../ecs/world.ts'
import { isRecord, listOf, recordOf } from '../schema/faults.ts'
import { completeFields, type Row } from '../schema/shape.ts'
import { subjectsOf } from './cause.ts'
import type { Declarations } from './declarations.ts'
import type { Effect } from './effect.ts'
import { mayBe } from './targets.ts'
import type { Awaited, TriggerType } from './trigger.ts'

/** What must hold, or must not: names that the run has, and names that some entities answer to. */
export interface ReadyCondition {
  readonly run: readonly string[]
  readonly entities: readonly (readonly [string, string])[]
}

/** A rule, checked and with its trigger and effects looked up. */
export interface ReadyRule {
  /** The events that it waits for; or else its trigger, which is asked in every tick. */
  readonly awaited: Awaited | undefined
  readonly trigger: TriggerType | undefined
  readonly value: unknown
  readonly if: ReadyCondition
  readonly unless: ReadyCondition
  readonly steps: readonly { readonly effect: Effect; readonly values: Row }[]
  /** Whether it only changes how things look. */
  readonly cosmetic: boolean
  /** Whose it is, and its place among those of theirs that are just as cosmetic. */
  readonly owner: 'game' | 'level'
  readonly place: number
}

/** The rules that wait for one kind of event. */
export interface Chapter {
  readonly type: EventType
  readonly rules: readonly ReadyRule[]
  /** For the prefabs of an event's subjects, the rules that could match. It fills as events come. */
  readonly byPrefabs: Map<string, readonly ReadyRule[]>
}

/** A rule whose trigger is asked in every tick. */
export type PolledRule = ReadyRule & { readonly trigger: TriggerType }

export interface RuleBook {
  readonly all: readonly ReadyRule[]
  readonly polled: readonly PolledRule[]
  readonly chapters: ReadonlyMap<string, Chapter>
}

function readCondition(data: unknown): ReadyCondition {
  if (!isRecord(data)) return { run: [data ?? []].flat() as string[], entities: [] }
  const given = Object.entries(data).filter(([, also]) => also !== undefined)
  return { run: [], entities: given as [string, string][] }
}

function readTrigger(
  declared: Declarations,
  { event, of, ...rest }: Row,
): Pick<ReadyRule, 'awaited' | 'trigger' | 'value'> {
  const [name, input] = Object.entries(rest).find(([, given]) => given !== undefined) ?? ['']
  const trigger = declared.triggers.get(name)
  const value = trigger?.field.complete(input)
  const about = of === undefined ? [] : [of as string]
  return {
    trigger,
    value,
    awaited: event ? { event: event as string, about } : trigger?.awaits?.(value),
  }
}

function readSteps(declared: Declarations, calls: unknown): ReadyRule['steps'] {
  return listOf(calls)
    .flatMap((call) => Object.entries(recordOf(call)))
    .flatMap(([name, input]) => {
      const effect = declared.effects.get(name)
      return effect && input !== undefined
        ? [{ effect, values: completeFields(effect, input) }]
        : []
    })
}

/** Makes checked rules ready. Nothing in them is shared with the definition. */
export function readRules(
  declared: Declarations,
  rules: unknown,
  owner: ReadyRule['owner'],
): ReadyRule[] {
  const counts = [0, 0]
  return listOf(rules)
    .map(recordOf)
    .map((rule) => {
      const steps = readSteps(declared, rule.do)
      const cosmetic = steps.every(({ effect }) => effect.cosmetic)
      return {
        if: readCondition(rule.if),
        unless: readCondition(rule.unless),
        steps,
        cosmetic,
        owner,
        place: counts[Number(cosmetic)]++,
        ...readTrigger(declared, recordOf(rule.on)),
      }
    })
}

export function createRuleBook(declared: Declarations, all: readonly ReadyRule[]): RuleBook {
  const chapters = new Map<string, Chapter>()
  for (const type of declared.events.values()) {
    const rules = all.filter(({ awaited }) => awaited?.event === type.name)
    if (rules.length > 0) chapters.set(type.name, { type, rules, byPrefabs: new Map() })
  }
  return { all, polled: all.filter((rule): rule is PolledRule => !rule.awaited), chapters }
}

/** The rules of a chapter that an event might set off, in written order. */
export function rulesFor(world: World, chapter: Chapter, event: WorldEvent): readonly ReadyRule[] {
  const { type, rules, byPrefabs } = chapter
  if (type.topic) return rules
  const prefabs = subjectsOf(world, type, event).map(({ prefab }) => prefab)
  const key = `${prefabs.length}\n${prefabs.join('\n')}`
  const couldMatch = ({ awaited }: ReadyRule): boolean =>
    (awaited?.about ?? []).every((name) => prefabs.some((prefab) => mayBe(world, prefab, name)))
  const likely = byPrefabs.get(key) ?? rules.filter(couldMatch)
  byPrefabs.set(key, likely)
  return likely
}
