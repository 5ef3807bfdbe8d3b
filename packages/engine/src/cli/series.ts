// A playtest is a series of runs, level by level and seed by seed. Each stands alone, so the series
// can be split over threads and machines in any way, and put together again by the runs' numbers.
import { existsSync } from 'node:fs'
import { dirname, extname, join } from 'node:path'
import { encodeReplay } from '../replay/format.ts'
import type { Game } from '../systems/defaults.ts'
import { type PlaytestOptions, playtest, type RunReport } from '../testing/playtest.ts'
import { loadExport, loadGameModule } from './load.ts'
import type { PlaytestRequest } from './playtest-args.ts'

/** How one run of a series went. It is plain data. */
export interface Played {
  readonly number: number
  readonly run?: RunReport | undefined
  /** The replay is a file's bytes, in base64. */
  readonly failure?: { readonly message: string; readonly replay: string } | undefined
}

/** The runs of a playtest, ready to play. */
export interface Series {
  readonly game: Game
  readonly levels: readonly number[]
  readonly player: 'bot' | 'random input'
  readonly length: number
  play(number: number): Played
}

/** The bot and the invariants, from the files beside the game's. */
async function loadNeighbours({
  gamePath,
  bot,
  random,
}: PlaytestRequest): Promise<PlaytestOptions> {
  const beside = (name: string): string | undefined =>
    [join(dirname(gamePath), name + extname(gamePath))].find(existsSync)
  const [botPath, invariantsPath] = [
    random ? undefined : (bot ?? beside('bot')),
    beside('invariants'),
  ]
  return {
    createBot: botPath === undefined ? undefined : await loadExport(botPath, 'createBot'),
    invariants:
      invariantsPath === undefined ? undefined : await loadExport(invariantsPath, 'invariants'),
  }
}

export async function loadSeries(request: PlaytestRequest): Promise<Series> {
  const { seeds, players, options, seconds } = request
  const game = await loadGameModule(request.gamePath)
  const plan = { ...(await loadNeighbours(request)), players, options, seconds }
  const levels = request.levels ?? game.levels.map((_, level) => level)
  return {
    game,
    levels,
    player: plan.createBot ? 'bot' : 'random input',
    length: levels.length * seeds.length,
    play(number) {
      const [level, seed] = [
        levels[Math.floor(number / seeds.length)],
        seeds[number % seeds.length],
      ]
      const { runs, failure } = playtest(game, { ...plan, level, seeds: [seed] })
      if (!failure) return { number, run: runs[0] }
      const replay = Buffer.from(encodeReplay(failure.replay)).toString('base64')
      return { number, failure: { message: failure.message, replay } }
    },
  }
}
