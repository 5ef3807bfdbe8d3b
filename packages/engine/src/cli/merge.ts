import { parseArgs } from 'node:util'
import type { Game } from '../systems/defaults.ts'
import type { Command } from './command.ts'
import { conclude, pageAt, upToFailure } from './conclusion.ts'
import { loadGameModule } from './load.ts'
import { checkOutput } from './output.ts'
import { type Findings, readFindings, rulesOf } from './shard-file.ts'

/** Throws unless the files are each shard of one playtest of this game, once. */
function checkShards(game: Game, files: ReadonlyMap<string, Findings>): void {
  const [[firstPath, first]] = files
  const seen = new Map<number, string>()
  for (const [path, { playtest, shard }] of files) {
    if (playtest.rules !== rulesOf(game))
      throw new Error(`${path} was played under other rules than this game's.`)
    if (
      JSON.stringify([playtest, shard.count]) !==
      JSON.stringify([first.playtest, first.shard.count])
    )
      throw new Error(`${path} and ${firstPath} are of different playtests.`)
    if (seen.has(shard.index))
      throw new Error(`${path} and ${seen.get(shard.index)} are both shard ${shard.index}.`)
    seen.set(shard.index, path)
  }
  for (let index = 1; index <= first.shard.count; index++)
    if (!seen.has(index)) throw new Error(`Shard ${index}/${first.shard.count} is missing.`)
}

function join(all: readonly Findings[]): Findings {
  const [{ playtest }] = all
  const played = upToFailure(all.flatMap((each) => each.played))
  const length = playtest.levels.length * playtest.seeds.length
  const isWhole = played.length === length || (played.length < length && played.at(-1)?.failure)
  if (!isWhole || played.some(({ number }, index) => number !== index))
    throw new Error('The shards are damaged: they do not hold each run once.')
  return { playtest, shard: { index: 1, count: 1 }, played }
}

export const mergeCommand: Command = {
  summary: 'Puts the shards of a playtest together, and reports as if it had been played whole',
  help: `Usage: orrery merge <game.ts> <shard.json>... [options]

Takes the file of each shard of one playtest, as orrery playtest --shard wrote them.

  --html <file>        where the report goes (default: playtest.html)
  --json               prints the results as JSON`,
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        html: { type: 'string', default: 'playtest.html' },
        json: { type: 'boolean', default: false },
      },
    })
    const [gamePath, ...paths] = positionals
    if (paths.length === 0) throw new Error(this.help)
    checkOutput(pageAt(values.html))
    const files = new Map(paths.map((path) => [path, readFindings(path)]))
    const game = await loadGameModule(gamePath)
    checkShards(game, files)
    return conclude(game, join([...files.values()]), values)
  },
}
