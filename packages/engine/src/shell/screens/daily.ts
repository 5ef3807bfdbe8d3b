import { button, element } from './dom.ts'
import { panel, row, type Way } from './panel.ts'

interface DailyProps {
  /** The UTC date. */
  readonly day: string
  /** The level's name, where that changes from day to day. */
  readonly level: string | undefined
  readonly best: string | undefined
  readonly play: Way
  readonly more: readonly Way[]
  back(): void
}

export function dailyScreen({ day, level, best, play, more, back }: DailyProps): HTMLElement {
  const start = new Date(day)
  const date = start.toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' })
  const next = new Date(start.getTime() + 86_400_000).toLocaleTimeString('en', {
    timeStyle: 'short',
  })
  return panel(
    'daily',
    'Daily run',
    element('p', '', [date, level].filter(Boolean).join(' · ')),
    element('p', 'orrery-note', `The same run for everyone, until ${next} your time.`),
    best && element('p', 'orrery-best', best),
    row(
      button(...play, 'is-main'),
      [...more, ['Back', back] as const].map(([label, go]) => button(label, go)),
    ),
  )
}
