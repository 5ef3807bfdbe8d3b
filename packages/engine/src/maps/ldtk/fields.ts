import * as z from 'zod/mini'
import type { Vector } from '../../math/vector.ts'
import { quote } from '../../schema/faults.ts'
import type { Properties } from '../../systems/tiles/map.ts'
import { add } from '../parts/geometry.ts'
import { fail, type Place, parse, within } from '../source/refusal.ts'
import type { Context } from './context.ts'
import type { FieldsData } from './format.ts'

/** The grid that a point is a cell of. */
interface Grid {
  readonly size: number
  readonly offset: Vector
}

const pointFormat = z.object({ cx: z.number(), cy: z.number() })
const referenceFormat = z.object({ entityIid: z.string(), levelIid: z.string() })

function readValue(
  context: Context,
  place: Place,
  grid: Grid,
  type: string,
  value: unknown,
): unknown {
  if (value === null) return null
  if (Array.isArray(value)) {
    const itemType = type.replace(/^Array<(.*)>$/, '$1')
    return value.map((item) => readValue(context, place, grid, itemType, item))
  }
  if (type === 'Color') return String(value).toLowerCase()
  if (type === 'Point') {
    const { cx, cy } = parse(place, pointFormat, value)
    return add(grid.offset, { x: (cx + 0.5) * grid.size, y: (cy + 0.5) * grid.size })
  }
  if (type !== 'EntityRef') return value
  const { entityIid, levelIid } = parse(place, referenceFormat, value)
  const level =
    context.levelNames.get(levelIid) ??
    fail(place, `It refers to the level ${quote(levelIid)}, which is not in the project.`)
  return { level, id: entityIid }
}

/** A field that is not set is left out. */
export function readFields(
  context: Context,
  place: Place,
  grid: Grid,
  fields: FieldsData,
): Properties {
  const entries = fields.map(({ __identifier: name, __type: type, __value: value = null }) => [
    name,
    readValue(context, within(place, 'field', name), grid, type, value),
  ])
  return Object.fromEntries(entries.filter(([, value]) => value !== null))
}
