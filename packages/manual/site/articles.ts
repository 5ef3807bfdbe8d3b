import { existsSync } from 'node:fs'
import { posix } from 'node:path'
import { playButton, render, type Section } from './markdown.ts'
import { inRepository, isPicture, type Page, readPage, urlOf } from './pages.ts'
import { findSample, type Sample } from './samples.ts'

interface Link {
  readonly file: string
  readonly anchor?: string
}

/** A page as HTML, without the site's frame. */
export interface Article extends Page {
  readonly html: string
  readonly sections: readonly Section[]
  readonly links: readonly Link[]
  readonly sample?: Sample
}

/** The way from a page up to the manual's folder. Every link is relative, so any sub-path serves. */
export const rootFrom = (file: string): string => '../'.repeat(urlOf(file).split('/').length - 1)

/** For a page that is all about one game, the playground's name for that. */
function subjectOf({ file, example }: Page, sample?: Sample): string | undefined {
  if (example) return `#example=${example}`
  return sample && file.endsWith('-guide.md') ? `#sample=${sample.name}` : undefined
}

function toArticle(page: Page): Article {
  const links: Link[] = []
  const sample = findSample(page.file, page.markdown)
  const playground = `${rootFrom(page.file)}../playground/`
  const { html, sections } = render(page.markdown, {
    relink(target) {
      if (/^[a-z]+:/.test(target)) return target
      const [path, anchor] = decodeURI(target).split('#')
      const file = path ? posix.join(posix.dirname(page.file), path) : page.file
      links.push({ file, anchor })
      return rootFrom(page.file) + urlOf(file) + (anchor ? `#${anchor}` : '')
    },
    playLink: (code) => (code === sample?.code ? `${playground}#sample=${sample.name}` : undefined),
  })
  const subject = subjectOf(page, sample)
  const button = subject ? `<p>${playButton(playground + subject)}</p>` : ''
  return { ...page, html: html.replace('</h1>', `</h1>${button}`), sections, links, sample }
}

function checkLinks(articles: ReadonlyMap<string, Article>): void {
  const isAlive = ({ file, anchor }: Link): boolean =>
    isPicture(file)
      ? existsSync(inRepository(file))
      : Boolean(articles.get(file)?.html.includes(anchor ? ` id="${anchor}"` : ''))
  const dead = [...articles.values()].flatMap(({ file, links }) =>
    links
      .filter((link) => !isAlive(link))
      .map((link) => `${file} links to ${link.file}${link.anchor ? `#${link.anchor}` : ''}`),
  )
  if (dead.length > 0) throw new Error(`These links lead nowhere:\n${dead.join('\n')}`)
}

/** Renders some pages and every file that they lead to. Throws if a link or its anchor is dead. */
export function renderAll(pages: readonly Page[]): Article[] {
  const articles = new Map(pages.map((page) => [page.file, toArticle(page)]))
  // A map's iterator also visits what is added on the way.
  for (const { links } of articles.values()) {
    for (const { file } of links) {
      if (!articles.has(file) && !isPicture(file) && existsSync(inRepository(file)))
        articles.set(file, toArticle(readPage(file)))
    }
  }
  checkLinks(articles)
  return [...articles.values()]
}
