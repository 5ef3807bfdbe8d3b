// Asks for a name, and says what going online gives away. Nothing has been contacted yet.
import { LONGEST_NAME, tidyName } from '../../online/names.ts'
import type { Menus } from '../menus.ts'
import { button, element } from '../screens/dom.ts'
import { panel, row } from '../screens/panel.ts'
import { textField } from './text-field.ts'

const NAME_KEY = 'orrery-name'

function rememberedName(): string {
  try {
    return tidyName(localStorage.getItem(NAME_KEY) ?? '')
  } catch {
    return ''
  }
}

function remember(name: string): void {
  try {
    localStorage.setItem(NAME_KEY, name)
  } catch {
    // It is only typed again next time.
  }
}

export function entranceScreen(
  menus: Menus,
  isGuest: boolean,
  enter: (name: string) => void,
): HTMLElement {
  const go = (): void => {
    const name = tidyName(field.value)
    remember(name)
    enter(name)
  }
  const properties = { value: rememberedName(), maxLength: LONGEST_NAME, dir: 'auto' }
  const field = textField(menus, { ...properties, placeholder: 'Optional' }, go)
  return panel(
    'entrance',
    isGuest ? 'Join a match' : 'Play online',
    element('p', '', isGuest ? 'This link leads to a room.' : 'Make a room, and send its link.'),
    element('label', 'orrery-row', 'Your name', field),
    element(
      'p',
      'orrery-note',
      'Players connect directly, so they can see one another’s IP addresses. Play with people you trust.',
    ),
    row(button(isGuest ? 'Join' : 'Make a room', go, 'is-main'), button('Back', menus.back)),
  )
}
