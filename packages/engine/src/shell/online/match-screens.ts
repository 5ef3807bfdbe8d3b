// The screens that a match opens over itself.
import type { Match, MatchState } from '../../net/match-types.ts'
import type { App } from '../app.ts'
import { enter, resume, showTitle } from '../flow.ts'
import { fullScreenWays } from '../preferences.ts'
import { button, element } from '../screens/dom.ts'
import { messageScreen } from '../screens/message.ts'
import { panel, row, smallButtons } from '../screens/panel.ts'
import { waysToSave } from '../sharing.ts'
import { wayTo } from '../standard-screens.ts'

/** Takes the place of the pause screen. */
export function matchMenu(app: App): HTMLElement {
  const more = [wayTo(app, 'help'), wayTo(app, 'settings'), ...fullScreenWays(app)]
  return panel(
    'paused',
    'Menu',
    element('p', '', 'The match goes on for everyone.'),
    button('Resume', () => resume(app), 'is-main'),
    button('Leave match', () => showTitle(app)),
    row(smallButtons(more)),
  )
}

const BREAKDOWNS: { readonly [State in MatchState]?: readonly [heading: string, text: string] } = {
  refused: [
    'The match could not start',
    'Another player has a different version of the game. Everyone should reload the page, and then meet in a new room.',
  ],
  desynced: [
    'The match fell out of step',
    'The game went differently on two of your screens, so it has stopped. Each player’s replay will help its maker to find out why.',
  ],
  dropped: [
    'You were disconnected',
    'Your link to the other players was lost, so the match is over for you.',
  ],
}

/** Says why a match has stopped short, if it has. */
export function showBreakdown(app: App, match: Match): void {
  const words = BREAKDOWNS[match.state]
  if (!words || app.phase === 'failed') return
  const saving = match.confirmedTick > 0 ? waysToSave(app) : []
  enter(app, 'failed', () =>
    messageScreen(...words, [['Main menu', () => showTitle(app)], ...saving]),
  )
}
