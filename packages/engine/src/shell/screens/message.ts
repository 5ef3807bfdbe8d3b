import { button, type Child, element } from './dom.ts'
import { panel, row, type Way } from './panel.ts'

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Says what is wrong, and offers ways on. */
export function messageScreen(
  heading: string,
  text: string,
  ways: readonly Way[],
  more?: Child,
): HTMLElement {
  const buttons = ways.map(([label, go]) => button(label, go))
  return panel('message', heading, element('p', { role: 'alert' }, text), row(buttons, more))
}
