// Schemas for settings that hold functions as well as data, as a look and a sound do.
import { nameSchema, objectSchema, textSchema } from './checks.ts'
import { allOptional, type Schema, type Schemas, typeSchema } from './schema.ts'

export function functionSchema(what = 'a function'): Schema {
  return typeSchema(what, (value) => typeof value === 'function')
}

export function urlSchema(): Schema {
  return textSchema("a file's URL", /./)
}

export function wordSchema(words: readonly string[]): Schema {
  return nameSchema(`one of ${words.join(', ')}`, words)
}

/** A schema for an object with some fields that it must have, some that it may, and no others. */
export function fieldsSchema(required: Schemas, others: Schemas = {}): Schema {
  return objectSchema({ ...required, ...allOptional(others) })
}

/** Checks a value against the schema that `choose` picks for it. */
export function chosenSchema(choose: (value: unknown) => Schema): Schema {
  return { check: (value) => choose(value).check(value) }
}

/** A schema that refuses every value, for this reason. */
export function refusingSchema(message: string): Schema {
  return { check: () => [{ keys: [], message }] }
}
