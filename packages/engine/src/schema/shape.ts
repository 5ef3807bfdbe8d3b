import { type Hint, objectSchema } from './checks.ts'
import { isRecord } from './faults.ts'
import type { Names, Shape } from './field-types.ts'
import { IS_PRODUCTION } from './production.ts'
import { either, type Schema, type Schemas } from './schema.ts'

/** Values by field name. */
export type Row = Record<string, unknown>

/**
 * The check on a group of fields. A `partial` one lets required fields be left out, because the
 * data will be merged with more.
 */
export function shapeSchema(shape: Shape, names: Names, partial: boolean): Schema {
  const schemas: Schemas = {}
  for (const [key, field] of Object.entries(shape.fields)) {
    schemas[key] = { isOptional: partial || !field.required, ...field.schema(names) }
  }
  const hint: Hint = (key) => shape.holds && names.whereIs?.(shape.holds, key)
  const whole = objectSchema(schemas, IS_PRODUCTION ? undefined : hint)
  return shape.shorthand ? either(shape.fields[shape.shorthand].schema(names), whole) : whole
}

/** The fields that some checked input gives, with the shorthand spelt out. */
export function givenFields(shape: Shape, input: unknown): Row {
  const given = isRecord(input) ? input : { [shape.shorthand ?? '']: input }
  const row: Row = {}
  for (const key in given) {
    if (given[key] !== undefined) row[key] = shape.fields[key].complete(given[key])
  }
  return row
}

/** Fresh values for all the fields: those in the input, and the defaults of the rest. */
export function completeFields(shape: Shape, input: unknown): Row {
  const given = givenFields(shape, input)
  const row: Row = {}
  for (const [key, field] of Object.entries(shape.fields)) {
    row[key] = given[key] ?? field.complete(field.default)
  }
  return row
}
