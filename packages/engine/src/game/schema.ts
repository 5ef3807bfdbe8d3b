// The check on a definition's form. It is built for each game, from that game's names.
import * as z from 'zod/mini'
import type { Component } from '../ecs/component.ts'
import { partSchemas } from '../ecs/parts.ts'
import { declaredName, numberSchema } from '../schema/column-fields.ts'
import {
  expecting,
  isRecord,
  listSchema,
  objectSchema,
  pairSchema,
  tableSchema,
} from '../schema/faults.ts'
import { field } from '../schema/field.ts'
import type { Shape } from '../schema/field-types.ts'
import { shapeSchema } from '../schema/shape.ts'
import { SPAWNER_FIELDS } from '../systems/spawning/spawners.ts'
import { PHASES } from './built-ins.ts'
import type { Declarations } from './declarations.ts'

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
function oneKeyOf(what: string, choices: Schemas, extras: Schemas = {}): z.ZodMiniType {
  const count = (value: unknown): number =>
    isRecord(value) ? Object.keys(value).filter((key) => !(key in extras)).length : 1
  return objectSchema(optional({ ...choices, ...extras })).check(
    z.refine((value) => count(value) === 1, {
      error: ({ input }) => `expected exactly one ${what}, got ${count(input)}`,
      // A misspelt key is already reported, and would count as none.
      when: ({ issues }) => issues.length === 0,
    }),
  )
}

function ruleSchema(declared: Declarations): z.ZodMiniType {
  const { names } = declared
  const target = declaredName('target', names)
  const pair = pairSchema(target, 'names')
  const condition = z.union([
    field.oneOrMore(field.name('status')).schema(names),
    tableSchema(names.target, target),
  ])
  const triggers = {
    touch: pair,
    touchEnd: pair,
    event: declaredName('event', names),
    press: declaredName('action', names),
    time: numberSchema({ min: 0 }),
    every: numberSchema({ above: 0 }),
    score: numberSchema({}),
    cleared: target,
  }
  return objectSchema({
    on: oneKeyOf('trigger', triggers, { of: target }).check(
      z.refine((on) => !isRecord(on) || !on.of || Boolean(on.event), {
        error: '"of" goes only with "event"',
      }),
    ),
    ...optional({ if: condition, unless: condition }),
    do: listSchema(oneKeyOf('effect', shapeSchemas(declared.effects, declared))),
  })
}

function factorsSchema(component: Component, declared: Declarations): z.ZodMiniType {
  const floats = Object.keys(component.fields).filter(
    (key) => component.fields[key].createColumn(0) instanceof Float64Array,
  )
  const fields = Object.fromEntries(floats.map((key) => [key, field.float(1)]))
  const shorthand = floats.find((key) => key === component.shorthand)
  return shapeSchema({ fields, shorthand }, declared.names, true)
}

/** The check on one status. */
export function statusSchema(declared: Declarations): z.ZodMiniType {
  const factors = [...declared.components].map(([key, each]) => [
    key,
    factorsSchema(each, declared),
  ])
  return objectSchema(
    optional({
      duration: numberSchema({ above: 0 }),
      stack: field.enum(['refresh', 'extend', 'ignore']).schema(declared.names),
      limit: numberSchema({ above: 0 }),
      tags: listSchema(name),
      affects: field.oneOrMore(field.name('target')).schema(declared.names),
      multiply: objectSchema(optional(Object.fromEntries(factors))),
      multiplyScore: numberSchema({ min: 0 }),
      keep: field.boolean().schema(declared.names),
    }),
  )
}

/** The check on one level. */
export function levelSchema(declared: Declarations): z.ZodMiniType {
  const { names, components, resources } = declared
  const placement = objectSchema({
    ...optional({
      prefab: declaredName('prefab', names),
      x: numberSchema({}),
      y: numberSchema({}),
    }),
    ...partSchemas(components.values(), names),
  })
  return objectSchema({
    ...optional({
      $schema: text,
      file: text,
      name: text,
      place: listSchema(placement),
      spawners: listSchema(shapeSchema({ fields: SPAWNER_FIELDS }, names, false)),
      rules: listSchema(ruleSchema(declared)),
    }),
    ...shapeSchemas(resources, declared),
  })
}

/** The check on one prefab. */
export function prefabSchema({ names, components }: Declarations): z.ZodMiniType {
  return objectSchema({
    ...optional({ extends: declaredName('prefab', names), tags: listSchema(name) }),
    ...partSchemas(components.values(), names),
  })
}

/** The check on a whole definition, apart from what its tables hold. */
export function definitionSchema(declared: Declarations): z.ZodMiniType {
  const { resources } = declared
  const table = z.custom(isRecord, expecting('an object'))
  const system = z.custom((value) => typeof value === 'function', expecting('a system'))
  const declarations = listSchema(z.unknown())
  const size = numberSchema({ above: 0 })
  return objectSchema({
    id: name,
    ...shapeSchemas(resources, declared),
    arena: objectSchema({ width: size, height: size }),
    ...optional({
      version: numberSchema({ min: 0 }, true),
      layers: listSchema(name),
      prefabs: table,
      statuses: table,
      levels: listSchema(levelSchema(declared)),
      rules: listSchema(ruleSchema(declared)),
      mechanics: listSchema(
        z.custom((value) => isRecord(value) && value.kind === 'mechanic', expecting('a mechanic')),
      ),
      components: declarations,
      resources: declarations,
      actions: declarations,
      events: declarations,
      effects: declarations,
      systems: objectSchema(
        optional(Object.fromEntries(PHASES.map((each) => [each, listSchema(system)]))),
      ),
    }),
  })
}
