// Schemas that word their own complaints, since zod/mini has no messages.

import * as z from 'zod/mini'
import { extendPath, type Fault, isRecord, MOST_FAULTS, quote, suggest } from './faults.ts'

/** Words a schema's complaint. */
export function expecting(what: string): { error: (issue: { input?: unknown }) => string } {
  return { error: ({ input }) => `expected ${what}, got ${quote(input)}` }
}

/** Says something better about an unknown name than what is near it, if there is anything. */
export type Hint = (name: string) => string | undefined

/** A schema for one of a list of names. */
export function nameSchema(what: string, valid: readonly string[], hint?: Hint): z.ZodMiniType {
  return z.enum([...valid], {
    error({ input }) {
      const remedy = (typeof input === 'string' && hint?.(input)) || suggest(input, valid)
      return `expected ${what}, got ${quote(input)}. ${remedy}`
    },
  })
}

/**
 * Makes a kind of schema that checks each item of a collection, and stops at the limit on faults.
 * zod's own gather an issue for every bad item, which overflows the stack, and pass over `__proto__`.
 */
function checkingEach<Schema extends z.ZodMiniType>(
  base: z.core.$constructor<Schema>,
  entriesOf: (value: unknown) => Iterable<[PropertyKey, unknown]> | undefined,
): z.core.$constructor<Schema, Schema['_zod']['def'] & { element: z.ZodMiniType }> {
  return z.core.$constructor(`Each${base.name}`, (schema, definition) => {
    base.init(schema, definition)
    const refuseOther = schema._zod.parse
    schema._zod.parse = (payload, context) => {
      const entries = entriesOf(payload.value)
      if (!entries) return refuseOther(payload, context)
      for (const [key, value] of entries) {
        if (payload.issues.length > MOST_FAULTS) break
        const item = definition.element._zod.run({ value, issues: [] }, context)
        payload.issues.push(...z.core.util.prefixIssues(key, (item as z.core.ParsePayload).issues))
      }
      return payload
    }
  })
}

const List = checkingEach<z.ZodMiniArray>(z.ZodMiniArray, (value) =>
  Array.isArray(value) ? value.entries() : undefined,
)

const Entries = checkingEach<z.ZodMiniObject>(z.ZodMiniObject, (value) =>
  isRecord(value) ? Object.entries(value) : undefined,
)

/** A schema for a list of a kind. */
export function listSchema(item: z.ZodMiniType, what = 'a list'): z.ZodMiniType<unknown[]> {
  return new List({ type: 'array', element: item, ...expecting(what) })
}

/** A schema for an object that has values of a kind under any keys. */
export function entriesSchema(item: z.ZodMiniType): z.ZodMiniType {
  return new Entries({ type: 'object', shape: {}, element: item, ...expecting('an object') })
}

/** A schema for a list of exactly two of a kind. */
export function pairSchema(item: z.ZodMiniType, what: string): z.ZodMiniType<unknown[]> {
  const pair = `a list of two ${what}`
  return listSchema(item, pair).check(z.refine((list) => list.length === 2, expecting(pair)))
}

/** zod reports all unknown keys as one issue. Its message lists one for each, which `toFaults` splits. */
function expectingKeys(known: readonly string[], hint?: Hint): { error: z.core.$ZodErrorMap } {
  const explain = (key: string): string => `unknown field. ${hint?.(key) ?? suggest(key, known)}`
  return {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? JSON.stringify(issue.keys.slice(0, MOST_FAULTS + 1).map(explain))
        : expecting('an object').error(issue),
  }
}

/** A schema for an object with these fields and no others. */
export function objectSchema(shape: Record<string, z.ZodMiniType>, hint?: Hint): z.ZodMiniType {
  return z.strictObject(shape, expectingKeys(Object.keys(shape), hint))
}

/** A schema for an object that has values of a kind under any of some keys. */
export function tableSchema(keys: readonly string[], value: z.ZodMiniType): z.ZodMiniType {
  return z.partialRecord(z.enum([...keys]), value, expectingKeys(keys))
}

function toFaults(issue: z.core.$ZodIssue, parent: string): Fault[] {
  const path = issue.path.reduce<string>(extendPath, parent)
  if (issue.code === 'unrecognized_keys') {
    const messages: string[] = JSON.parse(issue.message)
    return messages.map((message, i) => ({ path: extendPath(path, issue.keys[i]), message }))
  }
  if (issue.code === 'invalid_union') {
    // Our unions are a short form, then a long one. Report on the one that the author was writing.
    const [short, long] = issue.errors
    const notLong = long.some((each) => each.code === 'invalid_type' && each.path.length === 0)
    return (notLong ? short : long).flatMap((each) => toFaults(each, path))
  }
  return [{ path, message: issue.message }]
}

/** Every way in which a value departs from a schema. */
export function findFaults(schema: z.ZodMiniType, value: unknown, path = ''): Fault[] {
  const result = z.safeParse(schema, value)
  return result.success ? [] : result.error.issues.flatMap((issue) => toFaults(issue, path))
}
