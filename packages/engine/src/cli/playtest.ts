import { existsSync } from 'node:fs'
import { dirname, extname, join } from 'node:path'
import { TICKS_PER_SECOND } from '../ecs/time.ts'
import { encodeReplay } from '../replay/format.ts'
import { type Failure, type PlaytestOptions, playtest } from '../testing/playtest.ts'
import type { Command } from './command.ts'
import { loadExport, loadGameModule } from './load.ts'
import { checkOutput, writeOutput, writeUnderFreeName } from './output.ts'
import { type PlaytestRequest, readPlaytestArgs } from './playtest-args.ts'
import { REPORT_START, reportPage } from './report-page.ts'
import { type LevelSummary, summarise, textTable } from './summary.ts'

const BAR = 30

/** Draws on standard error. In a terminal it redraws itself; in a log it grows. */
function progressBar(total: number): () => void {
  let done = 0
  const filled = (): number => Math.floor((done / total) * BAR)
  return () => {
    const before = filled()
    done++
    const bar = `\r[${'#'.repeat(filled()).padEnd(BAR, '.')}] ${done} of ${total}`
    process.stderr.write(process.stderr.isTTY ? bar : '#'.repeat(filled() - before))
    if (done === total) process.stderr.write('\n')
  }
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

function saveFailure(failure: Failure): { message: string; file: string } {
  const { game, seed, level } = failure.replay
  const name = `${game.replace(/[^\w-]/g, '_')}-level-${level}-seed-${seed}.replay`
  const file = writeUnderFreeName(name, encodeReplay(failure.replay))
  return { message: failure.message, file }
}

export const playtestCommand: Command = {
  summary: 'Plays a game over many seeds, checks it, and reports how hard it is',
  help: `Usage: orrery playtest <game.ts> [options]

Plays with the bot.ts beside the game, or else with random input. Checks the built-in invariants,
and those of an invariants.ts beside the game. A failure is shrunk and saved as a replay.

  --seeds 1-100        which seeds, such as 1-500 or 3,7
  --levels 0-2         which levels to start from (default: each)
  --players 2          how many play, each by a bot of their own
  --option name=value  sets one of the run's options
  --seconds 180        stops a run that has not ended by then
  --bot <file>         a module that exports createBot(seed, player)
  --random             random input, even if there is a bot
  --html <file>        where the report goes (default: playtest.html)
  --json               prints the results as JSON`,

  async run(args) {
    const request = readPlaytestArgs(args)
    if (!request) throw new Error(this.help)
    const { seeds, players, options, seconds } = request
    const page = { path: request.html, start: REPORT_START }
    checkOutput(page)
    const game = await loadGameModule(request.gamePath)
    const plan = { ...(await loadNeighbours(request)), seeds, players, options, seconds }
    const chosen = request.levels ?? game.levels.map((_, level) => level)
    const onRun = progressBar(chosen.length * seeds.length)
    const levels: LevelSummary[] = []
    const began = performance.now()
    let failure: ReturnType<typeof saveFailure> | undefined
    let ticks = 0
    for (const level of chosen) {
      const report = playtest(game, { ...plan, level, onRun })
      levels.push(summarise(level, game.levels[level], report.runs))
      ticks += report.runs.reduce((sum, { tick }) => sum + tick, 0)
      failure = report.failure && saveFailure(report.failure)
      if (failure) break
    }
    const ticksPerSecond = Math.round((ticks * 1000) / (performance.now() - began))
    const player = plan.createBot ? 'bot' : 'random input'
    writeOutput(page, reportPage(game, levels, failure?.message))
    const lines = [
      textTable(levels),
      `\nPlayed by ${player}, at ${ticksPerSecond} ticks a second (${Math.round(ticksPerSecond / TICKS_PER_SECOND)} times real time). Report: ${request.html}`,
      failure
        ? `FAILED. ${failure.message}\nDrop ${failure.file} on the game to watch it.`
        : 'Every invariant held.',
    ]
    console.log(
      request.json
        ? JSON.stringify({ game: game.id, player, ticksPerSecond, levels, failure }, null, 2)
        : lines.join('\n'),
    )
    return !failure
  },
}
