import { button, element, formatNumber } from './dom.ts'
import { panel, row, type Way } from './panel.ts'

interface DailyProps {
  /** The UTC date. */
  readonly day: string
  /** The level's name, where that changes from day to day. */
  readonly level: string | undefined
  /** 0 shows none. */
  readonly best: number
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
    best > 0 && element('p', 'orrery-best', `Daily best: ${formatNumber(best)}`),
    row(
      button(...play, 'is-main'),
      [...more, ['Back', back] as const].map(([label, go]) => button(label, go)),
    ),
  )
}
