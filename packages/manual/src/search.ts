import { createFinder, type Finder, type Hit } from './finder.ts'

const MOST_SHOWN = 20
const ROOT = document.documentElement.dataset.root

async function fetchFinder(): Promise<Finder> {
  const response = await fetch(`${ROOT}search.json`)
  return createFinder(await response.json())
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag)
  made.append(...children)
  return made
}

/** The text at its first match, or its start if the title matches. A term needs no escaping. */
function excerpt({ title, text, terms }: Hit): HTMLElement {
  const pattern = new RegExp(`(${[...terms].sort((a, b) => b.length - a.length).join('|')})`, 'i')
  const start = pattern.test(title) ? 0 : text.lastIndexOf(' ', text.search(pattern) - 30) + 1
  const pieces = `${start > 0 ? '… ' : ''}${text.slice(start, start + 200)}`.split(pattern)
  return element('span', ...pieces.map((piece, i) => (i % 2 ? element('mark', piece) : piece)))
}

function result(hit: Hit): HTMLElement {
  const title = element(hit.isApi ? 'code' : 'strong', hit.title)
  const link = element('a', title, ' ', element('small', hit.within), ' ', excerpt(hit))
  link.setAttribute('href', ROOT + hit.url)
  return element('li', link)
}

function summary(count: number): string {
  if (count > MOST_SHOWN) return `The best ${MOST_SHOWN} of ${count} results`
  return ['Nothing found', '1 result'][count] ?? `${count} results`
}

function moveFocus(form: HTMLFormElement, by: number): void {
  const stops = [...form.querySelectorAll<HTMLElement>('input, a')]
  stops[stops.indexOf(document.activeElement as HTMLElement) + by]?.focus()
}

/** Shows results as the reader types. The index is fetched when the box is first used. */
export function startSearch(form: HTMLFormElement): void {
  const [input, panel] = form.children as unknown as [HTMLInputElement, HTMLElement]
  const [status, list] = panel.children
  let finder: Promise<Finder> | undefined

  async function show(): Promise<void> {
    finder ??= fetchFinder()
    const find = await finder.catch(() => undefined)
    if (!find) finder = undefined
    const hits = find?.(input.value) ?? []
    panel.hidden = input.value.trim() === '' || !form.contains(document.activeElement)
    status.textContent = find ? summary(hits.length) : 'The index did not load. Type to try again.'
    list.replaceChildren(...hits.slice(0, MOST_SHOWN).map(result))
  }

  input.oninput = show
  input.onfocus = show
  form.onsubmit = async (event) => {
    event.preventDefault()
    await show()
    list.querySelector('a')?.click()
  }
  form.onkeydown = (event) => {
    if (event.key === 'Escape') {
      input.value = ''
      input.focus()
      panel.hidden = true
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault()
      moveFocus(form, event.key === 'ArrowDown' ? 1 : -1)
    }
  }
  // A result on this same page is followed without a load, so that closes the list too.
  document.addEventListener('click', ({ target }) => {
    if (target !== input) panel.hidden = true
  })
  document.addEventListener('focusin', ({ target }) => {
    if (target !== document.body && !form.contains(target as Node)) panel.hidden = true
  })
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === input) return
    event.preventDefault()
    input.focus()
  })
}
