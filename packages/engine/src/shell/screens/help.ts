import type { Shell } from '../shell.ts'
import { element, icon } from './dom.ts'
import { backButton, panel } from './panel.ts'

interface HelpProps {
  readonly lines: Shell['help']
  /** What can be done, and how. */
  readonly ways: readonly (readonly [string, string])[]
  back(): void
}

export function helpScreen({ lines, ways, back }: HelpProps): HTMLElement {
  const rules = lines?.map((line) =>
    element('li', '', icon(line.icon), element('span', '', line.text)),
  )
  const controls = ways.map(([what, how]) =>
    element('div', '', element('dt', '', what), element('dd', '', how)),
  )
  return panel(
    'help',
    'How to play',
    rules && element('ul', 'orrery-list', rules),
    element('dl', 'orrery-controls', controls),
    backButton(back),
  )
}
