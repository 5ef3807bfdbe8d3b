// A user's minifier cannot know which property names are the engine's own affair, so the build
// shortens them. The source maps keep the full names.
import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Options } from 'tsup'
import { columnNames, parse, privateNames, type Source } from './private-names.ts'

/** The text of a file, with the mark by which esbuild knows that a string is a property's name. */
function markColumns(source: Source, names: readonly string[]): string {
  return columnNames(source)
    .filter(({ text }) => names.includes(text))
    .map((column) => column.getStart())
    .reduceRight(
      (text, at) => `${text.slice(0, at)}/* @__KEY__ */ ${text.slice(at)}`,
      source.file.text,
    )
}

/** Shortens the mechanics' private names. It takes the paths of the public entries. */
export function shortenNames(entries: string[]): NonNullable<Options['esbuildPlugins']>[number] {
  return {
    name: 'shorten-names',
    setup(build) {
      const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
        .filter((file) => /(?<!\.test|\.fixture)\.ts$/.test(file))
        .map((file) => resolve('src', file))
        .map((path) => parse(path, readFileSync(path, 'utf8')))
      const isEntry = ({ path }: Source): boolean => entries.some((each) => resolve(each) === path)
      const names = privateNames(sources, sources.filter(isEntry))
      build.initialOptions.mangleProps = new RegExp(`^(${names.join('|')})$`)
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const source = sources.find((each) => each.path === path)
        return source && { contents: markColumns(source, names), loader: 'ts' }
      })
    },
  }
}
