import * as z from 'zod/mini'
import { isRecord, quote, recordOf } from '../../schema/faults.ts'
import type { Properties } from '../../systems/tiles/map.ts'
import { count, fail, listOf, numeric, type Place, parse, within } from '../source/refusal.ts'
import { color, flag } from './format.ts'
import { type CustomClass, classOf, type Project } from './project.ts'

const DEEPEST = 64

/** Classes that each hold several of the next could otherwise make billions from a small file. */
const MOST_VALUES = 100_000

const valueFormat = z.object({
  name: z._default(z.string(), ''),
  type: z._default(
    z.enum(['string', 'int', 'float', 'bool', 'color', 'file', 'object', 'class', 'list']),
    'string',
  ),
  /** The name of its class or enum. A map spells the key one way, and a project the other. */
  propertytype: z.optional(z.string()),
  propertyType: z.optional(z.string()),
  value: z.unknown(),
  /** Those of a class, in XML. JSON gives them as its value, without their types. */
  members: z.optional(z.array(z.unknown())),
})

/** A list of properties as Tiled wrote it, and where. */
export interface Written {
  readonly place: Place
  readonly list: unknown
}

/** One property of such a list. */
type Value = z.output<typeof valueFormat> & { readonly place: Place }

/** The properties of one thing while they are read. */
interface Reading {
  readonly project: Project
  values: number
}

/** Tiled writes `#aarrggbb`, `#rrggbb` or `rrggbb`. An empty colour stays empty. */
export const colorOf = (given: string): string => given && `#${given.slice(-6).toLowerCase()}`

export const alphaOf = (given: string): number =>
  given.length < 8 ? 1 : Number.parseInt(given.slice(-8, -6), 16) / 255

const defaultsOf = (custom: CustomClass | undefined): Written[] =>
  custom ? [{ place: custom.place, list: custom.members }] : []

/** The members that a value of a class sets. In JSON, only the class knows their types. */
function membersOf({ place, members, value }: Value, custom: CustomClass | undefined): Written {
  const typed = Object.entries(recordOf(value)).map(([name, each]) => ({
    type: isRecord(each) ? 'class' : 'string',
    ...custom?.members.find((member) => member.name === name),
    name,
    value: each,
  }))
  return { place, list: members ?? typed }
}

/** Tiled stores only the members that were changed, so each value lies over those before it. */
function readClass(reading: Reading, values: readonly Value[], depth: number): Properties {
  const { project } = reading
  const { place, propertytype, propertyType: name = propertytype } = values[values.length - 1]
  const custom = name ? classOf(project, name, 'property') : undefined
  if (name && !custom && project.lack)
    fail(place, `The defaults of its class ${quote(name)} are missing: ${project.lack}.`)
  const lists = values.filter(({ type }) => type === 'class').map((each) => membersOf(each, custom))
  return readLists(reading, [...defaultsOf(custom), ...lists], depth + 1)
}

/** A property, from all that set it. The last has its way. */
function readValue(reading: Reading, values: readonly Value[], depth: number): unknown {
  const { place, type, value } = values[values.length - 1]
  if (depth > DEEPEST)
    fail({ url: place.url }, `Properties nest past the limit of ${DEEPEST} deep.`)
  if (++reading.values > MOST_VALUES)
    fail({ url: place.url }, `Properties go past the limit of ${MOST_VALUES} values.`)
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
      return readClass(reading, values, depth)
    case 'list':
      return parse(place, listOf(valueFormat), value).map(
        (item) => readValue(reading, [{ ...item, place }], depth + 1) ?? null,
      )
    default:
      return value
  }
}

function readLists(reading: Reading, lists: readonly Written[], depth: number): Properties {
  const byName = new Map<string, Value[]>()
  for (const { place, list } of lists) {
    for (const each of parse(place, listOf(valueFormat), list)) {
      const values = byName.get(each.name) ?? []
      values.push({ ...each, place: within(place, 'property', each.name) })
      byName.set(each.name, values)
    }
  }
  const entries = [...byName].map(([name, values]) => [name, readValue(reading, values, depth)])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

/**
 * The defaults of a thing's class, with each list laid over them in turn. A colour or a reference that
 * is not set is left out.
 */
export function readProperties(
  project: Project,
  custom: CustomClass | undefined,
  ...lists: Written[]
): Properties {
  return readLists({ project, values: 0 }, [...defaultsOf(custom), ...lists], 0)
}

/** Lays properties over others, member by member. */
export function override(under: Properties, over: Properties): Properties {
  const merged = Object.entries(over).map(([name, value]) => {
    const old = Object.hasOwn(under, name) && under[name]
    return [name, isRecord(old) && isRecord(value) ? override(old, value) : value]
  })
  return { ...under, ...Object.fromEntries(merged) }
}
