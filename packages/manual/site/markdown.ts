import escapeHtml from 'escape-html'
import GithubSlugger from 'github-slugger'
import hljs from 'highlight.js/lib/common'
import MarkdownIt from 'markdown-it'
import type Token from 'markdown-it/lib/token.mjs'

/** A heading, and the words and the blocks of code that follow it up to the next. */
export interface Section {
  readonly depth: number
  readonly id: string
  readonly title: string
  text: string
  code: string
}

export interface Rendering {
  /** Gives the address on the site for a link or a picture. */
  relink(target: string): string
  /** Gives the address at which a block of code can be played, if it can. */
  playLink(code: string): string | undefined
}

// The API reference puts anchors in its tables as HTML.
const markdownIt = new MarkdownIt({ html: true })
const { rules } = markdownIt.renderer

export const playButton = (href: string): string =>
  `<a class="play" href="${href}">Open in the playground</a>`

// What scrolls sideways takes the focus, so that keys can scroll it.
rules.table_open = () => '<div class="table" tabindex="0"><table>'
rules.table_close = () => '</table></div>'
// A cell of sentences keeps a readable width, and its table scrolls instead.
rules.td_open = (tokens, index) => {
  const { length } = wordsOf(tokens[index + 1])
  return length > 20 ? `<td class="${length > 50 ? 'prose' : 'phrase'}">` : '<td>'
}
// The empty corner of a table heads nothing, and a screen reader should not say that it does.
rules.th_open = (tokens, index) => (tokens[index + 1].content ? '<th>' : '<td>')
rules.th_close = (tokens, index) => (tokens[index - 1].content ? '</th>' : '</td>')
rules.fence = (tokens, index, _options, { playLink }: Rendering) => {
  const { content, info } = tokens[index]
  const language = hljs.getLanguage(info) ? info : 'plaintext'
  const { value } = hljs.highlight(content, { language })
  const href = playLink(content)
  const buttons = `${href ? playButton(href) : ''}<button class="copy" type="button">Copy</button>`
  return `<div class="code${href ? ' is-game' : ''}"><div class="tools">${buttons}</div><pre tabindex="0"><code>${value}</code></pre></div>`
}
rules.heading_close = (tokens, index) => {
  const { tag } = tokens[index]
  const id = escapeHtml(tokens[index - 2].attrGet('id'))
  const anchor = `<a class="anchor" href="#${id}" aria-hidden="true" tabindex="-1"></a>`
  return `${tag === 'h1' ? '' : anchor}</${tag}>`
}

function wordsOf({ type, content, children }: Token): string {
  if (type === 'inline') return (children ?? []).map(wordsOf).join('')
  if (type === 'softbreak') return ' '
  return ['text', 'code_inline', 'fence'].includes(type) ? content : ''
}

/** Gives each heading the id that it has on GitHub, so that one link serves both. */
function divide(tokens: readonly Token[]): Section[] {
  const slugger = new GithubSlugger()
  const sections: Section[] = []
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'heading_open') {
      const title = wordsOf(tokens[index + 1])
      const id = slugger.slug(title)
      token.attrSet('id', id)
      sections.push({ depth: Number(token.tag[1]), id, title, text: '', code: '' })
    } else if (tokens[index - 1]?.type !== 'heading_open' && sections.length > 0) {
      sections[sections.length - 1][token.type === 'fence' ? 'code' : 'text'] +=
        ` ${wordsOf(token)}`
    }
  }
  return sections
}

export function render(
  markdown: string,
  rendering: Rendering,
): { html: string; sections: Section[] } {
  const tokens = markdownIt.parse(markdown, {})
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    for (const attribute of token.attrs ?? []) {
      if (['href', 'src'].includes(attribute[0])) attribute[1] = rendering.relink(attribute[1])
    }
  }
  const sections = divide(tokens)
  return { html: markdownIt.renderer.render(tokens, markdownIt.options, rendering), sections }
}
