// Web Audio throws at a number that it cannot use, in mid-run. So a sound is checked when it is defined.
import {
  booleanSchema,
  entriesSchema,
  filledListSchema,
  listSchema,
  nameSchema,
  pairSchema,
  textSchema,
  tupleSchema,
} from '../schema/checks.ts'
import { numberSchema } from '../schema/column-fields.ts'
import { type Fault, recordOf } from '../schema/faults.ts'
import {
  either,
  expected,
  findFaults,
  type Limits,
  refine,
  type Schema,
  type Schemas,
  wrongType,
} from '../schema/schema.ts'
import {
  chosenSchema,
  fieldsSchema,
  functionSchema,
  urlSchema,
  wordSchema,
} from '../schema/settings.ts'
import { PAN, SEMITONES, TEMPO, VOLUME } from './limits.ts'
import { parseNotes } from './notation.ts'
import type { Instrument } from './sound.ts'

const SECONDS = { min: 0, max: 3600 }
const SHARE = { min: 0, max: 1 }
const CENTS = { min: 100 * SEMITONES.min, max: 100 * SEMITONES.max }
/** A sweep goes by even ratios, so it can never reach 0. */
const HERTZ = { min: 1, max: 100_000 }

function numberOrFunction(limits: Limits): Schema {
  return either(numberSchema(limits), functionSchema())
}

function notesSchema(): Schema {
  return {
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
  const wave = fieldsSchema(
    { type: wordSchema(['sine', 'triangle', 'square', 'sawtooth', 'pulse', 'noise']) },
    {
      ratio: numberSchema({ min: 0.001, max: 1000 }),
      detune: numberSchema(CENTS),
      volume: numberSchema(VOLUME),
    },
  )
  const filter = fieldsSchema(
    {
      type: wordSchema(['lowpass', 'highpass', 'bandpass']),
      frequency: either(numberSchema(HERTZ), filledListSchema(numberSchema(HERTZ))),
    },
    { seconds: numberSchema(SECONDS), q: numberSchema({ min: -100, max: 100 }) },
  )
  const envelope = [SECONDS, SECONDS, VOLUME, SECONDS]
  return fieldsSchema(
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
  const track = fieldsSchema(
    { instrument, notes: notesSchema() },
    {
      volume: numberSchema(VOLUME),
      pan: numberSchema(PAN),
      transpose: numberSchema(SEMITONES),
      when: functionSchema(),
    },
  )
  return fieldsSchema(
    { tempo: numberOrFunction(TEMPO), tracks: listSchema(track) },
    {
      beatsPerBar: numberSchema({ min: 1, max: 1000 }),
      swing: numberSchema({ min: -0.5, max: 0.5 }),
      volume: numberOrFunction(VOLUME),
      beat: functionSchema(),
    },
  )
}

/** A cue with these fields for what it plays. */
function cueSchema(required: Schemas, others: Schemas = {}): Schema {
  return fieldsSchema(
    { type: textSchema('the name of an event, as cue() gives it'), ...required },
    {
      ...others,
      volume: numberSchema(VOLUME),
      when: functionSchema(),
      transpose: functionSchema(),
      pan: functionSchema(),
    },
  )
}

/** A song or a held sound that plays a file, with these other fields. */
function fileSchema(required: Schemas, others: Schemas): Schema {
  const points = refine<number[]>(pairSchema(numberSchema(SECONDS), 'times in seconds'), (loop) =>
    loop[0] < loop[1] ? undefined : 'must end after it begins',
  )
  const loop = chosenSchema((given) => (typeof given === 'boolean' ? booleanSchema : points))
  return fieldsSchema({ src: urlSchema(), ...required }, { loop, ...others })
}

function heldSchema(instrument: Schema, instruments: Record<string, unknown>): Schema {
  const when = functionSchema()
  const values = { volume: numberOrFunction(VOLUME), transpose: numberOrFunction(SEMITONES) }
  const note = refine<string>(notesSchema(), (text) =>
    parseNotes(text).notes.length === 1 ? undefined : expected('one note or chord', text),
  )
  const sustaining = refine<string>(instrument, (name) =>
    (instruments[name] as Instrument | null)?.envelope?.[2] === 0
      ? `"${name}" cannot be held: its envelope sustains a level of 0`
      : undefined,
  )
  return bySource(
    fileSchema({ when }, values),
    fieldsSchema({ when, instrument: sustaining }, { note, ...values }),
  )
}

/** One schema for what names a file, and another for what does not. */
function bySource(file: Schema, notes: Schema): Schema {
  return chosenSchema((given) => (recordOf(given).src === undefined ? notes : file))
}

/** Every way in which a value is not a sound that can be played. */
export function findSoundFaults(sound: unknown): Fault[] {
  const instruments = recordOf(recordOf(sound).instruments)
  const instrument = nameSchema('an instrument', Object.keys(instruments))
  const cue = bySource(
    cueSchema({ src: urlSchema() }),
    cueSchema(
      { instrument },
      { notes: notesSchema(), seconds: numberSchema(SECONDS), src: urlSchema() },
    ),
  )
  const song = bySource(
    fileSchema({}, { volume: numberOrFunction(VOLUME) }),
    songSchema(instrument),
  )
  const schema = fieldsSchema(
    {},
    {
      instruments: entriesSchema(instrumentSchema()),
      songs: entriesSchema(song),
      music: functionSchema(),
      ignoreSilentSwitch: booleanSchema,
      cues: listSchema(cue),
      held: listSchema(heldSchema(instrument, instruments)),
    },
  )
  return findFaults(schema, sound)
}
