// The check on a definition's form. It is built for each game, from that game's names.

import * as z from 'zod/mini'
import { partSchemas } from '../ecs/parts.ts'
import {
  entriesSchema,
  expecting,
  type Hint,
  listSchema,
  objectSchema,
  tableSchema,
} from '../schema/checks.ts'
import { declaredName, numberSchema } from '../schema/column-fields.ts'
import { isRecord, quote, recordOf } from '../schema/faults.ts'
import { field } from '../schema/field.ts'
import type { Shape } from '../schema/field-types.ts'
import { shapeSchema } from '../schema/shape.ts'
import type { Declarations } from './declarations.ts'
import { isMechanic, OWN_KEYS } from './declarations.ts'
import { PHASES } from './mechanic.ts'
import type { Section } from './section.ts'

type Schemas = Record<string, z.ZodMiniType>

const text = z.string(expecting('a text'))
const name = z.string(expecting('a name')).check(z.regex(/./, expecting('a name')))

function optional(schemas: Schemas): Schemas {
  return Object.fromEntries(Object.entries(schemas).map(([key, each]) => [key, z.optional(each)]))
}

function shapeSchemas(shapes: ReadonlyMap<string, Shape>, { names }: Declarations): Schemas {
  return optional(
    Object.fromEntries([...shapes].map(([key, shape]) => [key, shapeSchema(shape, names, false)])),
  )
}

/** An object that has exactly one of these keys, and any of the extra ones. */
function oneKeyOf(what: string, choices: Schemas, extras: Schemas, hint?: Hint): z.ZodMiniType {
  const count = (value: unknown): number =>
    isRecord(value) ? Object.keys(value).filter((key) => !(key in extras)).length : 1
  return objectSchema(optional({ ...choices, ...extras }), hint).check(
    z.refine((value) => count(value) === 1, {
      error: ({ input }) => `expected exactly one ${what}, got ${count(input)}`,
      // A misspelt key is already reported, and would count as none.
      when: ({ issues }) => issues.length === 0,
    }),
  )
}

function hintFor(kind: string, { names }: Declarations): Hint {
  return (key) => names.whereIs(kind, key)
}

function sectionSchemas({ sections, names }: Declarations, scope: Section['scope']): Schemas {
  const own = [...sections].filter(([each]) => each.scope === scope)
  return optional(Object.fromEntries(own.map(([{ name: key }, form]) => [key, form.schema(names)])))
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

function triggerSchema(declared: Declarations): z.ZodMiniType {
  const { names, triggers } = declared
  const choices = [...triggers].map(([key, each]) => [key, each.field.schema(names)])
  const event = declaredName('event', names)
  const of = declaredName('target', names)
  return oneKeyOf('trigger', { event, ...Object.fromEntries(choices) }, { of }).check(
    z.refine((on) => !findProblemWithOf(declared, on), {
      path: ['of'],
      error: ({ input }) => findProblemWithOf(declared, input),
    }),
  )
}

function rulesSchema(declared: Declarations): z.ZodMiniType {
  const { names, effects } = declared
  const condition = z.union([
    field.oneOrMore(field.name('status')).schema(names),
    tableSchema(names.target, declaredName('target', names)),
  ])
  const step = oneKeyOf('effect', shapeSchemas(effects, declared), {}, hintFor('effect', declared))
  return listSchema(
    objectSchema({
      on: triggerSchema(declared),
      ...optional({ if: condition, unless: condition }),
      do: listSchema(step),
    }),
  )
}

/** The check on an entity's components, with any further keys that it may have. */
export function entitySchema(declared: Declarations, more: Schemas = {}): z.ZodMiniType {
  const parts = partSchemas(declared.components.values(), declared.names)
  return objectSchema({ ...optional(more), ...parts }, hintFor('component', declared))
}

/** The check on one level. */
export function levelSchema(declared: Declarations, rules = rulesSchema(declared)): z.ZodMiniType {
  const prefab = declaredName('prefab', declared.names)
  const place = listSchema(
    entitySchema(declared, { prefab, x: numberSchema({}), y: numberSchema({}) }),
  )
  return objectSchema(
    {
      ...optional({ $schema: text, file: text, name: text, place, rules }),
      ...sectionSchemas(declared, 'level'),
      ...shapeSchemas(declared.resources, declared),
    },
    hintFor('resource', declared),
  )
}

/** The check on a whole definition. */
export function definitionSchema(declared: Declarations): z.ZodMiniType {
  const parent = declaredName('prefab', declared.names)
  const systems = listSchema(
    z.custom((value) => typeof value === 'function', expecting('a system')),
  )
  const size = numberSchema({ above: 0 })
  const rules = rulesSchema(declared)
  const each = (keys: readonly string[], schema: z.ZodMiniType): Schemas =>
    optional(Object.fromEntries(keys.map((key) => [key, schema])))
  return objectSchema(
    {
      id: name,
      ...shapeSchemas(declared.resources, declared),
      arena: objectSchema({ width: size, height: size }),
      ...optional({
        version: numberSchema({ min: 0 }, true),
        prefabs: entriesSchema(entitySchema(declared, { extends: parent, tags: listSchema(name) })),
        levels: listSchema(levelSchema(declared, rules)),
        rules,
        mechanics: listSchema(z.custom(isMechanic, expecting('a mechanic'))),
        systems: objectSchema(each(PHASES, systems)),
      }),
      ...sectionSchemas(declared, 'game'),
      ...each(OWN_KEYS, listSchema(z.unknown())),
    },
    hintFor('resource', declared),
  )
}
