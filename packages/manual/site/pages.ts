import { readdirSync, readFileSync, statSync } from 'node:fs'
import { posix } from 'node:path'
import { fileURLToPath } from 'node:url'

export interface Page {
  /** Its path in the repository, which its links are relative to. */
  readonly file: string
  readonly markdown: string
  /** For a page of the API reference, the entry that it belongs to. */
  readonly entry?: string
  /** For an example's source, the example's folder. */
  readonly example?: string
}

export const inRepository = (file: string): string =>
  fileURLToPath(new URL(`../../../${file}`, import.meta.url))

export const isPicture = (file: string): boolean => /\.(svg|png|jpg)$/.test(file)

/** Where a file of the repository is in the manual. */
export function urlOf(file: string): string {
  if (isPicture(file)) return file.replace(/^docs\//, '')
  if (!file.endsWith('.md')) return `source/${file}.html`
  return file
    .replace(/^docs\//, '')
    .replace(/^apps\/(.+)\/README/, 'games/$1')
    .replace(/README\.md$/, 'index.md')
    .replace(/^[A-Z]+/, (name) => name.toLowerCase())
    .replace(/\.md$/, '.html')
}

function listing(file: string): string {
  const fence = '`````'
  const language = posix.extname(file).slice(1)
  return `${fence}${language}\n${readFileSync(inRepository(file), 'utf8').trimEnd()}\n${fence}`
}

function folderListing(folder: string): string {
  return readdirSync(inRepository(folder))
    .filter((name) => /(?<!\.test|\.fixture|\.schema)\.(ts|json)$/.test(name))
    .map((name) => `## ${name}\n\n${listing(`${folder}/${name}`)}`)
    .join('\n\n')
}

/** A Markdown file as it is, and any other file or a folder as a page that lists its code. */
export function readPage(file: string): Page {
  if (file.endsWith('.md')) return { file, markdown: readFileSync(inRepository(file), 'utf8') }
  const code = statSync(inRepository(file)).isDirectory() ? folderListing(file) : listing(file)
  return {
    file,
    markdown: `# ${file.replace(/^(apps|packages\/engine)\//, '')}\n\n${code}`,
    example: file.match(/^packages\/engine\/examples\/([\w-]+)\/game\.ts$/)?.[1],
  }
}
