import type { App } from '../app.ts'
import { element, icon } from './dom.ts'
import { backButton, panel } from './panel.ts'

export function badgesScreen(app: App): HTMLElement {
  const earned = app.save.read().badges
  const shelf = (app.shell.badges ?? []).map(({ id, name, description, icon: picture }) => {
    const state = element(
      'span',
      'orrery-unseen',
      earned.includes(id) ? 'Earned.' : 'Not earned yet.',
    )
    const words = element('span', '', element('strong', '', name), description, state)
    return element('li', earned.includes(id) ? 'is-earned' : 'is-unearned', icon(picture), words)
  })
  return panel('badges', 'Badges', element('ul', 'orrery-list', shelf), backButton(app))
}
