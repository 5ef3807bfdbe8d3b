// Runs in a worker of a sandboxed frame. It plays one program over many seeds.
import type { Game } from '@orrery/engine'
import { openReplay } from '@orrery/engine/replay'
import { type PlaytestOptions, playtest, type RunReport, summarise } from '@orrery/engine/testing'
import { LIBRARIES } from './libraries.ts'
import type { PlaytestNews, PlaytestOrder } from './messages.ts'
import { link } from './modules.ts'
import { describeError, serve } from './port.ts'

/** It reads the same files as `orrery playtest`. */
async function test(
  { program, seeds, seconds }: PlaytestOrder,
  tell: (news: PlaytestNews) => void,
): Promise<void> {
  const load = link(program, LIBRARIES)
  async function exportOf<Value>(file: string, name: string): Promise<Value> {
    const value = (await load(file))[name]
    if (value === undefined) throw new Error(`For a playtest, ${file} must export ${name}.`)
    return value as Value
  }
  const has = (file: string): true | undefined => file in program.modules || undefined
  const game = await exportOf<Game>('game.ts', 'game')
  const runs: RunReport[] = []
  const plan: PlaytestOptions = {
    seeds,
    seconds,
    createBot: has('bot.ts') && (await exportOf('bot.ts', 'createBot')),
    invariants: has('invariants.ts') && (await exportOf('invariants.ts', 'invariants')),
    onRun(run) {
      runs.push(run)
      tell({ kind: 'played', run, summary: summarise(runs) })
    },
  }
  const { failure } = playtest(game, plan)
  if (!failure) return tell({ kind: 'finished' })
  tell({ kind: 'failed', message: failure.message })
  // If a system threw, it does so again here, with the stack that names its line.
  openReplay(game, failure.replay).seek(failure.replay.inputs.length)
}

serve<PlaytestOrder, PlaytestNews>((order, tell) => {
  test(order, tell).catch((error) => tell({ kind: 'threw', thrown: describeError(error) }))
})
