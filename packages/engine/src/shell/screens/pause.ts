import { button } from './dom.ts'
import { panel, row, smallButtons, type Way } from './panel.ts'

interface PauseProps {
  /** Why the run has stopped, if no player asked it to. */
  readonly notice: HTMLElement | undefined
  readonly more: readonly Way[]
  resume(): void
  restart(): void
  quit(): void
}

export function pauseScreen({ notice, more, resume, restart, quit }: PauseProps): HTMLElement {
  return panel(
    'paused',
    'Paused',
    notice,
    button('Resume', resume, 'is-main'),
    row(button('Restart', restart), button('Main menu', quit)),
    row(smallButtons(more)),
  )
}
