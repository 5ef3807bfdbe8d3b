// Bad data in a look would fail in mid-run, or quietly do nothing. So it is checked when it is defined.
import { Color, type ColorSource } from 'pixi.js'
import type { Blueprint } from '../ecs/world.ts'
import {
  booleanSchema,
  entriesSchema,
  filledListSchema,
  listSchema,
  nameSchema,
  objectSchema,
  pairSchema,
} from '../schema/checks.ts'
import { numberSchema } from '../schema/column-fields.ts'
import { type Fault, isRecord, quote, recordOf } from '../schema/faults.ts'
import {
  anySchema,
  either,
  findFaults,
  optional,
  type Schema,
  type Schemas,
  typeSchema,
} from '../schema/schema.ts'
import {
  chosenSchema,
  fieldsSchema,
  functionSchema,
  refusingSchema,
  urlSchema,
  wordSchema,
} from '../schema/settings.ts'
import { atlasSchema } from './check-atlas.ts'
import type { Overlay } from './overlay.ts'
import { isSvg } from './sheets.ts'

export const anyNumber = (): Schema => numberSchema({})
export const sizeSchema = (): Schema => numberSchema({ above: 0 })
export const pointSchema = (): Schema => fieldsSchema({ x: anyNumber(), y: anyNumber() })

/** What a look is called in an error. */
export function lookOf(game: { readonly id: string }): string {
  return `The look of "${game.id}"`
}

function isColor(value: unknown): boolean {
  if (typeof value !== 'string' && typeof value !== 'number') return false
  try {
    return Boolean(new Color(value as ColorSource))
  } catch {
    return false
  }
}

export function colorSchema(what = 'a colour such as "#55ccff"'): Schema {
  return typeSchema(what, isColor)
}

/** Other engines take `true` here, so the fault says what the number is. */
function pixelSizeSchema(): Schema {
  return typeSchema(
    "a number above 0, the size of a pixel of art in the picture's units, such as 1",
    (value) => Number.isFinite(value) && (value as number) > 0,
  )
}

/** Fields that the rest of their object leaves nothing to do, if `isUnused`. */
export function unusedIf(isUnused: unknown, reason: string, ...names: string[]): Schemas {
  const refusal = refusingSchema(`has no effect ${reason}`)
  return isUnused ? Object.fromEntries(names.map((name) => [name, refusal])) : {}
}

function sheetSchema(given: unknown): Schema {
  if (!isRecord(given)) return urlSchema()
  const isBitmap = typeof given.src === 'string' && !isSvg(given.src)
  return fieldsSchema(
    { src: urlSchema() },
    {
      cell: pairSchema(numberSchema({ min: 1 }), 'numbers, the width and height of a frame'),
      margin: numberSchema({ min: 0 }),
      spacing: numberSchema({ min: 0 }),
      atlas: chosenSchema(atlasSchema),
      detail: sizeSchema(),
      ...unusedIf(given.atlas, 'with an atlas', 'cell'),
      ...unusedIf(!given.cell, 'without a cell', 'margin', 'spacing'),
      ...unusedIf(isBitmap, 'on an image that is not an SVG', 'detail'),
    },
  )
}

/** Names are checked with the sheets, once those have loaded. */
function framesSchema(): Schema {
  const orName = (schema: Schema): Schema =>
    chosenSchema((given) => (typeof given === 'string' ? anySchema : schema))
  return orName(filledListSchema(orName(numberSchema({ min: 0 }, true))))
}

const timingFields = (): Schemas => ({ fps: numberSchema({ min: 0 }), loop: booleanSchema })

function pictureFields(): Schemas {
  return {
    frames: framesSchema(),
    ...timingFields(),
    anchor: pointSchema(),
    scale: anyNumber(),
    z: anyNumber(),
    tint: colorSchema(),
    alpha: numberSchema({ min: 0, max: 1 }),
    glow: booleanSchema,
    each: functionSchema(),
  }
}

function layerSchema(sheet: Schema, { repeat, upright }: Record<string, unknown>): Schema {
  return fieldsSchema(
    { sheet },
    {
      ...pictureFields(),
      scale: repeat ? sizeSchema() : anyNumber(),
      x: anyNumber(),
      y: anyNumber(),
      parallax: anyNumber(),
      repeat:
        upright === true
          ? refusingSchema('an upright layer cannot repeat')
          : wordSchema(['x', 'both']),
      upright: booleanSchema,
      drift: fieldsSchema({}, { x: anyNumber(), y: anyNumber() }),
    },
  )
}

function spriteSchema(sheet: Schema, { state, animations, fit }: Record<string, unknown>): Schema {
  return fieldsSchema(
    { sheet },
    {
      ...pictureFields(),
      animations: entriesSchema(fieldsSchema({ frames: framesSchema() }, timingFields())),
      state: functionSchema(),
      face: wordSchema(['flip', 'turn']),
      spin: anyNumber(),
      fit:
        typeof fit === 'number'
          ? sizeSchema()
          : nameSchema('a width, "stretch" or "tile"', ['stretch', 'tile']),
      ...unusedIf(state && animations, 'where state picks an animation', 'frames'),
      ...unusedIf(
        fit === 'tile',
        'on tiles, which do not play',
        'frames',
        'fps',
        'loop',
        'animations',
      ),
    },
  )
}

/** A status comes and goes, and an entity keeps its sprites. So only lasting names will do. */
function spritesSchema(sheet: Schema, { prefabs, names }: Blueprint): Schema {
  const sprite = chosenSchema((given) => spriteSchema(sheet, recordOf(given)))
  const looks = chosenSchema((given) => {
    if (typeof given === 'string') return colorSchema('a colour, or a sprite such as { sheet }')
    return Array.isArray(given) ? listSchema(sprite) : sprite
  })
  const lasting = [...prefabs.values()].flatMap(({ answersTo }) => [...answersTo])
  const hint = (name: string): string | undefined =>
    names.target.includes(name)
      ? `Sprites go by prefab or tag, and ${quote(name)} comes from a status. Give the prefab a sprite whose state asks is(world, entity, ${quote(name)}).`
      : undefined
  const schema = objectSchema(
    Object.fromEntries(lasting.map((name) => [name, optional(looks)])),
    hint,
  )
  // Otherwise a prefab named "constructor" would find that of every object.
  const ownFields = (given: unknown): unknown =>
    isRecord(given) ? Object.assign(Object.create(null), given) : given
  return { ...schema, check: (given) => schema.check(ownFields(given)) }
}

function overlaySchema(given: unknown, blueprint: Blueprint): Schema {
  if (recordOf(given).kind === 'overlay')
    return { check: () => (given as Overlay).check(blueprint) }
  return typeSchema('what bar(), label() or damageNumbers() returns', () => false)
}

function ghostSchema({ names }: Blueprint): Schema {
  const target = nameSchema('a prefab or tag', names.target)
  return either(target, fieldsSchema({ target }, { from: functionSchema() }))
}

/** Every way in which a value is not a look for a game, as far as is known without its images. */
export function findLookFaults(look: unknown, blueprint: Blueprint): Fault[] {
  const { sheets, projector } = recordOf(look)
  const sheet = nameSchema('a sheet', Object.keys(recordOf(sheets)))
  const schema = fieldsSchema(
    {},
    {
      background: colorSchema(),
      pixelArt: pixelSizeSchema(),
      turnToFit: booleanSchema,
      narrowest: sizeSchema(),
      depthSort: booleanSchema,
      camera: functionSchema(),
      projector: functionSchema(),
      sheets: entriesSchema(chosenSchema(sheetSchema)),
      layers: listSchema(chosenSchema((given) => layerSchema(sheet, recordOf(given)))),
      sprites: spritesSchema(sheet, blueprint),
      ghost: ghostSchema(blueprint),
      overlays: listSchema(chosenSchema((given) => overlaySchema(given, blueprint))),
      reactions: listSchema(functionSchema('what on() returns')),
      scenery: listSchema(functionSchema()),
      ...unusedIf(projector, 'with a projector of your own', 'turnToFit', 'narrowest'),
    },
  )
  return findFaults(schema, look)
}

/** Checks what each of a look's `scenery` returned. */
export function findSceneryFaults(painters: readonly unknown[]): Fault[] {
  const painter = functionSchema('it to return a function for each frame')
  return findFaults(listSchema(painter), painters, 'scenery')
}
