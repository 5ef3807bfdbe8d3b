import { button } from './dom.ts'
import { panel, row, smallButtons, type Way } from './panel.ts'

interface PauseProps {
  readonly more: readonly Way[]
  resume(): void
  restart(): void
  quit(): void
}

export function pauseScreen({ more, resume, restart, quit }: PauseProps): HTMLElement {
  return panel(
    'paused',
    'Paused',
    button('Resume', resume, 'is-main'),
    row(button('Restart', restart), button('Main menu', quit)),
    row(smallButtons(more)),
  )
}
