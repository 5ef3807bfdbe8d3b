import type { App } from '../app.ts'
import { setupFor, start } from '../flow.ts'
import { resultKey } from '../saves/progress.ts'
import { button, element } from './dom.ts'
import { backButton, panel, stars } from './panel.ts'

export function levelsScreen(app: App): HTMLElement {
  const { game, shell } = app
  const { reached, results } = app.save.read()
  const tiles = game.levels.map((name, level) => {
    const locked = level > reached
    const result = results[resultKey(shell, setupFor(app, { level })) ?? '']
    const label = [
      element('strong', '', level + 1),
      ' ',
      element('span', '', locked ? 'Locked' : name),
      shell.levels === 'separate' && stars(result?.stars ?? 0),
    ]
    const open = (): void =>
      locked ? app.page.toast('Win the level before it first.') : start(app, { level })
    return Object.assign(button(label, open, 'orrery-level'), { ariaDisabled: String(locked) })
  })
  return panel('levels', 'Levels', element('div', 'orrery-grid', tiles), backButton(app))
}
