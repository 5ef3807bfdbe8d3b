import * as z from 'zod/mini'
import { abridge, DataError, extendPath, quote } from '../../schema/faults.ts'
import { parseAddress } from './host.ts'

/** A file, and perhaps a part of it, such as `layer "Ground"`. */
export interface Place {
  readonly url: string
  readonly path?: string
}

/** The last part of a URL's path. */
export function fileNameOf(url: string): string {
  const name = parseAddress(url).pathname.replace(/.*\//, '')
  try {
    return decodeURIComponent(name)
  } catch {
    return name
  }
}

export function within({ url, path }: Place, kind: string, name: string | number): Place {
  return { url, path: `${path ? `${path}, ` : ''}${kind} ${quote(name)}` }
}

export function fail({ url, path = '' }: Place, message: string): never {
  throw new DataError(abridge(fileNameOf(url)), [{ path, message }])
}

export const reasonOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).split('\n')[0].replace(/\.$/, '')

/** A number, which XML gives as text. */
export const numeric = z.pipe(
  z.transform((value) => (typeof value === 'string' && value.trim() ? Number(value) : value)),
  z.number(),
)
export const zero = z._default(numeric, 0)
export const one = z._default(numeric, 1)
export const count = z.pipe(numeric, z.int().check(z.minimum(0)))
export const size = z.pipe(numeric, z.int().check(z.minimum(1)))

/** A list that may be left out. */
export const listOf = <Item extends z.ZodMiniType>(item: Item) =>
  z.pipe(
    z.transform((value) => value ?? []),
    z.array(item),
  )

function describe(issue: z.core.$ZodIssue): string {
  const found = quote(issue.input)
  if (issue.code === 'invalid_value')
    return `${found} is not supported. The choices are ${issue.values.join(', ')}.`
  if (issue.code === 'invalid_type') {
    const kind = { int: 'whole number', array: 'list' }[issue.expected as string] ?? issue.expected
    const wanted = `Expected ${kind === 'object' ? 'an' : 'a'} ${kind}`
    return Number.isNaN(issue.input) ? `${wanted}.` : `${wanted}, but found ${found}.`
  }
  if (issue.code === 'too_small') return `Expected at least ${issue.minimum}, but found ${found}.`
  return `${found} is not valid here.`
}

/** Some data as a schema reads it, or a refusal that lists what does not fit. */
export function parse<Schema extends z.ZodMiniType>(
  place: Place,
  schema: Schema,
  data: unknown,
): z.output<Schema> {
  const result = schema.safeParse(data, { reportInput: true })
  if (result.success) return result.data
  const faults = result.error.issues.map((issue) => ({
    path: [place.path, issue.path.reduce<string>(extendPath, '')].filter(Boolean).join(', '),
    message: describe(issue),
  }))
  throw new DataError(abridge(fileNameOf(place.url)), faults)
}
