// The check on a definition's form. It is built for each game, from that game's names.

import { partSchemas } from '../ecs/parts.ts'
import {
  booleanSchema,
  entriesSchema,
  type Hint,
  listSchema,
  nameSchema,
  objectSchema,
  textSchema,
} from '../schema/checks.ts'
import { declaredName, numberSchema } from '../schema/column-fields.ts'
import { quote, recordOf } from '../schema/faults.ts'
import { field } from '../schema/field.ts'
import type { Shape } from '../schema/field-types.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import {
  allOptional,
  anySchema,
  either,
  optional,
  refine,
  type Schema,
  type Schemas,
  typeSchema,
  wrongType,
} from '../schema/schema.ts'
import { type Row, shapeSchema } from '../schema/shape.ts'
import type { Declarations } from './declarations.ts'
import { OWN_KEYS } from './declarations.ts'
import { isMechanic, PHASES } from './mechanic.ts'
import { MAX_PLAYERS } from './players.ts'
import type { Section } from './section.ts'
import type { TriggerType } from './trigger.ts'

const text = textSchema('a text')
const name = textSchema('a name', /./)
const system = typeSchema('a system', (value) => typeof value === 'function')

/** The same check under each of some keys, any of which may be left out. */
function eachOf(keys: readonly string[], schema: Schema): Schemas {
  return Object.fromEntries(keys.map((key) => [key, optional(schema)]))
}

/** What a game and a mechanic both list. Declarations are checked as they are gathered. */
function sharedSchemas(): Schemas {
  return {
    systems: optional(objectSchema(eachOf(PHASES, listSchema(system)))),
    ...eachOf(OWN_KEYS, listSchema(anySchema)),
  }
}

function mechanicsSchema(): Schema {
  const mechanics = listSchema({
    check: (value) => (isMechanic(value) ? parts.check(value) : wrongType('a mechanic', value)),
  })
  const state = typeSchema('a resource, a state or a batch', (value) =>
    ['resource', 'state', 'batch'].includes(String(recordOf(value).kind)),
  )
  const parts: Schema = objectSchema({
    ...sharedSchemas(),
    ...allOptional({
      kind: text,
      name,
      requires: mechanics,
      state: listSchema(state),
      tagger: anySchema,
      provides: anySchema,
    }),
    ...eachOf(['before', 'after'], listSchema(name)),
    ...eachOf(['triggers', 'sections'], listSchema(anySchema)),
    ...eachOf(['expand', 'check', 'enterLevel', 'leaveLevel'], system),
  })
  return mechanics
}

function shapeSchemas(shapes: ReadonlyMap<string, Shape>, { names }: Declarations): Schemas {
  return Object.fromEntries(
    [...shapes].map(([key, shape]) => [key, optional(shapeSchema(shape, names, false))]),
  )
}

/** An object that has exactly one of these keys, and any of the extra ones. */
function oneKeyOf(what: string, choices: Schemas, extras: Schemas, hint?: Hint): Schema {
  return refine<Row>(objectSchema(allOptional({ ...choices, ...extras }), hint), (value) => {
    const count = Object.keys(choices).filter((key) => value[key] !== undefined).length
    return count === 1 ? undefined : `expected exactly one ${what}, got ${count}`
  })
}

function hintFor(kind: string, { names }: Declarations): Hint {
  return (key) => names.whereIs?.(kind, key)
}

function sectionSchemas({ sections, names }: Declarations, scope: Section['scope']): Schemas {
  const own = [...sections].filter(([each]) => each.scope === scope)
  return Object.fromEntries(
    own.map(([{ name: key }, form]) => [
      key,
      { isOptional: !form.required, ...form.schema(names) },
    ]),
  )
}

/** What is wrong with a trigger's `of`, if anything. */
function findProblemWithOf({ events }: Declarations, on: unknown): string | undefined {
  const { event, of } = recordOf(on)
  if (!of) return undefined
  if (!event) return '"of" goes only with "event"'
  const hasSubjects = events.get(event as string)?.subjects !== false
  return hasSubjects
    ? undefined
    : `the ${quote(event)} event is about no entity, so it takes no "of"`
}

function triggerValueSchema({ names, events }: Declarations, trigger: TriggerType): Schema {
  return refine(trigger.field.schema(names), (input) => {
    const event = trigger.awaits?.(trigger.field.complete(input)).event
    if (event === undefined || events.has(event)) return undefined
    return `it waits for ${quote(event)}, which is not listed under events`
  })
}

function triggerSchema(declared: Declarations): Schema {
  const { names, triggers } = declared
  const choices = [...triggers].map(([key, each]) => [
    key,
    IS_PRODUCTION ? each.field.schema(names) : triggerValueSchema(declared, each),
  ])
  const event = declaredName('event', names)
  const of = declaredName('target', names)
  const trigger = oneKeyOf('trigger', { event, ...Object.fromEntries(choices) }, { of })
  return refine(trigger, (on) => findProblemWithOf(declared, on), ['of'])
}

function rulesSchema(declared: Declarations): Schema {
  const { names, effects } = declared
  const condition = either(
    field.oneOrMore(field.name('status')).schema(names),
    entriesSchema(declaredName('target', names), names.target),
  )
  const step = oneKeyOf(
    'effect',
    shapeSchemas(effects, declared),
    {},
    IS_PRODUCTION ? undefined : hintFor('effect', declared),
  )
  return listSchema(
    objectSchema({
      on: triggerSchema(declared),
      ...allOptional({ if: condition, unless: condition }),
      do: listSchema(step),
    }),
  )
}

/** The check on an entity's components, with any further keys that it may have. */
export function entitySchema(declared: Declarations, more: Schemas = {}): Schema {
  const parts = partSchemas(declared.components.values(), declared.names)
  return objectSchema(
    { ...allOptional(more), ...parts },
    IS_PRODUCTION ? undefined : hintFor('component', declared),
  )
}

/** The check on one level. */
export function levelSchema(declared: Declarations, rules = rulesSchema(declared)): Schema {
  const prefab = declaredName('prefab', declared.names)
  const place = listSchema(
    entitySchema(declared, { prefab, $source: text, x: numberSchema({}), y: numberSchema({}) }),
  )
  return objectSchema(
    {
      ...allOptional({ $schema: text, file: text, name: text, place, rules }),
      ...sectionSchemas(declared, 'level'),
      ...shapeSchemas(declared.resources, declared),
    },
    IS_PRODUCTION ? undefined : hintFor('resource', declared),
  )
}

function playersSchema({ resources, names }: Declarations): Schema {
  const own = [...resources.values()].flatMap((each) => (each.perPlayer ? each.name : []))
  return objectSchema({
    max: numberSchema({ min: 1, max: MAX_PLAYERS }, true),
    ...allOptional({
      min: numberSchema({ min: 1, max: names.players }, true),
      share: listSchema(nameSchema('a resource that each player has', own)),
      together: booleanSchema,
    }),
  })
}

/** The check on a whole definition. */
export function definitionSchema(declared: Declarations): Schema {
  const parent = declaredName('prefab', declared.names)
  const size = numberSchema({ above: 0 })
  const rules = rulesSchema(declared)
  return objectSchema(
    {
      id: name,
      ...shapeSchemas(declared.resources, declared),
      arena: objectSchema({ width: size, height: size }),
      ...allOptional({
        version: numberSchema({ min: 0 }, true),
        players: playersSchema(declared),
        prefabs: entriesSchema(entitySchema(declared, { extends: parent, tags: listSchema(name) })),
        levels: listSchema(levelSchema(declared, rules)),
        rules,
        mechanics: IS_PRODUCTION ? anySchema : mechanicsSchema(),
      }),
      ...sectionSchemas(declared, 'game'),
      ...(IS_PRODUCTION ? eachOf([...OWN_KEYS, 'systems'], anySchema) : sharedSchemas()),
    },
    IS_PRODUCTION ? undefined : hintFor('resource', declared),
  )
}
