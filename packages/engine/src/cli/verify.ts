import { readFileSync, statSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { MAX_REPLAY_BYTES } from '../replay/envelope.ts'
import { decodeReplay } from '../replay/format.ts'
import { verifyReplay } from '../replay/verify.ts'
import type { Command } from './command.ts'
import { loadGameModule } from './load.ts'

export const verifyCommand: Command = {
  summary: 'Plays a replay and prints its true score',
  help: `Usage: orrery verify <game.ts> <run.replay> [--json]

Plays the replay under the game's present rules and prints its true score. Fails unless it goes
exactly as recorded.`,

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean' } },
    })
    if (positionals.length !== 2) throw new Error(this.help)
    const [gamePath, replayPath] = positionals
    if (statSync(replayPath).size > MAX_REPLAY_BYTES)
      throw new Error(`${replayPath} is larger than the limit of 16 MiB.`)
    const replay = decodeReplay(readFileSync(replayPath))
    const verdict = verifyReplay(await loadGameModule(gamePath), replay)
    const lines = [
      `True score: ${verdict.actual?.score ?? 'none'}`,
      verdict.summary,
      verdict.ok ? 'Verified.' : 'NOT verified.',
    ]
    console.log(values.json ? JSON.stringify(verdict, null, 2) : lines.join('\n'))
    return verdict.ok
  },
}
