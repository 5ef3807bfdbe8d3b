import { button, element } from './dom.ts'
import { backButton, type PickerProps, panel, picker, stars } from './panel.ts'

interface LevelsProps {
  readonly levels: readonly {
    readonly name: string
    readonly locked: boolean
    /** Undefined until some level has earned one. */
    readonly earned: number | undefined
    readonly best: string | undefined
    press(): void
  }[]
  /** How many are to play, once several have had seats. */
  readonly players: PickerProps | undefined
  back(): void
}

export function levelsScreen({ levels, players, back }: LevelsProps): HTMLElement {
  const tiles = levels.map(({ name, locked, earned, best, press }, level) => {
    const label = [
      element('strong', '', level + 1),
      ' ',
      element('span', '', locked ? 'Locked' : name),
      earned !== undefined && stars(earned),
      best && [' ', element('small', '', best)],
    ]
    return Object.assign(button(label, press, 'orrery-level'), { ariaDisabled: String(locked) })
  })
  return panel(
    'levels',
    'Levels',
    element('div', 'orrery-grid', tiles),
    players && picker(players),
    backButton(back),
  )
}
