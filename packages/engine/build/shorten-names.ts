// A user's minifier cannot know which property names are the engine's own affair, so the build
// shortens them. The source maps keep the full names.
import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Options } from 'tsup'
import {
  applyEdits,
  dropZeroOffsets,
  type Edit,
  firstMembers,
  inlineConstants,
} from './inline-constants.ts'
import {
  columnNames,
  keysIn,
  parse,
  privateNames,
  reachedFrom,
  type Source,
} from './private-names.ts'

/** The marks by which esbuild knows that a string is a property's name. */
function markColumns(source: Source, names: readonly string[]): Edit[] {
  return columnNames(source)
    .filter(({ text }) => names.includes(text))
    .map((column) => ({
      start: column.getStart(),
      end: column.getStart(),
      text: '/* @__KEY__ */ ',
    }))
}

/** The commonest letters of minified code come first. Names that are made of them pack best. */
const LETTERS = [...'etnriaosclufdpmhgvkwjqz']
const rarityOf = (name: string): number =>
  Math.max(...[...name].map((each) => LETTERS.indexOf(each)))
const PAIRS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).sort(
  (a, b) => rarityOf(a) - rarityOf(b),
)

/** A short name for each private one. The shortest go to those that every game's download has most of. */
function chooseShortNames(
  names: readonly string[],
  sources: readonly Source[],
): Record<string, string> {
  const uses = new Map<string, number>()
  for (const key of keysIn(reachedFrom(resolve('src/systems/defaults.ts'), sources)))
    uses.set(key, (uses.get(key) ?? 0) + 1)
  // A short name can clash only in a file that uses a private one.
  const keysByFile = sources.map((each) => keysIn([each]))
  const taken = new Set(keysByFile.filter((keys) => keys.some((key) => names.includes(key))).flat())
  const free = [...LETTERS, ...PAIRS].filter((each) => !taken.has(each))
  if (free.length < names.length) throw new Error('There are more private names than short ones.')
  const mostUsedFirst = [...names].sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0))
  return Object.fromEntries(mostUsedFirst.map((name, index) => [name, free[index]]))
}

/** Shortens the mechanics' private names, and writes in the constants. It takes the paths of the public entries. */
export function shortenNames(entries: string[]): NonNullable<Options['esbuildPlugins']>[number] {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test|\.fixture)\.ts$/.test(file))
    .map((file) => resolve('src', file))
    .map((path) => parse(path, readFileSync(path, 'utf8')))
  const isEntry = ({ path }: Source): boolean => entries.some((each) => resolve(each) === path)
  const names = privateNames(sources, sources.filter(isEntry))
  const shortNames = chooseShortNames(names, sources)
  const zeros = firstMembers(sources)
  return {
    name: 'shorten-names',
    setup(build) {
      build.initialOptions.mangleProps = new RegExp(`^(${names.join('|')})$`)
      build.initialOptions.mangleCache = shortNames
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const source = sources.find((each) => each.path === path)
        if (!source) return undefined
        const edits = [
          ...markColumns(source, names),
          ...inlineConstants(source, sources),
          ...dropZeroOffsets(source, zeros),
        ]
        return { contents: applyEdits(source, edits), loader: 'ts' }
      })
    },
  }
}
