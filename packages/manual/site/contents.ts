import { readdirSync } from 'node:fs'
import { inRepository, type Page, readPage } from './pages.ts'

export interface Chapter {
  readonly title: string
  readonly file: string
}

export interface Group {
  readonly title: string
  readonly chapters: Chapter[]
}

/** The README's tables give the pages and their order. A new group begins at each of these. */
const GROUP_STARTS: Record<string, string> = {
  'docs/platformer-guide.md': 'Guides',
  'docs/definitions.md': 'Writing a game',
  'docs/mechanics.md': 'Mechanics',
  'docs/input.md': 'Players',
  'docs/look.md': 'Presentation',
  'docs/testing.md': 'Tests and replays',
  'docs/from-phaser.md': 'Background',
}

/** The links that begin rows of the README's tables, and lead into a folder. */
function listedIn(folder: string): Chapter[] {
  return [...readPage('README.md').markdown.matchAll(/^\| \[(.+?)\]\((.+?)\)/gm)]
    .map(([, title, file]) => ({ title, file }))
    .filter(({ file }) => file.startsWith(`${folder}/`))
}

function checkAllListed(chapters: readonly Chapter[]): void {
  const unlisted = readdirSync(inRepository('docs')).filter(
    (name) => name.endsWith('.md') && !chapters.some(({ file }) => file === `docs/${name}`),
  )
  if (unlisted.length > 0)
    throw new Error(`Add a row for ${unlisted.join(', ')} to the README's table of the manual.`)
}

/** The sidebar, which is also the order of reading. */
export function readContents(api: readonly Page[]): Group[] {
  const chapters = listedIn('docs')
  checkAllListed(chapters)
  const groups: Group[] = [{ title: 'Start', chapters: [{ title: 'Overview', file: 'README.md' }] }]
  for (const chapter of chapters) {
    if (chapter.file in GROUP_STARTS)
      groups.push({ title: GROUP_STARTS[chapter.file], chapters: [] })
    groups[groups.length - 1].chapters.push(chapter)
  }
  const entries = api.flatMap(({ file, entry, markdown }) =>
    markdown.startsWith(`# ${entry}\n`) ? [{ title: String(entry), file }] : [],
  )
  const project = [
    { title: 'Changelog', file: 'CHANGELOG.md' },
    { title: 'Contributing', file: 'CONTRIBUTING.md' },
  ]
  return [
    ...groups,
    { title: 'API reference', chapters: entries },
    { title: 'The games', chapters: listedIn('apps') },
    { title: 'The project', chapters: project },
  ]
}
