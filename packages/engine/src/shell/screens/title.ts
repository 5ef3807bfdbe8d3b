import type { App } from '../app.ts'
import { setupFor, start } from '../flow.ts'
import { titleOf } from '../page.ts'
import { bestScore } from '../saves/progress.ts'
import { openReplayButton } from '../sharing.ts'
import { screenButton } from '../standard-screens.ts'
import { button, element, formatNumber } from './dom.ts'
import { controlLines } from './help.ts'
import { artwork, row } from './panel.ts'
import { choicePickers } from './settings.ts'

/** A way back to the site that the game is part of, if the page names one. */
function homeLink(): HTMLElement | undefined {
  const home = document.querySelector<HTMLLinkElement>('link[rel=home]')
  return home
    ? element('a', { className: 'orrery-button is-small', href: home.href }, home.title)
    : undefined
}

export function titleScreen(app: App): HTMLElement {
  const { game, shell } = app
  const best = bestScore(shell, app.save.read(), setupFor(app))
  const menu = element(
    'div',
    'orrery-menu',
    element('h1', '', titleOf(game.id, shell)),
    shell.tagline && element('p', 'orrery-tagline', shell.tagline),
    button(shell.playLabel ?? 'Play', () => start(app), 'is-main'),
    choicePickers(app, 'title'),
    row(
      shell.levels && screenButton(app, 'Levels', 'levels'),
      screenButton(app, 'Help', 'help'),
      shell.badges && screenButton(app, 'Badges', 'badges'),
      screenButton(app, 'Settings', 'settings'),
      screenButton(app, 'Credits', 'credits'),
      openReplayButton(app),
      homeLink(),
    ),
    element(
      'p',
      'orrery-note',
      controlLines(app)
        .slice(0, -1)
        .map(([what, how]) => `${what}: ${how}`)
        .join(' · '),
    ),
    best > 0 &&
      shell.levels !== 'separate' &&
      element('p', 'orrery-best', `Best: ${formatNumber(best)}`),
  )
  return element(
    'div',
    `orrery-screen orrery-title${shell.art?.title ? ' has-art' : ''}`,
    artwork(shell.art?.title),
    menu,
  )
}
