// The first look at a definition: what it declares. Whatever is malformed is left for the schema.

import type { Component } from '../ecs/component.ts'
import type { EventType } from '../ecs/events.ts'
import type { Resource } from '../ecs/resource.ts'
import { type Fault, isRecord, show } from '../schema/faults.ts'
import type { Names } from '../schema/field-types.ts'
import type { Row } from '../schema/shape.ts'
import type { Action } from '../systems/input/actions.ts'
import { BOOKKEEPING, BUILT_IN } from './built-ins.ts'
import type { Effect } from './effect.ts'

/** The engine's mechanics and a game's own, together. */
export interface Declarations {
  readonly components: ReadonlyMap<string, Component>
  readonly resources: ReadonlyMap<string, Resource>
  readonly effects: ReadonlyMap<string, Effect>
  readonly actions: ReadonlyMap<string, Action>
  readonly names: Names
}

/** Layers and actions are bits of a 32-bit number. */
const MOST_BITS = 32

const ENTITY_KEYS = ['extends', 'tags', 'prefab', 'x', 'y']
const GAME_KEYS = [
  ...[
    'id',
    'version',
    'name',
    'file',
    'layers',
    'prefabs',
    'statuses',
    'levels',
    'place',
    'spawners',
    'rules',
  ],
  ...['mechanics', 'components', 'resources', 'actions', 'events', 'effects', 'systems'],
  ...BOOKKEEPING.map((each) => each.name),
]

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
export const recordOf = (value: unknown): Row => (isRecord(value) ? value : {})
const textsOf = (value: unknown): string[] =>
  listOf(value).filter((each) => typeof each === 'string')

function gather<Item extends { kind: string; name: string }>(
  builtIn: readonly Item[],
  own: readonly unknown[],
  reserved: readonly string[],
  faults: Fault[],
): Map<string, Item> {
  const { kind } = builtIn[0]
  const all = new Map(builtIn.map((each) => [each.name, each]))
  own.forEach((each, index) => {
    const item = each as Item | undefined
    const path = `${kind}s[${index}]`
    if (item?.kind !== kind) {
      const maker = `define${kind[0].toUpperCase()}${kind.slice(1)}`
      faults.push({ path, message: `expected what ${maker} returns, got ${show(each)}` })
    } else if (reserved.includes(item.name) || (all.has(item.name) && kind !== 'action')) {
      // An action may be declared again, which is how a game gives a direction other keys.
      faults.push({ path, message: `the name "${item.name}" is taken. Choose another.` })
    } else {
      all.set(item.name, item)
    }
  })
  return all
}

/** Collects a definition's declarations and names, adding to `faults` what is wrong with them. */
export function declare(definition: Row, faults: Fault[]): Declarations {
  // The game's own come first, so that a fault's path counts from the start of its own list.
  const all = (key: string): unknown[] =>
    [definition, ...listOf(definition.mechanics)].flatMap((each) => listOf(recordOf(each)[key]))
  const actions = gather<Action>(BUILT_IN.actions, all('actions'), [], faults)
  const events = gather<EventType>(BUILT_IN.events, all('events'), [], faults)
  // Sorting makes the numbering of names independent of the order in which they were written.
  const prefab = Object.keys(recordOf(definition.prefabs)).sort()
  const status = Object.keys(recordOf(definition.statuses)).sort()
  const tags = [definition.prefabs, definition.statuses]
    .flatMap((table) => Object.values(recordOf(table)))
    .flatMap((each) => textsOf(recordOf(each).tags))
  const layer = [...new Set(['default', ...textsOf(definition.layers)])]
  for (const [path, count] of [
    ['layers', layer.length],
    ['actions', actions.size],
  ] as const) {
    if (count <= MOST_BITS) continue
    faults.push({
      path,
      message: `expected at most ${MOST_BITS} with the built-in ones, got ${count}`,
    })
  }
  return {
    components: gather<Component>(BUILT_IN.components, all('components'), ENTITY_KEYS, faults),
    resources: gather<Resource>(BUILT_IN.resources, all('resources'), GAME_KEYS, faults),
    effects: gather<Effect>(BUILT_IN.effects, all('effects'), [], faults),
    actions,
    names: {
      prefab,
      status,
      target: [...new Set([...prefab, ...status, ...tags])].sort(),
      layer,
      action: [...actions.keys()],
      event: [...events.keys()],
    },
  }
}
