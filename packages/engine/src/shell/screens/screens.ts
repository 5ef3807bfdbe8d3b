import type { App } from '../app.ts'
import { button } from '../dom.ts'
import type { Screen, ScreenName } from '../shell.ts'
import { badgesScreen } from './badges.ts'
import { creditsScreen } from './credits.ts'
import { helpScreen } from './help.ts'
import { levelsScreen } from './levels.ts'
import { pauseScreen } from './pause.ts'
import { resultsScreen } from './results.ts'
import { settingsScreen } from './settings.ts'
import { titleScreen } from './title.ts'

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
