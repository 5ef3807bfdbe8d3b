// A replay as bytes: a 20-byte header, then deflated JSON. docs/replays.md describes it.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate'
import * as z from 'zod/mini'
import { digest } from '../math/hash.ts'
import { AXIS_STEPS, type TickInput } from '../systems/input/input.ts'
import { MAX_REPLAY_TICKS, type Replay } from './replay.ts'
import { isSameInput, NO_INPUT } from './tick-input.ts'

const MAGIC = 0x4c50524f
const FORMAT = 1
const [MAGIC_AT, FORMAT_AT, SIZE_AT, UNPACKED_AT, CHECKSUM_AT] = [0, 1, 2, 3, 4]
const HEADER_SIZE = 20

/** The most bytes that a replay takes, packed or unpacked. */
export const MAX_REPLAY_BYTES: number = 16 * 1024 * 1024

/** The columns from here on, the pointer's place, are stored as changes, which pack better. */
const FIRST_RELATIVE = 5

const whole = z.int()
const Stored = z.object({
  game: z.string(),
  version: whole,
  fingerprint: whole,
  seed: whole,
  level: whole,
  options: z.record(z.string(), z.unknown()),
  actions: z.array(z.string()).check(z.maxLength(32)),
  checks: z.array(z.string()),
  result: z.object({
    tick: whole,
    level: whole,
    score: z.number(),
    lives: whole,
    outcome: z.enum(['playing', 'won', 'lost']),
    reason: z.string(),
  }),
  /** How many ticks each distinct input lasts, and those inputs, a list for each of their numbers. */
  repeats: z.array(whole.check(z.gte(1))),
  columns: z.array(z.array(whole)).check(z.length(NO_INPUT.length)),
})

type Runs = Pick<z.infer<typeof Stored>, 'repeats' | 'columns'>

function packInputs(inputs: readonly TickInput[]): Runs {
  const runs: Runs = { repeats: [], columns: NO_INPUT.map(() => []) }
  inputs.forEach((input, tick) => {
    const last = inputs[tick - 1]
    if (last && isSameInput(last, input)) {
      runs.repeats[runs.repeats.length - 1]++
      return
    }
    runs.repeats.push(1)
    input.forEach((value, i) => {
      runs.columns[i].push(i < FIRST_RELATIVE ? value : value - (last?.[i] ?? 0))
    })
  })
  return runs
}

function unpackInputs({ repeats, columns }: Runs): TickInput[] {
  const inputs: TickInput[] = []
  let last = NO_INPUT
  repeats.forEach((count, run) => {
    const values = columns.map((column, i) => column[run] + (i < FIRST_RELATIVE ? 0 : last[i]))
    last = values as unknown as TickInput
    for (let i = 0; i < count; i++) inputs.push(last)
  })
  return inputs
}

function checksum(packed: Uint8Array, ...sizes: number[]): number {
  return digest(Int32Array.of(...digest(new Int32Array(packed)), ...sizes))[1]
}

function refuse(problem: string): never {
  throw new Error(`The replay ${problem}.`)
}

const TOO_LONG = 'is longer than the limit of two hours'
const TOO_LARGE = 'is larger than the limit of 16 MiB'

/** A replay as the bytes of a `.replay` file. */
export function encodeReplay({ inputs, ...rest }: Replay): Uint8Array {
  if (inputs.length > MAX_REPLAY_TICKS) refuse(TOO_LONG)
  const text = strToU8(JSON.stringify({ ...rest, ...packInputs(inputs) }))
  if (text.length > MAX_REPLAY_BYTES) refuse(TOO_LARGE)
  const packed = deflateSync(text, { level: 9 })
  const bytes = new Uint8Array(HEADER_SIZE + packed.length)
  new Uint32Array(bytes.buffer, 0, HEADER_SIZE / 4).set([
    MAGIC,
    FORMAT,
    bytes.length,
    text.length,
    checksum(packed, bytes.length, text.length),
  ])
  bytes.set(packed, HEADER_SIZE)
  return bytes
}

function unpack(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_REPLAY_BYTES) refuse(TOO_LARGE)
  if (bytes.length < HEADER_SIZE) refuse(`is cut short: it has only ${bytes.length} bytes`)
  const header = new Uint32Array(new Uint8Array(bytes.subarray(0, HEADER_SIZE)).buffer)
  const packed = bytes.subarray(HEADER_SIZE)
  if (header[MAGIC_AT] !== MAGIC) refuse('is damaged, or is not a replay')
  if (header[FORMAT_AT] !== FORMAT)
    refuse(`is damaged, or is from a newer version (format ${header[FORMAT_AT]})`)
  if (header[UNPACKED_AT] > MAX_REPLAY_BYTES) refuse(`${TOO_LARGE} when unpacked`)
  if (bytes.length < header[SIZE_AT])
    refuse(`is cut short: it has ${bytes.length} of ${header[SIZE_AT]} bytes`)
  const expected = checksum(packed, header[SIZE_AT], header[UNPACKED_AT])
  if (expected !== header[CHECKSUM_AT]) refuse('is damaged: its checksum does not match')
  try {
    // Given a buffer, inflating writes no further than its end, whatever the data asks for.
    return JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(header[UNPACKED_AT]) })))
  } catch {
    refuse('is damaged: it cannot be unpacked')
  }
}

/** Reads a `.replay` file. One that is cut short, damaged or past a limit is refused with the reason. */
export function decodeReplay(bytes: Uint8Array): Replay {
  const stored = z.safeParse(Stored, unpack(bytes))
  if (!stored.success)
    refuse(`is damaged: its ${stored.error.issues[0].path.join('.') || 'content'} is not valid`)
  const { repeats, columns, ...rest } = stored.data
  if (columns.some((column) => column.length !== repeats.length))
    refuse('is damaged: its inputs are uneven')
  if (repeats.reduce((sum, count) => sum + count, 0) > MAX_REPLAY_TICKS) refuse(TOO_LONG)
  // No stick tilts further, so a replay that says one did was not played.
  if (columns.slice(2, 4).some((axis) => axis.some((value) => Math.abs(value) > AXIS_STEPS))) {
    refuse('is damaged: a stick is out of range')
  }
  return { ...rest, inputs: unpackInputs({ repeats, columns }) }
}
