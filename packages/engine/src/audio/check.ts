// Web Audio throws at a number that it cannot use, in mid-run. So a sound is checked when it is defined.
import {
  booleanSchema,
  entriesSchema,
  filledListSchema,
  listSchema,
  nameSchema,
  objectSchema,
  textSchema,
  tupleSchema,
} from '../schema/checks.ts'
import { numberSchema } from '../schema/column-fields.ts'
import { extendPath, type Fault, isRecord } from '../schema/faults.ts'
import type { Limits } from '../schema/field-types.ts'
import {
  allOptional,
  anySchema,
  either,
  findFaults,
  optional,
  type Schema,
  type Schemas,
  typeSchema,
  wrongType,
} from '../schema/schema.ts'
import { PAN, SEMITONES, TEMPO, VOLUME } from './limits.ts'
import { parseNotes } from './notation.ts'

const SECONDS = { min: 0, max: 3600 }
const SHARE = { min: 0, max: 1 }
const CENTS = { min: 100 * SEMITONES.min, max: 100 * SEMITONES.max }
/** A sweep goes by even ratios, so it can never reach 0. */
const HERTZ = { min: 1, max: 100_000 }

const isFunction = (value: unknown): boolean => typeof value === 'function'
const functionSchema = (): Schema => typeSchema('a function', isFunction)

function oneOf(words: readonly string[]): Schema {
  return nameSchema(`one of ${words.join(', ')}`, words)
}

function fields(required: Schemas, others: Schemas): Schema {
  return objectSchema({ ...required, ...allOptional(others) })
}

function numberOrFunction(limits: Limits): Schema {
  return either(numberSchema(limits), functionSchema())
}

function notesSchema(): Schema {
  return {
    json: { type: 'string' },
    check: (value) =>
      typeof value === 'string'
        ? parseNotes(value).faults.map((message) => ({ keys: [], message }))
        : wrongType('notes such as "C4 E4"', value),
  }
}

/** A list with one number for each of these limits. */
function numbersSchema(what: string, limits: readonly Limits[]): Schema {
  return tupleSchema(
    limits.map((each) => numberSchema(each)),
    `a list of ${what}`,
  )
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
      frequency: either(numberSchema(HERTZ), filledListSchema(numberSchema(HERTZ))),
    },
    { seconds: numberSchema(SECONDS), q: numberSchema({ min: -100, max: 100 }) },
  )
  const envelope = [SECONDS, SECONDS, VOLUME, SECONDS]
  return fields(
    { waves: filledListSchema(wave) },
    {
      envelope: numbersSchema('attack, decay, sustain and release', envelope),
      filters: listSchema(filter),
      bend: filledListSchema(numberSchema(SEMITONES)),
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
    { tempo: numberOrFunction(TEMPO), tracks: listSchema(track) },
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
  return fields(
    {
      type: textSchema('the name of an event, as cue() gives it'),
      instrument: hasFile ? optional(instrument) : instrument,
    },
    {
      src: textSchema("a file's URL", /./),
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
  const schema = fields(
    {},
    {
      instruments: entriesSchema(instrumentSchema()),
      cues: listSchema(anySchema),
      songs: entriesSchema(songSchema(instrument)),
      music: functionSchema(),
      ignoreSilentSwitch: booleanSchema,
    },
  )
  const cueFaults = (Array.isArray(cues) ? cues : []).flatMap((cue, i) =>
    findFaults(cueSchema(instrument, cue?.src !== undefined), cue, extendPath('cues', i)),
  )
  return [...findFaults(schema, sound), ...cueFaults]
}
