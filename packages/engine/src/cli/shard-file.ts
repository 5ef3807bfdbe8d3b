// What a playtest found, as a file that `orrery merge` can put together with the other shards'.
import * as z from 'zod/mini'
import { fingerprintOf } from '../game/fingerprint.ts'
import { Result } from '../replay/format.ts'
import { ENGINE_VERSION } from '../replay/replay.ts'
import type { Game } from '../systems/defaults.ts'
import { readText } from './output.ts'
import type { PlaytestRequest } from './playtest-args.ts'
import type { Played, Series } from './series.ts'

/** All that was asked and found, in one shard or in all. */
export interface Findings {
  /** What every shard of one playtest has alike. */
  readonly playtest: {
    readonly rules: string
    readonly levels: readonly number[]
    readonly seeds: readonly number[]
    readonly player: string
    readonly settings: string
  }
  readonly shard: PlaytestRequest['shard']
  readonly played: readonly Played[]
}

/** How every such file begins. */
export const FINDINGS_START = '{"playtest":{"rules":'

export const rulesOf = (game: Game): string =>
  `${game.id} ${ENGINE_VERSION} ${fingerprintOf(game.compiled)}`

export function describePlaytest(
  { game, levels, player }: Series,
  request: PlaytestRequest,
): Findings['playtest'] {
  const { seeds, players = game.players.min, seconds, options } = request
  const settings = JSON.stringify([players, seconds, Object.entries(options).sort()])
  return { rules: rulesOf(game), levels, seeds, player, settings }
}

const Run = z.extend(Result, {
  seed: z.int(),
  otherResults: z.array(Result),
  place: z.optional(z.object({ x: z.number(), y: z.number() })),
})

const wholes = z.array(z.int())

const File = z.object({
  playtest: z.object({
    rules: z.string(),
    levels: wholes,
    seeds: wholes,
    player: z.string(),
    settings: z.string(),
  }),
  shard: z.object({ index: z.int(), count: z.int() }),
  played: z.array(
    z.object({
      number: z.int(),
      run: z.optional(Run),
      failure: z.optional(z.object({ message: z.string(), replay: z.string() })),
    }),
  ),
})

export function readFindings(path: string): Findings {
  const text = readText(path)
  try {
    return z.parse(File, JSON.parse(text)) as Findings
  } catch {
    throw new Error(`${path} is damaged, or is not what orrery playtest --shard writes.`)
  }
}
