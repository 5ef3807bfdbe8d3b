import type { Menus } from '../menus.ts'
import { element } from '../screens/dom.ts'

const COMMANDS = new Map([
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
] as const)

/** A line of text. The menus leave a field's keys alone, so it passes on those that lead out of it. */
export function textField(
  menus: Menus,
  properties: Partial<Omit<HTMLInputElement, 'style'>>,
  onEnter: () => void,
): HTMLInputElement {
  const onkeydown = (event: KeyboardEvent): void => {
    const command = COMMANDS.get(event.key as 'ArrowUp')
    if (event.isComposing || !(command || event.key === 'Escape' || event.key === 'Enter')) return
    event.preventDefault()
    if (command) menus.command(command)
    else if (event.key === 'Enter') onEnter()
    else menus.back()
  }
  return element('input', {
    className: 'orrery-text-field',
    spellcheck: false,
    onkeydown,
    ...properties,
  })
}
