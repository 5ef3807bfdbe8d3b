import { availableParallelism } from 'node:os'
import { parseArgs } from 'node:util'

const MOST_SEEDS = 1_000_000

/** What `orrery playtest` was asked to do. */
export interface PlaytestRequest {
  readonly gamePath: string
  readonly seeds: readonly number[]
  /** Undefined for all of them. */
  readonly levels: readonly number[] | undefined
  readonly options: Readonly<Record<string, unknown>>
  /** Undefined for the fewest that the game takes. */
  readonly players: number | undefined
  readonly seconds: number
  readonly threads: number
  /** Which of how many parts to play, counted from 1, and whether one was asked for. */
  readonly shard: { readonly index: number; readonly count: number }
  readonly isSharded: boolean
  readonly bot: string | undefined
  readonly random: boolean
  readonly json: boolean
  readonly html: string
}

/** Reads such as `1-500` or `3,7,10-12`. */
function readNumbers(flag: string, text: string): number[] {
  let total = 0
  return text.split(',').flatMap((part) => {
    const [, first, last = first] = part.match(/^\s*(\d+)(?:-(\d+))?\s*$/) ?? []
    const count = Number(last) - Number(first) + 1
    total += count
    if (!(count >= 1 && total <= MOST_SEEDS)) {
      throw new Error(
        `--${flag} takes up to a million whole numbers, such as 1-500 or 3,7, not "${text}".`,
      )
    }
    return Array.from({ length: count }, (_, i) => Number(first) + i)
  })
}

function readThreads(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text)
  throw new Error(`--threads takes a number from 1 to 999, not "${text}".`)
}

function readShard(text: string): PlaytestRequest['shard'] {
  const [index, count] =
    text
      .match(/^(\d{1,4})\/(\d{1,4})$/)
      ?.slice(1)
      .map(Number) ?? []
  if (index >= 1 && index <= count) return { index, count }
  throw new Error(`--shard takes which of how many, such as 3/16, not "${text}".`)
}

function readOption(text: string): [string, unknown] {
  const [, name, value] = text.match(/^([^=]+)=(.*)$/) ?? []
  if (!name) throw new Error(`--option takes name=value, not "${text}".`)
  return [name, /^(true|false|-?\d+(\.\d+)?)$/.test(value) ? JSON.parse(value) : value]
}

/** Undefined unless exactly one game is named. */
export function readPlaytestArgs(args: string[]): PlaytestRequest | undefined {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      seeds: { type: 'string', default: '1-100' },
      levels: { type: 'string' },
      option: { type: 'string', multiple: true, default: [] },
      players: { type: 'string' },
      seconds: { type: 'string', default: '180' },
      threads: { type: 'string', default: String(availableParallelism()) },
      shard: { type: 'string' },
      bot: { type: 'string' },
      random: { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
      html: { type: 'string', default: 'playtest.html' },
    },
  })
  const seconds = Number(values.seconds)
  if (!(seconds > 0 && seconds <= 7200))
    throw new Error(`--seconds takes a number up to 7200, not "${values.seconds}".`)
  if (values.players !== undefined && !/^[1-4]$/.test(values.players))
    throw new Error(`--players takes a number from 1 to 4, not "${values.players}".`)
  if (positionals.length !== 1) return undefined
  const { bot, random, json, html } = values
  return {
    gamePath: positionals[0],
    seeds: readNumbers('seeds', values.seeds),
    levels: values.levels === undefined ? undefined : readNumbers('levels', values.levels),
    players: values.players === undefined ? undefined : Number(values.players),
    threads: readThreads(values.threads),
    shard: readShard(values.shard ?? '1/1'),
    isSharded: values.shard !== undefined,
    options: Object.fromEntries(values.option.map(readOption)),
    ...{ seconds, bot, random, json, html },
  }
}
