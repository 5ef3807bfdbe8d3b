import type { Shell } from '../shell.ts'
import { element, icon } from './dom.ts'
import { backButton, panel } from './panel.ts'

interface HelpProps {
  readonly lines: Shell['help']
  /** What can be done, and how. */
  readonly controls: readonly (readonly [string, string])[]
  back(): void
}

export function helpScreen({ lines, controls, back }: HelpProps): HTMLElement {
  const rules = lines?.map((line) =>
    element('li', '', icon(line.icon), element('span', '', line.text)),
  )
  const terms = controls.map(([what, how]) =>
    element('div', '', element('dt', '', what), element('dd', '', how)),
  )
  return panel(
    'help',
    'How to play',
    rules && element('ul', 'orrery-list', rules),
    element('dl', 'orrery-controls', terms),
    backButton(back),
  )
}
