// The parts that screens are built from.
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

/** A button's label, and what it does. */
export type Way = readonly [label: string, go: () => void]

export function smallButtons(ways: readonly Way[]): HTMLElement[] {
  return ways.map(([label, go]) => button(label, go, 'is-small'))
}

export function backButton(back: () => void): HTMLElement {
  return row(button('Back', back))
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

/** A score as it is written, with what it measures if that is not points. */
export interface ScoreProps {
  readonly label: string | undefined
  readonly text: string
}

export function scoreFigure({ label, text }: ScoreProps): Child {
  return [label && `${label} `, element('strong', '', text)]
}

/** A setting with a few values, one of which is picked. */
export interface PickerProps {
  readonly label: string
  readonly options: readonly {
    readonly label: string
    readonly picked: boolean
    /** Why it cannot be picked, if it cannot. */
    readonly locked?: string | undefined
    press(): void
  }[]
}

export function picker({ label, options }: PickerProps): HTMLElement {
  const buttons = options.map(({ label: name, picked, locked, press }) =>
    Object.assign(button(name, press, 'is-small'), {
      ariaPressed: String(picked),
      ariaDisabled: String(Boolean(locked)),
      title: locked ?? '',
    }),
  )
  return setting(label, row(buttons))
}

/** A group of controls under a label. */
export function setting(label: string, controls: Child): HTMLElement {
  const properties = { className: 'orrery-setting', role: 'group', ariaLabel: label }
  return element('div', properties, element('span', '', label), controls)
}
