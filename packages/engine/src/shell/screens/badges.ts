import type { Badge } from '../shell.ts'
import { element, icon } from './dom.ts'
import { backButton, panel } from './panel.ts'

interface BadgesProps {
  readonly badges: readonly Badge[]
  /** By id. */
  readonly earned: readonly string[]
  back(): void
}

export function badgesScreen({ badges, earned, back }: BadgesProps): HTMLElement {
  const shelf = badges.map(({ id, name, description, icon: picture }) => {
    const state = element(
      'span',
      'orrery-unseen',
      earned.includes(id) ? 'Earned.' : 'Not earned yet.',
    )
    const words = element('span', '', element('strong', '', name), description, state)
    return element('li', earned.includes(id) ? 'is-earned' : 'is-unearned', icon(picture), words)
  })
  return panel('badges', 'Badges', element('ul', 'orrery-list', shelf), backButton(back))
}
