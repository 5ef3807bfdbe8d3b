// Screens that open over whatever the game is doing, which is otherwise left as it is.
import type { App } from './app.ts'
import { pause, showResults } from './flow.ts'
import { waitScreen } from './screens/loading.ts'
import { messageScreen } from './screens/message.ts'
import type { Way } from './screens/panel.ts'

/** `onClose` is called however the screen is left. */
export function interrupt(app: App, screen: () => HTMLElement, onClose?: () => void): void {
  pause(app)
  if (app.phase === 'ending') showResults(app)
  app.menus.open(screen, onClose)
}

/** Opens a message, with these ways on and a way back. */
export function explain(
  app: App,
  heading: string,
  text: string,
  ways: readonly Way[],
  onClose?: () => void,
): void {
  const back: Way = ['Back', () => app.menus.back()]
  interrupt(app, () => messageScreen(heading, text, [...ways, back]), onClose)
}

/** Has the player wait, until `menus.back` is called or they give up. */
export function showWait(app: App, heading: string, onClose: () => void): void {
  interrupt(app, () => waitScreen(heading, app.menus.back), onClose)
}
