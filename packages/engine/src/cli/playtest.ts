import type { Command } from './command.ts'
import { conclude, pageAt, upToFailure } from './conclusion.ts'
import { checkOutput, writeOutput } from './output.ts'
import { readPlaytestArgs } from './playtest-args.ts'
import { loadSeries } from './series.ts'
import { describePlaytest, FINDINGS_START } from './shard-file.ts'
import { playShard, runsInShard } from './threads.ts'

const BAR = 30

/** Draws on standard error. In a terminal it redraws itself; in a log it grows. */
function progressBar(total: number): (done: number) => void {
  let shown = 0
  const filled = (done: number): number => Math.floor((done / total) * BAR)
  return (done) => {
    if (done === shown) return
    const bar = `\r[${'#'.repeat(filled(done)).padEnd(BAR, '.')}] ${done} of ${total}`
    process.stderr.write(process.stderr.isTTY ? bar : '#'.repeat(filled(done) - filled(shown)))
    if (done === total) process.stderr.write('\n')
    shown = done
  }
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
  --threads 4          how many runs are played at once (default: one for each core)
  --shard 3/16         plays a sixteenth of the runs, and writes playtest-3-of-16.json for orrery merge
  --html <file>        where the report goes (default: playtest.html)
  --json               prints the results as JSON`,

  async run(args) {
    const request = readPlaytestArgs(args)
    if (!request) throw new Error(this.help)
    const { shard, html, json } = request
    const shardFile = {
      path: `playtest-${shard.index}-of-${shard.count}.json`,
      start: FINDINGS_START,
    }
    checkOutput(pageAt(html))
    if (request.isSharded) checkOutput(shardFile)
    const series = await loadSeries(request)
    const began = performance.now()
    const played = await playShard(series, request, progressBar(runsInShard(series, shard)))
    const ticks = played.reduce((sum, { run }) => sum + (run?.tick ?? 0), 0)
    const ticksPerSecond = Math.round((ticks * 1000) / (performance.now() - began))
    const findings = {
      playtest: describePlaytest(series, request),
      shard,
      played: upToFailure(played),
    }
    if (request.isSharded) writeOutput(shardFile, `${JSON.stringify(findings)}\n`)
    return conclude(series.game, findings, { html, json, ticksPerSecond })
  },
}
