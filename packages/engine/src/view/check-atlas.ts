import {
  booleanSchema,
  entriesSchema,
  filledListSchema,
  listSchema,
  nameSchema,
  objectSchema,
  textSchema,
} from '../schema/checks.ts'
import { numberSchema } from '../schema/column-fields.ts'
import { isRecord, recordOf } from '../schema/faults.ts'
import { allOptional, refine, type Schema, type Schemas, typeSchema } from '../schema/schema.ts'
import { chosenSchema, wordSchema } from '../schema/settings.ts'
import { type Atlas, frameNamesOf } from './atlas.ts'

/** A schema for an object that a tool wrote, whose further fields are let be. */
export function openSchema(required: Schemas, others: Schemas = {}): Schema {
  const shape = { ...required, ...allOptional(others) }
  const known = (given: Record<string, unknown>): unknown =>
    Object.fromEntries(Object.keys(shape).map((key) => [key, given[key]]))
  return { check: (given) => objectSchema(shape).check(isRecord(given) ? known(given) : given) }
}

function framesSchema(frames: unknown): Schema {
  const [place, side] = [numberSchema({ min: 0 }), numberSchema({ above: 0 })]
  const size = { w: side, h: side }
  const frame = openSchema(
    { frame: openSchema({ x: place, y: place, ...size }) },
    {
      filename: textSchema('a name'),
      rotated: booleanSchema,
      spriteSourceSize: openSchema({ x: numberSchema({}), y: numberSchema({}), ...size }),
      sourceSize: openSchema(size),
      duration: side,
    },
  )
  return refine<object>(Array.isArray(frames) ? listSchema(frame) : entriesSchema(frame), (all) =>
    Object.keys(all).length > 0 ? undefined : 'expected at least one frame',
  )
}

function tagSchema(given: unknown, count: number): Schema {
  const frameFrom = (min: number): Schema => numberSchema({ min, max: count - 1 }, true)
  return openSchema(
    {
      name: textSchema('a name'),
      from: frameFrom(0),
      to: frameFrom(Number(recordOf(given).from) || 0),
    },
    {
      direction: wordSchema(['forward', 'reverse', 'pingpong', 'pingpong_reverse']),
      repeat: typeSchema('a count up to 9999', (value) => /^\d{1,4}$/.test(String(value))),
    },
  )
}

/** Tags and animations refer to frames, so they are checked once those are sound. */
export function atlasSchema(given: unknown): Schema {
  if (!isRecord(given)) return typeSchema("an atlas's imported JSON", isRecord)
  const frames = openSchema({ frames: framesSchema(given.frames) })
  if (frames.check(given).length > 0) return frames
  const names = frameNamesOf(given as Atlas)
  const frameTags = listSchema(chosenSchema((tag) => tagSchema(tag, names.length)))
  const animations = entriesSchema(filledListSchema(nameSchema('a frame', names)))
  return openSchema({}, { animations, meta: openSchema({}, { frameTags }) })
}
