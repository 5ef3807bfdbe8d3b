import escapeHtml from 'escape-html'
import { type Article, rootFrom } from './articles.ts'
import type { Chapter, Group } from './contents.ts'
import { urlOf } from './pages.ts'

/** The bundled files that every page loads. */
export interface Assets {
  readonly script: string
  readonly styles: string
}

function link(from: Article, { file, title }: Chapter, attributes: string, label = ''): string {
  return `<a href="${rootFrom(from.file)}${urlOf(file)}"${attributes}>${label}${escapeHtml(title)}</a>`
}

function sidebar(article: Article, contents: readonly Group[]): string {
  const item = (chapter: Chapter): string => {
    const isHere = chapter.file === article.file || chapter.title === article.entry
    return `<li>${link(article, chapter, isHere ? ' aria-current="true"' : '')}</li>`
  }
  return contents
    .map(({ title, chapters }) => `<p>${title}</p><ul>${chapters.map(item).join('')}</ul>`)
    .join('')
}

function outline({ sections }: Article): string {
  const items = sections
    .filter(({ depth }) => depth === 2 || depth === 3)
    .map(
      ({ depth, id, title }) =>
        `<li class="depth-${depth}"><a href="#${id}">${escapeHtml(title)}</a></li>`,
    )
  if (items.length < 2) return ''
  return `<nav class="outline" aria-label="On this page"><p>On this page</p><ul>${items.join('')}</ul></nav>`
}

function pager(article: Article, contents: readonly Group[]): string {
  const chapters = contents.flatMap((group) => group.chapters)
  const index = chapters.findIndex(({ file }) => file === article.file)
  if (index < 0) return ''
  const [previous, next] = [chapters[index - 1], chapters[index + 1]]
  const links = [
    previous && link(article, previous, ' rel="prev"', '<small>Previous</small> '),
    next && link(article, next, ' rel="next"', '<small>Next</small> '),
  ]
  return `<nav class="pager" aria-label="Previous and next">${links.join('')}</nav>`
}

/** A whole page. It has no inline script or style, which a strict security policy would refuse. */
export function frame(article: Article, contents: readonly Group[], assets: Assets): string {
  const root = rootFrom(article.file)
  const title = article.file === 'README.md' ? '' : `${article.sections[0].title} · `
  return `<!doctype html>
<html lang="en" data-root="./${root}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#0b0d1f">
<title>${escapeHtml(title)}Orrery manual</title>
<link rel="icon" href="${root}icon.svg">
<link rel="stylesheet" href="${root}${assets.styles}">
<script type="module" src="${root}${assets.script}"></script>
<header>
  <a class="skip" href="#main">Skip to the text</a>
  <a class="brand" href="${root}../" aria-label="Orrery"><img src="${root}icon.svg" alt="" width="34" height="34"><span>Orrery</span></a>
  <form role="search">
    <input type="search" aria-label="Search the manual" placeholder="Search the manual" autocomplete="off" autocapitalize="off" spellcheck="false">
    <div class="results" hidden><p role="status"></p><ol></ol></div>
  </form>
  <button class="menu" type="button" aria-expanded="false" aria-controls="contents">Menu</button>
  <nav class="site" aria-label="Site">
    <a href="${root}../">Games</a>
    <a href="${root}../playground/">Playground</a>
    <a href="${root}index.html" aria-current="true">Manual</a>
  </nav>
</header>
<nav id="contents" aria-label="Contents">${sidebar(article, contents)}</nav>
<main id="main"${article.entry ? ' class="api"' : ''}>${article.html}${pager(article, contents)}</main>
${outline(article)}
</html>`
}
