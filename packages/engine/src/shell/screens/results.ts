import type { Artwork, Badge, Ending } from '../shell.ts'
import { button, element, icon } from './dom.ts'
import {
  artwork,
  row,
  type ScoreProps,
  scoreFigure,
  smallButtons,
  stars,
  type Way,
} from './panel.ts'

interface ResultsProps {
  readonly outcome: string
  readonly ending: Omit<Ending, 'score'>
  readonly score: ScoreProps | undefined
  /** A line for each of several players. */
  readonly standings: HTMLElement | undefined
  readonly art: Artwork | undefined
  /** How the score stands to the best. */
  readonly record: string | undefined
  /** Who won the race, if it was one. */
  readonly race: string | undefined
  readonly newBadges: readonly Badge[]
  readonly credits: readonly string[]
  readonly more: readonly Way[]
  /** Undefined if no level follows. */
  readonly next: (() => void) | undefined
  /** What the button for `restart` says, if not the usual. */
  readonly again: string | undefined
  restart(): void
  quit(): void
}

function summary(props: ResultsProps): HTMLElement {
  const { outcome, ending, score, record, newBadges, next } = props
  const badges = newBadges.map((badge) =>
    element('span', 'orrery-won-badge', icon(badge.icon), badge.name),
  )
  return element(
    'div',
    'orrery-menu',
    element('h2', '', ending.heading),
    ending.text && element('p', '', ending.text),
    Boolean(ending.stars) && stars(ending.stars ?? 0),
    props.standings,
    Boolean(score || record) &&
      element('p', 'orrery-score', score && [scoreFigure(score), ' '], record),
    props.race && element('p', 'orrery-best', props.race),
    badges.length > 0 && row(badges),
    row(
      next && button('Next level', next, 'is-main'),
      button(
        props.again ?? (outcome === 'lost' ? 'Try again' : 'Play again'),
        props.restart,
        next ? '' : 'is-main',
      ),
      button('Main menu', props.quit),
    ),
    row(smallButtons(props.more)),
  )
}

export function resultsScreen(props: ResultsProps): HTMLElement {
  const box = element(
    'div',
    { className: 'orrery-panel', role: 'dialog', ariaLabel: props.ending.heading },
    artwork(props.art),
    summary(props),
    element('p', 'orrery-note', props.credits.join(' ')),
  )
  return element('div', `orrery-screen orrery-results is-${props.outcome}`, box)
}
