// The elements that every game has, whatever its screens.
import { element, icon } from './screens/dom.ts'
import type { Shell } from './shell.ts'
import { STYLES } from './styles.ts'
import { showToast } from './toasts.ts'

/** A game's place on the page. */
export interface Page {
  readonly root: HTMLElement
  /** Holds the room, and round it the HUD, the messages and the touch controls. */
  readonly table: HTMLElement
  /** The room that the field may take. */
  readonly room: HTMLElement
  /** Exactly the canvas's box. */
  readonly field: HTMLElement
  /** Holds the present screen. */
  readonly overlay: HTMLElement
  /** Holds the notices. */
  readonly toasts: HTMLElement
  /** Adds styles, for as long as the game is on the page. */
  addStyles(css: string): void
  /** Tells a screen reader something. */
  announce(text: string): void
  /** Shows a short notice, which a screen reader hears too. */
  toast(text: string, picture?: string): void
}

export function titleOf(id: string, shell: Shell): string {
  return shell.title ?? id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ')
}

function addStyles(parent: HTMLElement, css: string, signal: AbortSignal): void {
  // Unlike a style element, a constructed sheet is allowed under any Content-Security-Policy.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(css)
  const scope =
    parent.getRootNode() instanceof ShadowRoot ? (parent.getRootNode() as ShadowRoot) : document
  scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, sheet]
  signal.addEventListener('abort', () => {
    scope.adoptedStyleSheets = scope.adoptedStyleSheets.filter((each) => each !== sheet)
  })
}

export function createPage(
  parent: HTMLElement,
  id: string,
  shell: Shell,
  signal: AbortSignal,
): Page {
  const field = element('div', 'orrery-field')
  const room = element('div', 'orrery-room', field)
  const overlay = element('div', 'orrery-overlay')
  const toasts = element('div', { className: 'orrery-toasts', role: 'status' })
  const table = element('div', 'orrery-table', room, toasts)
  const live = element('div', {
    className: 'orrery-unseen',
    ariaLive: 'polite',
    ariaAtomic: 'true',
  })
  const isWholePage = parent === document.body
  const root = element(
    isWholePage ? 'main' : 'section',
    { className: 'orrery', tabIndex: -1, ariaLabel: titleOf(id, shell) },
    table,
    overlay,
    live,
  )
  root.classList.toggle('is-whole-page', isWholePage)
  if (typeof shell.art?.title === 'string')
    root.prepend(icon(shell.art.title, 'orrery-backdrop') ?? '')
  for (const [name, value] of Object.entries(shell.theme ?? {}))
    root.style.setProperty(`--orrery-${name}`, value)

  addStyles(parent, STYLES, signal)
  parent.append(root)
  signal.addEventListener('abort', () => root.remove())

  return {
    root,
    table,
    room,
    field,
    overlay,
    toasts,
    addStyles: (css) => addStyles(parent, css, signal),
    announce(text) {
      live.textContent = text
    },
    toast: (text, picture) => showToast(toasts, text, picture),
  }
}
