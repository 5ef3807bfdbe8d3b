// The first look at a definition: what it declares. Whatever is malformed is left for the schema.

import type { Component } from '../ecs/component.ts'
import type { EventType } from '../ecs/events.ts'
import type { Resource } from '../ecs/resource.ts'
import { type Fault, listOf, MOST_FAULTS, quote, recordOf, textsOf } from '../schema/faults.ts'
import type { Field, NameKind, Names } from '../schema/field-types.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import type { Row } from '../schema/shape.ts'
import { core } from './core.ts'
import type { Effect } from './effect.ts'
import { defineMechanic, isMechanic, type Mechanic } from './mechanic.ts'
import { findUnknownNames, orderMechanics } from './mechanic-order.ts'
import { Owner, playersMechanic } from './players.ts'
import type { Section } from './section.ts'
import type { TriggerType } from './trigger.ts'

/** The names that each of the engine's optional mechanics declares, by kind. */
export type Catalog = Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>

/** What every game starts from. */
export interface Defaults {
  readonly mechanics: readonly Mechanic[]
  readonly catalog: Catalog
}

/** All that a game's mechanics declare, together. */
export interface Declarations {
  /** In the order that they run. The game's own declarations and systems are the last. */
  readonly mechanics: readonly Mechanic[]
  readonly components: ReadonlyMap<string, Component>
  readonly resources: ReadonlyMap<string, Resource>
  readonly events: ReadonlyMap<string, EventType>
  readonly effects: ReadonlyMap<string, Effect>
  readonly triggers: ReadonlyMap<string, TriggerType>
  /** Each with its form in this game. */
  readonly sections: ReadonlyMap<Section, Field>
  readonly names: Names
}

/** What a game may list directly, as a mechanic does. */
export const OWN_KEYS = ['components', 'resources', 'events', 'effects'] as const

const ENTITY_KEYS = ['extends', 'tags', 'prefab', 'x', 'y']
const GAME_KEYS = ['id', 'version', 'players', 'prefabs', 'levels', 'rules', 'mechanics', 'systems']
const LEVEL_KEYS = ['name', 'file', 'place']

interface Declaration {
  readonly kind: string
  readonly name: string
}

const listedIn = (mechanic: Mechanic, kind: string): unknown[] =>
  listOf(recordOf(mechanic)[`${kind}s`])

/** The sound declarations of one kind, by name. Of two with one name it is the first. */
function gather<Item extends Declaration>(
  kind: Item['kind'],
  mechanics: readonly Mechanic[],
): Map<string, Item> {
  const all = new Map<string, Item>()
  for (const item of mechanics.flatMap((each) => listedIn(each, kind)) as Item[]) {
    if (item?.kind === kind && !all.has(item.name)) all.set(item.name, item)
  }
  return all
}

/** The start of the path to a mechanic's declarations. The last mechanic is the game's own. */
function pathTo(mechanic: Mechanic, mechanics: readonly Mechanic[], definition: Row): string {
  if (mechanic === mechanics.at(-1)) return ''
  const index = listOf(definition.mechanics).indexOf(mechanic)
  return index < 0 ? `${mechanic.name ?? 'a required mechanic'}: ` : `mechanics[${index}].`
}

function findProblemWith(item: Declaration, kind: string, isTaken: boolean): string | undefined {
  const maker = `define${kind[0].toUpperCase()}${kind.slice(1)}`
  if (item?.kind !== kind) return `expected what ${maker} returns, got ${quote(item)}`
  return isTaken ? `the name "${item.name}" is taken. Choose another.` : undefined
}

/** The declarations that are of the wrong kind, or whose names are taken. */
function findDeclarationFaults(definition: Row, mechanics: readonly Mechanic[]): Fault[] {
  const keys = [...GAME_KEYS, ...OWN_KEYS, ...LEVEL_KEYS]
  const reserved: Record<string, readonly string[]> = {
    component: ENTITY_KEYS,
    section: keys,
    event: [],
    resource: [...keys, ...gather('section', mechanics).keys()],
    effect: [],
    trigger: ['event', 'of'],
  }
  return Object.entries(reserved).flatMap(([kind, names]) => {
    const all = gather(kind, mechanics)
    return mechanics.flatMap((mechanic) =>
      (listedIn(mechanic, kind) as Declaration[]).flatMap((item, index) => {
        const isTaken = names.includes(item?.name) || all.get(item?.name) !== item
        const message = findProblemWith(item, kind, isTaken)
        const path = `${pathTo(mechanic, mechanics, definition)}${kind}s[${index}]`
        return message ? [{ path, message }] : []
      }),
    )
  })
}

function listMechanics(definition: Row, defaults: Defaults, faults: Fault[]): Mechanic[] {
  const ordered = orderMechanics(
    [core, ...(definition.players ? [playersMechanic] : []), ...defaults.mechanics],
    listOf(definition.mechanics).filter(isMechanic),
    faults,
  )
  if (!IS_PRODUCTION) faults.push(...findUnknownNames(ordered, Object.keys(defaults.catalog)))
  const own = Object.fromEntries([...OWN_KEYS, 'systems'].map((key) => [key, definition[key]]))
  return [...ordered, defineMechanic(own)]
}

/** The names that only one level has. */
function levelNames(levels: unknown): string[] {
  const counts = new Map<unknown, number>()
  for (const { name } of listOf(levels).map(recordOf)) counts.set(name, (counts.get(name) ?? 0) + 1)
  return [...counts].flatMap(([name, count]) =>
    typeof name === 'string' && name && count === 1 ? [name] : [],
  )
}

function whereIs(catalog: Catalog, kind: string, name: string): string | undefined {
  if (name === Owner.name) return 'It needs the game to have players, such as { max: 2 }.'
  const owner = Object.keys(catalog).find((each) => catalog[each][kind]?.includes(name))
  return owner && `It needs ${owner} in the game's mechanics, from @orrery/engine/mechanics.`
}

function findNames(definition: Row, sections: readonly Section[], event: string[]): Names {
  const levels = listOf(definition.levels).map(recordOf)
  const declared = sections.flatMap(({ name, scope, declares }) =>
    (scope === 'game' ? [definition] : levels).map((data) => declares?.(data[name]) ?? {}),
  )
  const prefabs = recordOf(definition.prefabs)
  const tags = Object.values(prefabs).flatMap((each) => textsOf(recordOf(each).tags))
  const all: Record<string, string[]> = { target: [...Object.keys(prefabs), ...tags] }
  for (const [kind, names] of declared.flatMap((each) => Object.entries(each)))
    all[kind] = [...new Set([...(all[kind] ?? []), ...names])]
  return {
    ...(all as Record<NameKind, string[]>),
    // Sorting makes the numbering of names independent of the order in which they were written.
    prefab: Object.keys(prefabs).sort(),
    target: all.target.sort(),
    level: levelNames(levels),
    event,
    players: Number(recordOf(definition.players).max) || 1,
  }
}

/** Collects a definition's declarations and names, adding to `faults` what is wrong with them. */
export function declare(definition: Row, defaults: Defaults, faults: Fault[]): Declarations {
  const mechanics = listMechanics(definition, defaults, faults)
  if (!IS_PRODUCTION)
    faults.push(...findDeclarationFaults(definition, mechanics).slice(0, MOST_FAULTS + 1))
  const components = gather<Component>('component', mechanics)
  const sections = gather<Section>('section', mechanics)
  const events = gather<EventType>('event', mechanics)
  const names = findNames(definition, [...sections.values()], [...events.keys()])
  return {
    mechanics,
    components,
    resources: gather<Resource>('resource', mechanics),
    events,
    effects: gather<Effect>('effect', mechanics),
    triggers: gather<TriggerType>('trigger', mechanics),
    sections: new Map(
      [...sections.values()].map((each) => [each, each.field([...components.values()])]),
    ),
    names: IS_PRODUCTION
      ? names
      : { ...names, whereIs: (kind, name) => whereIs(defaults.catalog, kind, name) },
  }
}
