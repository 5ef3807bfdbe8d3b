import type { App } from '../app.ts'
import { element } from './dom.ts'
import { backButton, panel } from './panel.ts'

/** The engine's credits and the game's, for a screen of the game's own. */
export function creditLines({ shell }: App): string[] {
  return [
    'Made with the Orrery engine, on PixiJS, bitECS, Zod, Tonal, fflate and leven.',
    ...(shell.credits ?? []),
  ]
}

export function creditsScreen(app: App): HTMLElement {
  return panel(
    'credits',
    'Credits',
    creditLines(app).map((line) => element('p', '', line)),
    backButton(app),
  )
}
