// The schemas for texts, names, lists and objects.

import { isRecord, MOST_FAULTS, suggest } from './faults.ts'
import { IS_PRODUCTION } from './production.ts'
import {
  expected,
  type Issue,
  NO_ISSUES,
  refine,
  type Schema,
  type Schemas,
  typeSchema,
  wrongType,
} from './schema.ts'

/** Says something better about an unknown name than what is near it, if there is anything. */
export type Hint = (name: string) => string | undefined

/** A schema for true or false. */
export const booleanSchema = typeSchema(
  'true or false',
  (value) => typeof value === 'boolean',
  !IS_PRODUCTION && {
    type: 'boolean',
  },
)

/** A schema for a text, which must match a pattern if there is one. */
export function textSchema(what: string, pattern?: RegExp): Schema {
  const suits = (value: unknown): boolean =>
    typeof value === 'string' && (pattern?.test(value) ?? true)
  return typeSchema(what, suits, !IS_PRODUCTION && (pattern ? { pattern } : { type: 'string' }))
}

/** A schema for one of a list of names. */
export function nameSchema(what: string, valid: readonly string[], hint?: Hint): Schema {
  const known = new Set<unknown>(valid)
  return {
    check(value) {
      if (known.has(value)) return NO_ISSUES
      const remedy =
        (!IS_PRODUCTION && typeof value === 'string' && hint?.(value)) || suggest(value, valid)
      return [{ keys: [], message: `${expected(what, value)}. ${remedy}` }]
    },
    ...(!IS_PRODUCTION && { form: { valid } }),
  }
}

/** Gathers the issues under each key, and stops at the limit on faults. */
function checkEach<Key extends PropertyKey>(
  keys: Iterable<Key>,
  check: (key: Key) => readonly Issue[],
): Issue[] {
  const issues: Issue[] = []
  for (const key of keys) {
    if (issues.length > MOST_FAULTS) break
    for (const each of check(key)) issues.push({ keys: [key, ...each.keys], message: each.message })
  }
  return issues
}

function unknownField(key: string, known: readonly string[], hint?: Hint): Issue[] {
  return [
    {
      keys: [],
      message: `unknown field. ${(!IS_PRODUCTION && hint?.(key)) || suggest(key, known)}`,
    },
  ]
}

/** A schema for a list of a kind. */
export function listSchema(item: Schema, what = 'a list'): Schema {
  return {
    check: (value) =>
      Array.isArray(value)
        ? checkEach(value.keys(), (index) => item.check(value[index]))
        : wrongType(what, value),
    ...(!IS_PRODUCTION && { form: { item } }),
  }
}

/** A schema for a list of at least one item. */
export function filledListSchema(item: Schema): Schema {
  return refine<unknown[]>(listSchema(item), (list) =>
    list.length > 0 ? undefined : expected('at least one item', list),
  )
}

/** A schema for a list of exactly two of a kind. */
export function pairSchema(item: Schema, what: string): Schema {
  const pair = `a list of two ${what}`
  return refine<unknown[]>(listSchema(item, pair), (list) =>
    list.length === 2 ? undefined : expected(pair, list),
  )
}

/** A schema for a list that has one item of each of these kinds. */
export function tupleSchema(items: readonly Schema[], what: string): Schema {
  return {
    check: (value) =>
      Array.isArray(value) && value.length === items.length
        ? checkEach(items.keys(), (index) => items[index].check(value[index]))
        : wrongType(what, value),
  }
}

/** A schema for an object that has values of a kind, under any keys or under any of some. */
export function entriesSchema(item: Schema, known?: readonly string[]): Schema {
  return {
    check(value) {
      if (!isRecord(value)) return wrongType('an object', value)
      return checkEach(Object.keys(value), (key) =>
        !known || known.includes(key) ? item.check(value[key]) : unknownField(key, known),
      )
    },
    ...(!IS_PRODUCTION && { form: { values: item, ...(known && { valid: known }) } }),
  }
}

/** A schema for an object with these fields and no others. */
export function objectSchema(shape: Schemas, hint?: Hint): Schema {
  const known = Object.keys(shape)
  const required = known.filter((key) => !shape[key].isOptional)
  return {
    check(value) {
      if (!isRecord(value)) return wrongType('an object', value)
      // Looking for every field is slow, and only a class has getters that are not among its keys.
      const sought = value.constructor === Object ? required : known
      const keys = [...sought]
      for (const key in value) if (!sought.includes(key)) keys.push(key)
      return checkEach(keys, (key) => {
        if (!Object.hasOwn(shape, key)) return unknownField(key, known, hint)
        const isLeftOut = value[key] === undefined && shape[key].isOptional
        return isLeftOut ? NO_ISSUES : shape[key].check(value[key])
      })
    },
    ...(!IS_PRODUCTION && { form: { shape } }),
  }
}
