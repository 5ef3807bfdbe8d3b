import type { App } from './app.ts'
import { badgesScreen } from './screens/badges.ts'
import { creditsScreen } from './screens/credits.ts'
import { button } from './screens/dom.ts'
import { helpScreen } from './screens/help.ts'
import { levelsScreen } from './screens/levels.ts'
import { pauseScreen } from './screens/pause.ts'
import { resultsScreen } from './screens/results.ts'
import { settingsScreen } from './screens/settings.ts'
import { titleScreen } from './screens/title.ts'
import type { Screen, ScreenName } from './shell.ts'

/** Builds the game's own screen of this name, or else the engine's. */
export function screen(app: App, name: ScreenName): () => HTMLElement {
  const standard: Record<ScreenName, Screen> = {
    title: titleScreen,
    help: helpScreen,
    pause: pauseScreen,
    settings: settingsScreen,
    results: resultsScreen,
    badges: badgesScreen,
    credits: creditsScreen,
    levels: levelsScreen,
  }
  return () => app.shell.screens?.[name]?.(app, standard[name]) ?? standard[name](app)
}

/** A button that opens another screen over this one. */
export function screenButton(app: App, label: string, name: ScreenName): HTMLElement {
  return button(label, () => app.menus.open(screen(app, name)), 'is-small')
}
