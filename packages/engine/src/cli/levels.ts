import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { checkLevelFiles } from '../game/compile.ts'
import { levelSchema } from '../game/definition-schema.ts'
import { toJsonSchema } from '../schema/json-schema.ts'
import type { Command } from './command.ts'
import { loadGameModule } from './load.ts'
import { checkOutput, readText, writeOutput } from './output.ts'

const SCHEMA = 'level.schema.json'
const INDEX_START = '// Written by `orrery levels`, from the JSON files in this folder.'
const DRAFT = 'http://json-schema.org/draft-07/schema#'
const SCHEMA_START = `{"$schema":"${DRAFT}","type":"object","properties":{"$schema":{"type":"string"},"file":`

function readLevel(folder: string, name: string): unknown {
  try {
    return JSON.parse(readText(join(folder, name)))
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
  return [INDEX_START, ...imports, '', ...list, ''].join('\n')
}

export const levelsCommand: Command = {
  summary: 'Lists and checks a folder of JSON levels, and writes their JSON Schema',
  help: `Usage: orrery levels <game.ts> <folder>

Writes <folder>/index.ts, which exports every JSON file there, in the order of their names, as
"files". Then checks each against the game, and writes <folder>/${SCHEMA} for editors.
It replaces neither file unless it wrote it.`,

  async run(args) {
    const { positionals } = parseArgs({ args, allowPositionals: true })
    if (positionals.length !== 2) throw new Error(this.help)
    const [gamePath, folder] = positionals
    const names = readdirSync(folder)
      .filter((name) => name.endsWith('.json') && name !== SCHEMA)
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    if (names.length === 0) throw new Error(`There are no JSON files in ${folder}.`)
    const levels = new Map(names.map((name) => [name, readLevel(folder, name)]))
    const schemaFile = { path: join(folder, SCHEMA), start: SCHEMA_START }
    checkOutput(schemaFile)
    writeOutput({ path: join(folder, 'index.ts'), start: INDEX_START }, indexOf(names))
    const game = await loadGameModule(gamePath)
    // The game checks the levels that it takes in, which need not be these.
    checkLevelFiles(game.compiled, levels)
    const schema = { $schema: DRAFT, ...toJsonSchema(levelSchema(game.compiled.declared)) }
    writeOutput(schemaFile, `${JSON.stringify(schema)}\n`)
    console.log(names.length === 1 ? 'The level is sound.' : `${names.length} levels are sound.`)
    return true
  },
}
