import * as z from 'zod/mini'
import { isRecord } from '../../schema/faults.ts'
import type { Properties } from '../../systems/tiles/map.ts'
import { count, fail, listOf, numeric, type Place, parse, within } from '../source/refusal.ts'
import { color, flag } from './format.ts'

const DEEPEST = 64

const valueFormat = z.object({
  name: z._default(z.string(), ''),
  type: z._default(
    z.enum(['string', 'int', 'float', 'bool', 'color', 'file', 'object', 'class', 'list']),
    'string',
  ),
  value: z.unknown(),
  /** Those of a class, in XML. JSON gives them as its value, without their types. */
  members: z.optional(z.array(z.unknown())),
})

/** Tiled writes `#aarrggbb`, `#rrggbb` or `rrggbb`. An empty colour stays empty. */
export const colorOf = (given: string): string => given && `#${given.slice(-6).toLowerCase()}`

export const alphaOf = (given: string): number =>
  given.length < 8 ? 1 : Number.parseInt(given.slice(-8, -6), 16) / 255

function readValue(place: Place, data: z.output<typeof valueFormat>, depth: number): unknown {
  const { type, value, members } = data
  if (depth > DEEPEST)
    fail({ url: place.url }, `Properties nest past the limit of ${DEEPEST} deep.`)
  switch (type) {
    case 'int':
    case 'float':
      return parse(place, numeric, value)
    case 'bool':
      return parse(place, flag, value)
    case 'color':
      return colorOf(parse(place, color, value)) || undefined
    case 'object': {
      const id = parse(place, count, value || 0)
      return id > 0 ? { id: String(id) } : undefined
    }
    case 'class':
      return members ? readProperties(place, members, depth + 1) : isRecord(value) ? value : {}
    case 'list':
      return parse(place, listOf(valueFormat), value).map(
        (item) => readValue(place, item, depth + 1) ?? null,
      )
    default:
      return value
  }
}

/** A colour or a reference that is not set is left out. */
export function readProperties(place: Place, list: unknown, depth = 0): Properties {
  const entries = parse(place, listOf(valueFormat), list).map((each) => [
    each.name,
    readValue(within(place, 'property', each.name), each, depth),
  ])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

/** Lays properties over others. Tiled stores only the members of a class that were changed. */
export function override(under: Properties, over: Properties): Properties {
  const merged = Object.entries(over).map(([name, value]) => {
    const old = Object.hasOwn(under, name) && under[name]
    return [name, isRecord(old) && isRecord(value) ? override(old, value) : value]
  })
  return { ...under, ...Object.fromEntries(merged) }
}
