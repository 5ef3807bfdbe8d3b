import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import * as z from 'zod/mini'
import { levelSchema } from '../game/schema.ts'
import { loadGameModule } from './load.ts'
import type { Command } from './main.ts'

const SCHEMA = 'level.schema.json'

function checkSyntax(folder: string, name: string): void {
  try {
    JSON.parse(new TextDecoder().decode(readFileSync(join(folder, name))))
  } catch (error) {
    throw new Error(`${name}: ${(error as Error).message}`)
  }
}

function indexOf(names: readonly string[]): string {
  const imports = names.map(
    (name, i) => `import level${i + 1} from ${JSON.stringify(`./${name}`)} with { type: 'json' }`,
  )
  const entries = names.map((name, i) => `  ${JSON.stringify(name)}: level${i + 1},`)
  const list = ['export const files: Record<string, unknown> = {', ...entries, '}']
  return [
    '// Written by `orrery levels`, from the JSON files in this folder.',
    ...imports,
    '',
    ...list,
    '',
  ].join('\n')
}

/** An untouched file keeps its date, so that no watcher is woken. */
function writeIfChanged(path: string, text: string): void {
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text)
}

export const levelsCommand: Command = {
  summary: 'Lists and checks a folder of JSON levels, and writes their JSON Schema',
  help: `Usage: orrery levels <game.ts> <folder>

Writes <folder>/index.ts, which exports every JSON file there, in the order of their names, as
"files". Then loads the game, which checks them, and writes <folder>/${SCHEMA} for editors.`,

  async run(args) {
    const { positionals } = parseArgs({ args, allowPositionals: true })
    if (positionals.length !== 2) throw new Error(this.help)
    const [gamePath, folder] = positionals
    const names = readdirSync(folder)
      .filter((name) => name.endsWith('.json') && name !== SCHEMA)
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    for (const name of names) checkSyntax(folder, name)
    writeIfChanged(join(folder, 'index.ts'), indexOf(names))
    const game = await loadGameModule(gamePath)
    const schema = z.toJSONSchema(levelSchema(game.compiled.declared), {
      io: 'input',
      target: 'draft-7',
    })
    writeIfChanged(join(folder, SCHEMA), `${JSON.stringify(schema)}\n`)
    console.log(`${names.length} levels are sound.`)
    return true
  },
}
