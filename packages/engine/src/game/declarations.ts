// The first look at a definition: what it declares. Whatever is malformed is left for the schema.

import type { Component } from '../ecs/component.ts'
import type { EventType } from '../ecs/events.ts'
import type { Resource } from '../ecs/resource.ts'
import { type Fault, listOf, quote, recordOf, textsOf } from '../schema/faults.ts'
import type { Field, NameKind, Names } from '../schema/field-types.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import type { Row } from '../schema/shape.ts'
import { core } from './core.ts'
import type { Effect } from './effect.ts'
import { defineMechanic, isMechanic, type Mechanic } from './mechanic.ts'
import { orderMechanics } from './mechanic-order.ts'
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
const GAME_KEYS = [
  'id',
  'version',
  'prefabs',
  'levels',
  'rules',
  'mechanics',
  'systems',
  ...OWN_KEYS,
]
const LEVEL_KEYS = ['name', 'file', 'place']

/** A mechanic, and the start of the path to it in the definition. */
type Owner = readonly [Mechanic, string]

function gather<Item extends { kind: string; name: string }>(
  kind: Item['kind'],
  owners: readonly Owner[],
  reserved: readonly string[],
  faults: Fault[],
): Map<string, Item> {
  const all = new Map<string, Item>()
  for (const [mechanic, start] of owners) {
    listOf(recordOf(mechanic)[`${kind}s`]).forEach((each, index) => {
      const item = each as Item
      const path = `${start}${kind}s[${index}]`
      if (IS_PRODUCTION) {
        all.set(item.name, item)
      } else if (item?.kind !== kind) {
        const maker = `define${kind[0].toUpperCase()}${kind.slice(1)}`
        faults.push({ path, message: `expected what ${maker} returns, got ${quote(each)}` })
      } else if (reserved.includes(item.name) || (all.get(item.name) ?? item) !== item) {
        faults.push({ path, message: `the name "${item.name}" is taken. Choose another.` })
      } else {
        all.set(item.name, item)
      }
    })
  }
  return all
}

function findOwners(definition: Row, defaults: Defaults, faults: Fault[]): Owner[] {
  const listed = listOf(definition.mechanics)
  const ordered = orderMechanics(
    [core, ...defaults.mechanics],
    listed.filter(isMechanic),
    Object.keys(defaults.catalog),
    faults,
  )
  const own = Object.fromEntries([...OWN_KEYS, 'systems'].map((key) => [key, definition[key]]))
  return [
    ...ordered.map((each): Owner => {
      const index = listed.indexOf(each)
      return [each, index < 0 ? `${each.name ?? 'a required mechanic'}: ` : `mechanics[${index}].`]
    }),
    [defineMechanic(own), ''],
  ]
}

/** The names that only one level has. */
function levelNames(levels: unknown): string[] {
  const counts = new Map<unknown, number>()
  for (const { name } of listOf(levels).map(recordOf)) counts.set(name, (counts.get(name) ?? 0) + 1)
  return [...counts].flatMap(([name, count]) =>
    typeof name === 'string' && name && count === 1 ? [name] : [],
  )
}

function findNames(
  definition: Row,
  sections: readonly Section[],
  event: string[],
  catalog: Catalog,
): Names {
  const levels = listOf(definition.levels).map(recordOf)
  const declared = sections.flatMap(({ name, scope, declares }) =>
    (scope === 'game' ? [definition] : levels).map((data) => declares?.(data[name]) ?? {}),
  )
  const all = (kind: NameKind, own: readonly string[] = []): string[] => [
    ...new Set([...own, ...declared.flatMap((each) => each[kind] ?? [])]),
  ]
  const prefabs = recordOf(definition.prefabs)
  const tags = Object.values(prefabs).flatMap((each) => textsOf(recordOf(each).tags))
  return {
    // Sorting makes the numbering of names independent of the order in which they were written.
    prefab: Object.keys(prefabs).sort(),
    target: all('target', [...Object.keys(prefabs), ...tags]).sort(),
    status: all('status').sort(),
    layer: all('layer'),
    action: all('action'),
    level: levelNames(levels),
    event,
    whereIs(kind, name) {
      if (IS_PRODUCTION) return undefined
      const owner = Object.keys(catalog).find((each) => catalog[each][kind]?.includes(name))
      return owner && `It needs ${owner} in the game's mechanics, from @orrery/engine/mechanics.`
    },
  }
}

/** Collects a definition's declarations and names, adding to `faults` what is wrong with them. */
export function declare(definition: Row, defaults: Defaults, faults: Fault[]): Declarations {
  const owners = findOwners(definition, defaults, faults)
  const components = gather<Component>('component', owners, ENTITY_KEYS, faults)
  const sections = gather<Section>('section', owners, [...GAME_KEYS, ...LEVEL_KEYS], faults)
  const takenKeys = [...GAME_KEYS, ...LEVEL_KEYS, ...sections.keys()]
  const events = gather<EventType>('event', owners, [], faults)
  return {
    mechanics: owners.map(([mechanic]) => mechanic),
    components,
    resources: gather<Resource>('resource', owners, takenKeys, faults),
    events,
    effects: gather<Effect>('effect', owners, [], faults),
    triggers: gather<TriggerType>('trigger', owners, ['event', 'of'], faults),
    sections: new Map(
      [...sections.values()].map((each) => [each, each.field([...components.values()])]),
    ),
    names: findNames(definition, [...sections.values()], [...events.keys()], defaults.catalog),
  }
}
