// The check on a definition's form. It is built for each game, from that game's names.

import { partSchemas } from '../ecs/parts.ts'
import { entriesSchema, type Hint, listSchema, objectSchema, textSchema } from '../schema/checks.ts'
import { declaredName, numberSchema } from '../schema/column-fields.ts'
import { quote, recordOf } from '../schema/faults.ts'
import { field } from '../schema/field.ts'
import type { Shape } from '../schema/field-types.ts'
import {
  allOptional,
  anySchema,
  either,
  refine,
  type Schema,
  type Schemas,
  typeSchema,
} from '../schema/schema.ts'
import { shapeSchema } from '../schema/shape.ts'
import type { Declarations } from './declarations.ts'
import { isMechanic, OWN_KEYS } from './declarations.ts'
import { PHASES } from './mechanic.ts'
import type { Section } from './section.ts'

const text = textSchema('a text')
const name = textSchema('a name', /./)

function shapeSchemas(shapes: ReadonlyMap<string, Shape>, { names }: Declarations): Schemas {
  return allOptional(
    Object.fromEntries([...shapes].map(([key, shape]) => [key, shapeSchema(shape, names, false)])),
  )
}

/** An object that has exactly one of these keys, and any of the extra ones. */
function oneKeyOf(what: string, choices: Schemas, extras: Schemas, hint?: Hint): Schema {
  return refine<object>(objectSchema(allOptional({ ...choices, ...extras }), hint), (value) => {
    const count = Object.keys(value).filter((key) => !(key in extras)).length
    return count === 1 ? undefined : `expected exactly one ${what}, got ${count}`
  })
}

function hintFor(kind: string, { names }: Declarations): Hint {
  return (key) => names.whereIs(kind, key)
}

function sectionSchemas({ sections, names }: Declarations, scope: Section['scope']): Schemas {
  const own = [...sections].filter(([each]) => each.scope === scope)
  return allOptional(
    Object.fromEntries(own.map(([{ name: key }, form]) => [key, form.schema(names)])),
  )
}

/** What is wrong with a trigger's `of`, if anything. */
function findProblemWithOf({ events }: Declarations, on: unknown): string | undefined {
  const { event, of } = recordOf(on)
  if (!of) return undefined
  if (!event) return '"of" goes only with "event"'
  const hasSubjects = events.get(String(event))?.subjects !== false
  return hasSubjects
    ? undefined
    : `the ${quote(event)} event is about no entity, so it takes no "of"`
}

function triggerSchema(declared: Declarations): Schema {
  const { names, triggers } = declared
  const choices = [...triggers].map(([key, each]) => [key, each.field.schema(names)])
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
  const step = oneKeyOf('effect', shapeSchemas(effects, declared), {}, hintFor('effect', declared))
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
  return objectSchema({ ...allOptional(more), ...parts }, hintFor('component', declared))
}

/** The check on one level. */
export function levelSchema(declared: Declarations, rules = rulesSchema(declared)): Schema {
  const prefab = declaredName('prefab', declared.names)
  const place = listSchema(
    entitySchema(declared, { prefab, x: numberSchema({}), y: numberSchema({}) }),
  )
  return objectSchema(
    {
      ...allOptional({ $schema: text, file: text, name: text, place, rules }),
      ...sectionSchemas(declared, 'level'),
      ...shapeSchemas(declared.resources, declared),
    },
    hintFor('resource', declared),
  )
}

/** The check on a whole definition. */
export function definitionSchema(declared: Declarations): Schema {
  const parent = declaredName('prefab', declared.names)
  const systems = listSchema(typeSchema('a system', (value) => typeof value === 'function'))
  const size = numberSchema({ above: 0 })
  const rules = rulesSchema(declared)
  const each = (keys: readonly string[], schema: Schema): Schemas =>
    allOptional(Object.fromEntries(keys.map((key) => [key, schema])))
  return objectSchema(
    {
      id: name,
      ...shapeSchemas(declared.resources, declared),
      arena: objectSchema({ width: size, height: size }),
      ...allOptional({
        version: numberSchema({ min: 0 }, true),
        prefabs: entriesSchema(entitySchema(declared, { extends: parent, tags: listSchema(name) })),
        levels: listSchema(levelSchema(declared, rules)),
        rules,
        mechanics: listSchema(typeSchema('a mechanic', isMechanic)),
        systems: objectSchema(each(PHASES, systems)),
      }),
      ...sectionSchemas(declared, 'game'),
      ...each(OWN_KEYS, listSchema(anySchema)),
    },
    hintFor('resource', declared),
  )
}
