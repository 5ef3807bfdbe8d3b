// Web Audio throws at a number that it cannot use, in mid-run. So a sound is checked when it is defined.
import * as z from 'zod/mini'
import { expecting, findFaults, nameSchema, objectSchema } from '../schema/checks.ts'
import { numberSchema } from '../schema/column-fields.ts'
import { extendPath, type Fault, isRecord } from '../schema/faults.ts'
import type { Limits } from '../schema/field-types.ts'
import { PAN, SEMITONES, TEMPO, VOLUME } from './limits.ts'
import { parseNotes } from './notation.ts'

type Schema = z.ZodMiniType
type Shape = Record<string, Schema>

const SECONDS = { min: 0, max: 3600 }
const SHARE = { min: 0, max: 1 }
const CENTS = { min: 100 * SEMITONES.min, max: 100 * SEMITONES.max }
/** A sweep goes by even ratios, so it can never reach 0. */
const HERTZ = { min: 1, max: 100_000 }

const isFunction = (value: unknown): boolean => typeof value === 'function'
const functionSchema = (): Schema => z.custom(isFunction, expecting('a function'))

function oneOf(words: readonly string[]): Schema {
  return nameSchema(`one of ${words.join(', ')}`, words)
}

function fields(required: Shape, optional: Shape): Schema {
  const rest = Object.entries(optional).map(([name, schema]) => [name, z.optional(schema)])
  return objectSchema({ ...required, ...Object.fromEntries(rest) })
}

function listOf(item: Schema): Schema {
  return z.array(item, expecting('a list'))
}

function filledListOf(item: Schema): Schema {
  const isFilled = (list: unknown[]): boolean => list.length > 0
  return z
    .array(item, expecting('a list'))
    .check(z.refine(isFilled, expecting('at least one item')))
}

/** Checks a value by whatever `judge` makes of it. */
function judgedBy(judge: (value: unknown) => readonly string[]): Schema {
  return z.unknown().check(({ value, issues }) => {
    for (const message of judge(value)) issues.push({ code: 'custom', message, input: value })
  })
}

const messagesOf = (schema: Schema, value: unknown): string[] =>
  findFaults(schema, value).map(({ message }) => message)

function numberOrFunction(limits: Limits): Schema {
  return judgedBy((value) => (isFunction(value) ? [] : messagesOf(numberSchema(limits), value)))
}

function notesSchema(): Schema {
  return judgedBy((value) =>
    typeof value === 'string'
      ? parseNotes(value).faults
      : [expecting('notes such as "C4 E4"').error({ input: value })],
  )
}

/** A list with one number for each of these limits. */
function numbersSchema(what: string, limits: readonly Limits[]): Schema {
  const error = expecting(`a list of ${what}`)
  const isWhole = (value: unknown): boolean =>
    Array.isArray(value) && value.length === limits.length
  const [first, ...rest] = limits.map((each) => numberSchema(each))
  return z.pipe(z.custom(isWhole, error), z.tuple([first, ...rest]))
}

function instrumentSchema(): Schema {
  const wave = fields(
    { type: oneOf(['sine', 'triangle', 'square', 'sawtooth', 'pulse', 'noise']) },
    {
      ratio: numberSchema({ min: 0.001, max: 1000 }),
      detune: numberSchema(CENTS),
      volume: numberSchema(VOLUME),
    },
  )
  const filter = fields(
    {
      type: oneOf(['lowpass', 'highpass', 'bandpass']),
      frequency: z.union([numberSchema(HERTZ), filledListOf(numberSchema(HERTZ))]),
    },
    { seconds: numberSchema(SECONDS), q: numberSchema({ min: -100, max: 100 }) },
  )
  const envelope = [SECONDS, SECONDS, VOLUME, SECONDS]
  return fields(
    { waves: filledListOf(wave) },
    {
      envelope: numbersSchema('attack, decay, sustain and release', envelope),
      filters: listOf(filter),
      bend: filledListOf(numberSchema(SEMITONES)),
      bendSeconds: numberSchema(SECONDS),
      vibrato: numbersSchema('hertz and cents', [{ min: 0, max: HERTZ.max }, CENTS]),
      room: numberSchema(SHARE),
      volume: numberSchema(VOLUME),
    },
  )
}

function songSchema(instrument: Schema): Schema {
  const track = fields(
    { instrument, notes: notesSchema() },
    {
      volume: numberSchema(VOLUME),
      pan: numberSchema(PAN),
      transpose: numberSchema(SEMITONES),
      when: functionSchema(),
    },
  )
  return fields(
    { tempo: numberOrFunction(TEMPO), tracks: listOf(track) },
    {
      beatsPerBar: numberSchema({ min: 1, max: 1000 }),
      swing: numberSchema({ min: -0.5, max: 0.5 }),
      volume: numberOrFunction(VOLUME),
      beat: functionSchema(),
    },
  )
}

/** A cue plays a file, or else needs an instrument. */
function cueSchema(instrument: Schema, hasFile: boolean): Schema {
  const url = expecting("a file's URL")
  return fields(
    {
      type: z.string(expecting('the name of an event, as cue() gives it')),
      instrument: hasFile ? z.optional(instrument) : instrument,
    },
    {
      src: z.string(url).check(z.minLength(1, url)),
      notes: notesSchema(),
      seconds: numberSchema(SECONDS),
      volume: numberSchema(VOLUME),
      when: functionSchema(),
      transpose: functionSchema(),
      pan: functionSchema(),
    },
  )
}

/** Every way in which a value is not a sound that can be played. */
export function findSoundFaults(sound: unknown): Fault[] {
  const { instruments, cues } = isRecord(sound) ? sound : ({} as Record<string, unknown>)
  const instrument = nameSchema(
    'an instrument',
    isRecord(instruments) ? Object.keys(instruments) : [],
  )
  const tableOf = (item: Schema): Schema => z.record(z.string(), item, expecting('an object'))
  const schema = fields(
    {},
    {
      instruments: tableOf(instrumentSchema()),
      cues: listOf(z.unknown()),
      songs: tableOf(songSchema(instrument)),
      music: functionSchema(),
      ignoreSilentSwitch: z.boolean(expecting('true or false')),
    },
  )
  const cueFaults = (Array.isArray(cues) ? cues : []).flatMap((cue, i) =>
    findFaults(cueSchema(instrument, cue?.src !== undefined), cue, extendPath('cues', i)),
  )
  return [...findFaults(schema, sound), ...cueFaults]
}
