// What a check on data is, and the ways to combine checks. zod would add 7 KB to every game.

import { extendPath, type Fault, quote } from './faults.ts'
import { IS_PRODUCTION } from './production.ts'

/** The range of a number. */
export interface Limits {
  readonly min?: number
  readonly max?: number
  /** Like `min`, but the limit itself is refused. */
  readonly above?: number
  /** Whether 0 stands for "none" or "no limit", and so is not the smallest of its values. */
  readonly zeroIsNone?: boolean
}

/** A fault, placed by the keys that lead to it from the value that was checked. */
export interface Issue {
  readonly keys: readonly PropertyKey[]
  readonly message: string
  /** @internal Whether the value is of another type altogether. */
  readonly isWrongType?: boolean
}

/** What a schema is made of, as far as JSON Schema can say that. At most one of these is given. Only the command line reads it. */
export interface Form {
  readonly type?: 'boolean' | 'string' | 'integer' | 'null'
  /** A text that must match this. */
  readonly pattern?: RegExp
  readonly limits?: Limits & { readonly whole: boolean; readonly largest: number }
  readonly valid?: readonly string[]
  readonly item?: Schema
  /** An object with values of one kind, under any keys or under those that are `valid`. */
  readonly values?: Schema
  readonly shape?: Schemas
  readonly choices?: readonly Pick<Schema, 'form'>[]
}

/** A check on a value, which words its own complaints. */
export interface Schema {
  check(value: unknown): readonly Issue[]
  readonly form?: Form | undefined
  /** @internal Whether an object may leave it out. */
  readonly isOptional?: boolean
}

/** Schemas by the key that each is for. */
export type Schemas = Record<string, Schema>

/** What a sound value gives. */
export const NO_ISSUES: readonly Issue[] = []

/** The usual complaint. */
export function expected(what: string, value: unknown): string {
  return `expected ${what}, got ${quote(value)}`
}

/** The issue with a value that is not of the type asked for. */
export function wrongType(what: string, value: unknown): Issue[] {
  return [{ keys: [], message: expected(what, value), isWrongType: true }]
}

/** A schema for whatever passes a test. */
export function typeSchema(
  what: string,
  test: (value: unknown) => boolean,
  form?: Form | false,
): Schema {
  return {
    check: (value) => (test(value) ? NO_ISSUES : wrongType(what, value)),
    ...(!IS_PRODUCTION && form && { form }),
  }
}

/** Passes everything. */
export const anySchema: Schema = { check: () => NO_ISSUES }

/** The same schema, with a further check on a value that has passed it. `keys` place its fault. */
export function refine<Value>(
  schema: Schema,
  problemOf: (value: Value) => string | undefined,
  keys: readonly PropertyKey[] = [],
): Schema {
  return {
    check(value) {
      const issues = schema.check(value)
      const message = issues.length === 0 && problemOf(value as Value)
      return message ? [{ keys, message }] : issues
    },
    ...(!IS_PRODUCTION && { form: schema.form }),
  }
}

/** The same schema, but an object may leave it out. */
export function optional(schema: Schema): Schema {
  return { isOptional: true, ...schema }
}

/** The same for each of some schemas. */
export function allOptional(schemas: Schemas): Schemas {
  return Object.fromEntries(Object.entries(schemas).map(([key, each]) => [key, optional(each)]))
}

/** The same schema, but `null` passes too. */
export function nullable(schema: Schema): Schema {
  return {
    check: (value) => (value === null ? NO_ISSUES : schema.check(value)),
    ...(!IS_PRODUCTION && { form: { choices: [schema, { form: { type: 'null' } }] } }),
  }
}

/** A short form or a long one. It reports on the one that the author was writing. */
export function either(short: Schema, long: Schema): Schema {
  return {
    check(value) {
      const asLong = long.check(value)
      if (asLong.length === 0) return asLong
      const asShort = short.check(value)
      return asShort.length === 0 || asLong[0].isWrongType ? asShort : asLong
    },
    ...(!IS_PRODUCTION && { form: { choices: [short, long] } }),
  }
}

/** Every way in which a value departs from a schema. */
export function findFaults(schema: Schema, value: unknown, path = ''): Fault[] {
  return schema
    .check(value)
    .map(({ keys, message }) => ({ path: keys.reduce<string>(extendPath, path), message }))
}
