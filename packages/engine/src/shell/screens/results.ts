import { status } from '../../systems/defaults.ts'
import type { App } from '../app.ts'
import { restart, showTitle, start } from '../flow.ts'
import { recordKey } from '../records.ts'
import { bestScore } from '../saves/progress.ts'
import { sharingButtons } from '../sharing.ts'
import { creditLines } from './credits.ts'
import { button, element, formatNumber, icon } from './dom.ts'
import { artwork, row, stars } from './panel.ts'

function bestLine(app: App): string {
  const { shell, save, session } = app
  if (recordKey(app) === undefined) return 'This run sets no record.'
  return session.isNewBest
    ? 'A new best!'
    : `Best: ${formatNumber(bestScore(shell, save.current, session.tape.setup))}`
}

export function resultsScreen(app: App): HTMLElement {
  const { shell, session, game } = app
  const { world } = session.tape
  const { outcome, level } = status(world)
  const won = outcome === 'won'
  const ending = shell.ending?.(world) ?? { heading: won ? 'You win!' : 'Game over' }
  const { score = status(world).score } = ending
  const hasNext = won && shell.levels === 'separate' && level + 1 < game.levels.length
  app.page.announce([ending.heading, ending.text, `Score ${score}.`].filter(Boolean).join(' '))
  const words = element(
    'div',
    'orrery-menu',
    element('h2', '', ending.heading),
    ending.text && element('p', '', ending.text),
    Boolean(ending.stars) && stars(ending.stars ?? 0),
    element('p', 'orrery-score', element('strong', '', formatNumber(score)), ' ', bestLine(app)),
    session.newBadges.length > 0 &&
      row(
        session.newBadges.map((badge) =>
          element('span', 'orrery-won-badge', icon(badge.icon), badge.name),
        ),
      ),
    row(
      hasNext && button('Next level', () => start(app, { level: level + 1 }), 'is-main'),
      button(won ? 'Play again' : 'Try again', () => restart(app), hasNext ? '' : 'is-main'),
      button('Main menu', () => showTitle(app)),
    ),
    row(sharingButtons(app)),
  )
  const credits = element('p', 'orrery-note', creditLines(app).join(' '))
  const box = element(
    'div',
    { className: 'orrery-panel', role: 'dialog', ariaLabel: ending.heading },
    artwork(shell.art?.[won ? 'won' : 'lost']),
    words,
    credits,
  )
  return element('div', `orrery-screen orrery-results is-${outcome}`, box)
}
