import { readFileSync } from 'node:fs'
import type { Passage } from '../src/passage.ts'
import { readApi } from './api.ts'
import { type Article, renderAll } from './articles.ts'
import { readContents } from './contents.ts'
import { inRepository, isPicture, readPage, urlOf } from './pages.ts'
import { type Assets, frame } from './template.ts'

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** What the search looks through: each section of the manual, and each name in the API. */
function passagesOf({ file, entry, sections }: Article): Passage[] {
  const url = urlOf(file)
  const [{ title }] = sections
  if (!file.endsWith('.md')) return []
  if (entry) {
    const text = title === entry ? '' : tidy(sections.map((each) => each.text).join(' '))
    return [{ url, title, within: entry, text, isApi: true }]
  }
  return sections.map((section, index) => ({
    url: index > 0 ? `${url}#${section.id}` : url,
    title: section.title,
    within: index > 0 ? title : '',
    text: tidy(section.text + section.code),
  }))
}

/** Every file of the manual but its bundled assets, by its path. */
export async function buildManual(assets: Assets): Promise<Map<string, string | Uint8Array>> {
  const api = await readApi()
  const contents = readContents(api)
  const articles = renderAll([readPage('README.md'), ...api])
  const files = new Map<string, string | Uint8Array>([
    ['icon.svg', readFileSync(inRepository('apps/arcade/public/icon.svg'))],
    ['search.json', JSON.stringify(articles.flatMap(passagesOf))],
  ])
  for (const article of articles) {
    const { file, links, sample, sections } = article
    files.set(urlOf(file), frame(article, contents, assets))
    for (const link of links.filter((each) => isPicture(each.file)))
      files.set(urlOf(link.file), readFileSync(inRepository(link.file)))
    if (!sample) continue
    const title = file === 'README.md' ? 'A first game' : sections[0].title
    files.set(`samples/${sample.name}.json`, JSON.stringify({ title, files: sample.files }))
  }
  return files
}
