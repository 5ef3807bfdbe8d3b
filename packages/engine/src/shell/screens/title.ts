import type { Artwork } from '../shell.ts'
import { button, element } from './dom.ts'
import { artwork, type PickerProps, picker, row, smallButtons, type Way } from './panel.ts'

interface TitleProps {
  readonly title: string
  readonly tagline: string | undefined
  readonly art: Artwork | undefined
  readonly play: Way
  /** The way to a run for several, beside that for one. */
  readonly join: Way | undefined
  readonly online: Way | undefined
  readonly choices: readonly PickerProps[]
  readonly more: readonly Way[]
  /** What can be done, and how. */
  readonly controls: readonly (readonly [string, string])[]
  readonly best: string | undefined
}

/** A way back to the site that the game is part of, if the page names one. */
function homeLink(): HTMLElement | undefined {
  const home = document.querySelector<HTMLLinkElement>('link[rel=home]')
  return home
    ? element('a', { className: 'orrery-button is-small', href: home.href }, home.title)
    : undefined
}

export function titleScreen(props: TitleProps): HTMLElement {
  const { tagline, art, best } = props
  const menu = element(
    'div',
    'orrery-menu',
    element('h1', '', props.title),
    tagline && element('p', 'orrery-tagline', tagline),
    row(
      button(...props.play, 'is-main'),
      props.join && button(...props.join),
      props.online && button(...props.online),
    ),
    props.choices.map(picker),
    row(smallButtons(props.more), homeLink()),
    element('p', 'orrery-note', props.controls.map(([what, how]) => `${what}: ${how}`).join(' · ')),
    best && element('p', 'orrery-best', best),
  )
  return element('div', `orrery-screen orrery-title${art ? ' has-art' : ''}`, artwork(art), menu)
}
