// What a replay file holds. docs/replays.md describes it.
import * as z from 'zod/mini'
import { MAX_PLAYERS } from '../game/players.ts'
import { AXIS_STEPS, PointerState, type TickInput } from '../systems/input/input.ts'
import { refuse, seal, TOO_LONG, unseal } from './envelope.ts'
import { MAX_REPLAY_TICKS, type Replay } from './replay.ts'
import { inputOfPlayer, isSameInput, noInput } from './tick-input.ts'

/** The columns of the pointer's place are stored as changes, which pack better. */
const isRelative = (column: number): boolean => column === 5 || column === 6

/** Every file has the columns up to the pointer's. The rest are left out where they hold only zeros. */
const LEAST_COLUMNS = 7

/** One fault stands for a whole list, where `z.array` would make one for each of millions of items. */
function listOf<Item>(isValid: (item: Item) => boolean): z.ZodMiniType<Item[]> {
  return z.custom<Item[]>((list) => Array.isArray(list) && list.every(isValid))
}

const texts = listOf<string>((item) => typeof item === 'string')
const wholesIn = (min: number, max: number): z.ZodMiniType<number[]> =>
  listOf<number>((item) => Number.isInteger(item) && item >= min && item <= max)

const whole = z.int()
const bits = wholesIn(-0x80000000, 0x7fffffff)
const axis = wholesIn(-AXIS_STEPS, AXIS_STEPS)
const moves = listOf<number>(Number.isSafeInteger)

const COLUMNS = [bits, bits, axis, axis, wholesIn(0, PointerState.Down), moves, moves] as const

/** How a run stood for one player. */
export const Result = z.object({
  tick: whole,
  level: whole,
  score: z.number(),
  lives: whole,
  outcome: z.enum(['playing', 'won', 'lost', 'draw']),
  reason: z.string(),
})

const Format1 = z.object({
  game: z.string(),
  version: whole,
  fingerprint: whole,
  seed: whole,
  level: whole,
  options: z.record(z.string(), z.unknown()),
  actions: texts.check(z.refine((names) => names.length <= 32)),
  checks: texts,
  result: Result,
  /** How many ticks each distinct input lasts, and those inputs, a list for each of their numbers. */
  repeats: wholesIn(1, Infinity),
  columns: z.tuple(COLUMNS),
})

const Seat = z.extend(z.pick(Format1, { result: true, repeats: true }), {
  columns: z.tuple([
    ...COLUMNS,
    z.optional(axis),
    z.optional(axis),
    z.optional(wholesIn(0, 0x7fffffff)),
    z.optional(wholesIn(0, 1)),
  ]),
})

const isFew = (list: unknown): boolean => Array.isArray(list) && list.length < MAX_PLAYERS

const Format2 = z.extend(Format1, {
  ...Seat.shape,
  engine: whole,
  shownScore: z.optional(z.number()),
  /** The result and the input of each player after the first. */
  others: z.optional(z.pipe(z.custom<z.input<typeof Seat>[]>(isFew), z.array(Seat))),
})

interface Runs {
  readonly repeats: number[]
  readonly columns: number[][]
}

function packInputs(inputs: readonly TickInput[]): Runs {
  const runs: Runs = { repeats: [], columns: noInput().map(() => []) }
  inputs.forEach((input, tick) => {
    const last = inputs[tick - 1]
    if (last && isSameInput(last, input)) {
      runs.repeats[runs.repeats.length - 1]++
      return
    }
    runs.repeats.push(1)
    input.forEach((value, i) => {
      runs.columns[i].push(isRelative(i) ? value - (last?.[i] ?? 0) : value)
    })
  })
  while (runs.columns.length > LEAST_COLUMNS && !runs.columns.at(-1)?.some(Boolean))
    runs.columns.pop()
  return runs
}

function unpackInputs({ repeats, columns }: z.infer<typeof Seat>): TickInput[] {
  if (columns.some((column) => column && column.length !== repeats.length))
    refuse('is damaged: its inputs are uneven')
  if (repeats.reduce((sum, count) => sum + count, 0) > MAX_REPLAY_TICKS) refuse(TOO_LONG)
  const inputs: TickInput[] = []
  let last = noInput()
  repeats.forEach((count, run) => {
    last = last.map((before, i) => (columns[i]?.[run] ?? 0) + (isRelative(i) ? before : 0))
    for (let i = 0; i < count; i++) inputs.push(last)
  })
  return inputs
}

/** Each tick's input, from each player's inputs. */
function joinInputs([first, ...others]: readonly TickInput[][]): TickInput[] {
  if (others.some(({ length }) => length !== first.length))
    refuse('is damaged: its inputs are uneven')
  if (others.length === 0) return first
  return first.map((input, tick) => input.concat(...others.map((each) => each[tick])))
}

/** A replay as the bytes of a `.replay` file. */
export function encodeReplay({ inputs, players, otherResults, ...rest }: Replay): Uint8Array {
  if (inputs.length > MAX_REPLAY_TICKS) refuse(TOO_LONG)
  if (players === 1) return seal({ ...rest, ...packInputs(inputs) })
  const runsOf = (player: number): Runs =>
    packInputs(inputs.map((input) => inputOfPlayer(input, player)))
  const others = otherResults.map((result, index) => ({ result, ...runsOf(index + 1) }))
  return seal({ ...rest, ...runsOf(0), others })
}

/** Reads a `.replay` file. One that is cut short, damaged or past a limit is refused with the reason. */
export function decodeReplay(bytes: Uint8Array): Replay {
  const { format, content } = unseal(bytes)
  const stored = z.safeParse(format === 1 ? Format1 : Format2, content)
  if (!stored.success)
    refuse(`is damaged: its ${stored.error.issues[0].path.join('.') || 'content'} is not valid`)
  // Format 1 names no engine, since only the first wrote it.
  const file: z.infer<typeof Format2> = { engine: 1, ...stored.data }
  const { repeats, columns, others = [], ...rest } = file
  return {
    ...rest,
    players: 1 + others.length,
    otherResults: others.map(({ result }) => result),
    inputs: joinInputs([file, ...others].map(unpackInputs)),
  }
}
