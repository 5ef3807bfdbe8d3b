import leven from 'leven'
import * as z from 'zod/mini'

/** One thing wrong with a piece of data. */
export interface Fault {
  /** Where it is, such as `prefabs.ship.collider.radius`. */
  readonly path: string
  readonly message: string
}

/** A check stops once it has found more faults than this. The rest are mostly the same mistake. */
export const MOST_FAULTS = 50

/** Text from outside is cut to this many characters in a message. */
const LONGEST_QUOTE = 80

/** Thrown for bad data. It lists every fault at once, up to fifty. */
export class DataError extends Error {
  override readonly name = 'DataError'
  readonly faults: readonly Fault[]

  constructor(subject: string, faults: readonly Fault[]) {
    const shown = faults.slice(0, MOST_FAULTS)
    const lines = shown.map(({ path, message }) => `\n  ${path ? `${path}: ` : ''}${message}`)
    super(`${subject} has ${countFaults(faults)}:${lines.join('')}`)
    this.faults = shown
  }
}

function countFaults({ length }: readonly Fault[]): string {
  if (length > MOST_FAULTS) return `more than ${MOST_FAULTS} faults. These are the first`
  return length === 1 ? 'a fault' : `${length} faults`
}

/** Throws a `DataError` if there are any faults. */
export function refuse(subject: string, faults: readonly Fault[]): void {
  if (faults.length > 0) throw new DataError(subject, faults)
}

/** Whether a value is an object that holds named fields. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A text, cut to a length that suits a message. */
export function abridge(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
}

/** A value as it appears in a message. */
export function show(value: unknown): string {
  if (value === undefined) return 'nothing'
  if (typeof value === 'string') return JSON.stringify(abridge(value))
  if (typeof value === 'function') return 'a function'
  if (Array.isArray(value)) return `a list of ${value.length}`
  return isRecord(value) ? 'an object' : String(value)
}

/** The valid name that a wrong one is a misspelling of, if any is near enough. */
function nearestName(name: unknown, valid: readonly string[]): string | undefined {
  if (typeof name !== 'string') return undefined
  const wrong = abridge(name).toLowerCase()
  let furthest = Math.min(3, Math.floor(wrong.length / 2))
  let nearest: string | undefined
  for (const each of valid) {
    if (Math.abs(each.length - wrong.length) > furthest) continue
    const distance = leven(wrong, each.toLowerCase())
    if (distance > furthest) continue
    nearest = each
    furthest = distance - 1
  }
  return nearest
}

const MOST_CHOICES = 8

/** A sentence that offers the valid name that was meant, or else says what the valid ones are. */
export function suggest(name: unknown, valid: readonly string[]): string {
  if (valid.length === 0) return 'None is declared.'
  const nearest = nearestName(name, valid)
  if (nearest !== undefined) return `Did you mean "${nearest}"?`
  const more = valid.length > MOST_CHOICES ? ` and ${valid.length - MOST_CHOICES} more` : ''
  return `The choices are ${valid.slice(0, MOST_CHOICES).join(', ')}${more}.`
}

/** Words a schema's complaint, since zod/mini has no messages of its own. */
export function expecting(what: string): { error: (issue: { input?: unknown }) => string } {
  return { error: ({ input }) => `expected ${what}, got ${show(input)}` }
}

/** A schema for one of a list of names. */
export function nameSchema(what: string, valid: readonly string[]): z.ZodMiniType {
  return z.enum([...valid], {
    error: ({ input }) => `expected ${what}, got ${show(input)}. ${suggest(input, valid)}`,
  })
}

/** zod's own array gathers an issue for every bad item, and a long list of them overflows the stack. */
const List = z.core.$constructor<z.ZodMiniArray>('List', (list, definition) => {
  const array: z.core.$constructor<z.ZodMiniArray> = z.ZodMiniArray
  array.init(list, definition)
  const refuseOther = list._zod.parse
  list._zod.parse = (payload, context) => {
    const { value: items, issues } = payload
    if (!Array.isArray(items)) return refuseOther(payload, context)
    for (let i = 0; i < items.length && issues.length <= MOST_FAULTS; i++) {
      const item: z.core.ParsePayload = { value: items[i], issues: [] }
      const checked = definition.element._zod.run(item, context) as z.core.ParsePayload
      issues.push(...z.core.util.prefixIssues(i, checked.issues))
    }
    return payload
  }
})

/** A schema for a list of a kind. */
export function listSchema(item: z.ZodMiniType, what = 'a list'): z.ZodMiniType<unknown[]> {
  return new List({ type: 'array', element: item, ...expecting(what) })
}

/** A schema for a list of exactly two of a kind. */
export function pairSchema(item: z.ZodMiniType, what: string): z.ZodMiniType<unknown[]> {
  const pair = `a list of two ${what}`
  return listSchema(item, pair).check(z.refine((list) => list.length === 2, expecting(pair)))
}

/** zod reports all unknown keys as one issue. `toFaults` splits it, and needs the known names. */
function expectingKeys(known: readonly string[]): {
  error: (issue: { code: string; input?: unknown }) => string
} {
  return {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? known.join(',') : expecting('an object').error(issue),
  }
}

/** A schema for an object with these fields and no others. */
export function objectSchema(shape: Record<string, z.ZodMiniType>): z.ZodMiniType {
  return z.strictObject(shape, expectingKeys(Object.keys(shape)))
}

/** A schema for an object that has values of a kind under any of some keys. */
export function tableSchema(keys: readonly string[], value: z.ZodMiniType): z.ZodMiniType {
  return z.partialRecord(z.enum([...keys]), value, expectingKeys(keys))
}

/** Adds a key or an index to a path. */
export function extendPath(path: string, key: PropertyKey): string {
  if (typeof key === 'number') return `${path}[${key}]`
  return path ? `${path}.${abridge(String(key))}` : abridge(String(key))
}

function toFaults(issue: z.core.$ZodIssue, parent: string): Fault[] {
  const path = issue.path.reduce<string>(extendPath, parent)
  if (issue.code === 'unrecognized_keys') {
    const known = issue.message.split(',').filter(Boolean)
    return issue.keys.slice(0, MOST_FAULTS + 1).map((key) => ({
      path: extendPath(path, key),
      message: `unknown field. ${suggest(key, known)}`,
    }))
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
