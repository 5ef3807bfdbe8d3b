import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join, sep } from 'node:path'
import { parseArgs } from 'node:util'
import { zipSync } from 'fflate'
import type { Command } from './command.ts'
import { writeUnderFreeName } from './output.ts'

/** What itch.io takes in a game for the browser. */
const MOST_FILES = 1000
const LONGEST_PATH = 240
const MOST_MEGABYTES = { each: 200, all: 500 }

/** One date for every file, so that the same build gives the same bytes. */
const DATE = new Date(2000, 0, 1)

interface Entry {
  /** From the folder, with forward slashes. */
  readonly path: string
  readonly megabytes: number
}

function listFiles(folder: string): Entry[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .flatMap((path) => {
      const stats = statSync(join(folder, path))
      return stats.isFile() ? { path: path.replaceAll(sep, '/'), megabytes: stats.size / 1e6 } : []
    })
}

/** Why itch.io would refuse these files, if it would. */
function findExcess(files: readonly Entry[]): string | undefined {
  const { each, all } = MOST_MEGABYTES
  const total = files.reduce((sum, { megabytes }) => sum + megabytes, 0)
  const large = files.find(({ megabytes }) => megabytes > each)
  const long = files.find(({ path }) => path.length > LONGEST_PATH)
  if (files.length > MOST_FILES) return `${MOST_FILES} files, and there are ${files.length}`
  if (large) return `${each} MB in a file, and ${large.path} has ${Math.ceil(large.megabytes)}`
  if (total > all) return `${all} MB in all, and there are ${Math.ceil(total)}`
  return long && `${LONGEST_PATH} characters in a path, and ${long.path} has more`
}

export const zipCommand: Command = {
  summary: 'Packs a built game for itch.io',
  help: `Usage: orrery zip [folder]

Packs a built game, by default in dist, into a zip file named after the project's folder. If another
file has that name, the new one is numbered.`,

  async run(args) {
    const { positionals } = parseArgs({ args, allowPositionals: true })
    if (positionals.length > 1) throw new Error(this.help)
    const [folder = 'dist'] = positionals
    if (!existsSync(join(folder, 'index.html')))
      throw new Error(`There is no index.html in ${folder}. Build the game first.`)
    const files = listFiles(folder)
    const excess = findExcess(files)
    if (excess) throw new Error(`itch.io takes at most ${excess}.`)
    const contents = files.map(({ path }) => [path, readFileSync(join(folder, path))])
    const zip = zipSync(Object.fromEntries(contents), { mtime: DATE })
    const name = writeUnderFreeName(`${basename(process.cwd()) || 'game'}.zip`, zip)
    console.log(`Wrote ${name}. Upload it to an HTML project, as the file to play in the browser.`)
    return true
  },
}
