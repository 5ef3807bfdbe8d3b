// The parts that screens are built from.
import type { App } from '../app.ts'
import type { Artwork } from '../shell.ts'
import { button, type Child, element, icon } from './dom.ts'

/** A panel in the middle of the game, with a heading. */
export function panel(name: string, heading: string, ...children: Child[]): HTMLElement {
  const box = element(
    'div',
    { className: 'orrery-panel', role: 'dialog', ariaLabel: heading },
    element('h2', '', heading),
    children,
  )
  return element('div', `orrery-screen orrery-${name}`, box)
}

export function row(...children: Child[]): HTMLElement {
  return element('div', 'orrery-row', children)
}

export function backButton(app: App): HTMLElement {
  return row(button('Back', () => app.menus.back()))
}

export function artwork(art: Artwork | undefined): HTMLElement | undefined {
  if (art === undefined) return undefined
  if (typeof art === 'string') return element('div', 'orrery-artwork', icon(art, ''))
  const sheet = element('div', 'orrery-artwork is-animated', icon(art.src, ''))
  sheet.style.setProperty('--seconds', `${4 / art.fps}s`)
  return sheet
}

export function stars(count: number): HTMLElement {
  const each = [1, 2, 3].map((star) => element('span', star > count ? 'is-spent' : '', '★'))
  return element(
    'span',
    { className: 'orrery-stars', role: 'img', ariaLabel: `${count} of 3 stars` },
    each,
  )
}

/** One of several buttons is picked. */
export function picker(
  label: string,
  options: readonly { label: string; picked: boolean; locked?: string | undefined; pick(): void }[],
  app: App,
): HTMLElement {
  const buttons = options.map(({ label: name, picked, locked, pick }) => {
    const choose = (): void => {
      if (locked) app.page.toast(locked)
      else pick()
      app.menus.refresh()
    }
    const state = {
      ariaPressed: String(picked),
      ariaDisabled: String(Boolean(locked)),
      title: locked ?? '',
    }
    return Object.assign(button(name, choose, 'is-small'), state)
  })
  return element(
    'div',
    { className: 'orrery-setting', role: 'group', ariaLabel: label },
    element('span', '', label),
    row(buttons),
  )
}
