import type { App } from '../app.ts'
import { restart, resume, showTitle } from '../flow.ts'
import { screenButton } from '../standard-screens.ts'
import { button } from './dom.ts'
import { panel, row } from './panel.ts'
import { fullScreenButton } from './settings.ts'

export function pauseScreen(app: App): HTMLElement {
  return panel(
    'paused',
    'Paused',
    button('Resume', () => resume(app), 'is-main'),
    row(
      button('Restart', () => restart(app)),
      button('Main menu', () => showTitle(app)),
    ),
    row(
      screenButton(app, 'Help', 'help'),
      screenButton(app, 'Settings', 'settings'),
      fullScreenButton(app),
    ),
  )
}
