import leven from 'leven'
import * as z from 'zod/mini'

/** One thing wrong with a piece of data. */
export interface Fault {
  /** Where it is, such as `prefabs.ship.collider.radius`. */
  readonly path: string
  readonly message: string
}

/** Thrown for bad data. It lists every fault at once. */
export class DataError extends Error {
  override readonly name = 'DataError'
  readonly faults: readonly Fault[]

  constructor(subject: string, faults: readonly Fault[]) {
    const lines = faults.map(({ path, message }) => `\n  ${path ? `${path}: ` : ''}${message}`)
    const count = faults.length === 1 ? 'a fault' : `${faults.length} faults`
    super(`${subject} has ${count}:${lines.join('')}`)
    this.faults = faults
  }
}

/** Throws a `DataError` if there are any faults. */
export function refuse(subject: string, faults: readonly Fault[]): void {
  if (faults.length > 0) throw new DataError(subject, faults)
}

/** Whether a value is an object that holds named fields. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A value as it appears in a message. */
export function show(value: unknown): string {
  if (value === undefined) return 'nothing'
  if (typeof value === 'string') return JSON.stringify(value)
  if (typeof value === 'function') return 'a function'
  if (Array.isArray(value)) return `a list of ${value.length}`
  return isRecord(value) ? 'an object' : String(value)
}

/** A sentence that offers the nearest of the valid names. */
export function suggest(name: unknown, valid: readonly string[]): string {
  if (valid.length === 0) return 'None is declared.'
  // Long junk is no misspelling, and comparing it would be slow.
  const distances = valid.map((each) => leven(String(name).slice(0, 64), each))
  return `Did you mean "${valid[distances.indexOf(Math.min(...distances))]}"?`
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

/** A schema for a list of exactly two of a kind. */
export function pairSchema(item: z.ZodMiniType, what: string): z.ZodMiniType<unknown[]> {
  const error = expecting(`a list of two ${what}`)
  return z.array(item, error).check(z.refine((list) => list.length === 2, error))
}

/** A schema for an object with these fields and no others. */
export function objectSchema(shape: Record<string, z.ZodMiniType>): z.ZodMiniType {
  return z.strictObject(shape, {
    // zod reports all unknown fields as one issue. `toFaults` splits it, and needs the known names.
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? Object.keys(shape).join(',')
        : expecting('an object').error(issue),
  })
}

/** Adds a key or an index to a path. */
export function extendPath(path: string, key: PropertyKey): string {
  if (typeof key === 'number') return `${path}[${key}]`
  return path ? `${path}.${String(key)}` : String(key)
}

function toFaults(issue: z.core.$ZodIssue, parent: string): Fault[] {
  const path = issue.path.reduce<string>(extendPath, parent)
  if (issue.code === 'unrecognized_keys') {
    const known = issue.message.split(',').filter(Boolean)
    return issue.keys.map((key) => ({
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
