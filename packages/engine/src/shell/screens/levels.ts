import { button, element } from './dom.ts'
import { backButton, panel, stars } from './panel.ts'

interface LevelsProps {
  readonly levels: readonly {
    readonly name: string
    readonly locked: boolean
    /** Undefined in a game whose levels earn none. */
    readonly earned: number | undefined
    press(): void
  }[]
  back(): void
}

export function levelsScreen({ levels, back }: LevelsProps): HTMLElement {
  const tiles = levels.map(({ name, locked, earned, press }, level) => {
    const label = [
      element('strong', '', level + 1),
      ' ',
      element('span', '', locked ? 'Locked' : name),
      earned !== undefined && stars(earned),
    ]
    return Object.assign(button(label, press, 'orrery-level'), { ariaDisabled: String(locked) })
  })
  return panel('levels', 'Levels', element('div', 'orrery-grid', tiles), backButton(back))
}
