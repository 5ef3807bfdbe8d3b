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
import { isRecord, quote } from '../schema/faults.ts'
import { allOptional, refine, type Schema, type Schemas, typeSchema } from '../schema/schema.ts'
import { refusingSchema, wordSchema } from '../schema/settings.ts'
import { type Atlas, type FrameTag, frameNamesOf } from './atlas.ts'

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
  const point = { x: numberSchema({}), y: numberSchema({}) }
  const frame = openSchema(
    { frame: openSchema({ x: place, y: place, ...size }) },
    {
      filename: textSchema('a name'),
      rotated: booleanSchema,
      spriteSourceSize: openSchema({ ...point, ...size }),
      sourceSize: openSchema(size),
      pivot: openSchema(point),
      anchor: openSchema(point),
      duration: side,
    },
  )
  return refine<object>(Array.isArray(frames) ? listSchema(frame) : entriesSchema(frame), (all) =>
    Object.keys(all).length > 0 ? undefined : 'expected at least one frame',
  )
}

/** By default, Aseprite names a frame by its sprite, any layer or tag that it was split by, and a number. */
const partOf = (frame: string): string => /^(.*?) \d+\.ase(prite)?$/.exec(frame)?.[1] ?? ''

function tagSchema(frames: readonly string[]): Schema {
  const parts = frames.map(partOf)
  const isSplit = new Set(parts).size > 1
  const end = numberSchema({}, true)
  const fields = openSchema(
    { name: textSchema('a name'), from: end, to: end },
    {
      direction: wordSchema(['forward', 'reverse', 'pingpong', 'pingpong_reverse']),
      repeat: typeSchema('a count up to 9999', (value) => /^\d{1,4}$/.test(String(value))),
    },
  )
  return refine<FrameTag>(fields, ({ name, from, to }) => {
    // Aseprite lists every tag, even one whose frames it has left out.
    if (!(from >= 0 && from <= to && to < frames.length))
      return `the tag ${quote(name)} has frames that were not exported. Export all frames, with Ignore Empty off.`
    // It numbers a tag's frames within their sprite, wherever they are in the sheet.
    return isSplit && !parts.slice(from, to + 1).every((part) => part.endsWith(`#${name}`))
      ? `the tag ${quote(name)} would play other frames. Export one sprite, with Split Layers and Split Tags off.`
      : undefined
  })
}

/** Tags and animations refer to frames, so they are checked once those are sound. */
export function atlasSchema(given: unknown): Schema {
  if (!isRecord(given)) return typeSchema("an atlas's imported JSON", isRecord)
  if (given.textures)
    return refusingSchema('this is the Phaser 3 format. Export JSON, or give one of its textures.')
  const frames = openSchema({ frames: framesSchema(given.frames) })
  if (frames.check(given).length > 0) return frames
  const names = frameNamesOf(given as Atlas)
  const frameTags = listSchema(tagSchema(names))
  const animations = entriesSchema(filledListSchema(nameSchema('a frame', names)))
  return openSchema({}, { animations, meta: openSchema({}, { frameTags }) })
}
