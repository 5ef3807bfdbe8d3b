// The keys and buttons that an action can have.
import { type Fault, quote, suggest } from '../../schema/faults.ts'

const PATTERN = /^(Key[A-Z]|Digit\d|Numpad\w+|Arrow(Left|Right|Up|Down)|Intl\w+|Lang\d)$/

const NAMED = [
  ...['Space', 'Enter', 'Backspace', 'ShiftLeft', 'ShiftRight', 'CapsLock', 'ContextMenu'],
  ...['Backquote', 'Minus', 'Equal', 'BracketLeft', 'BracketRight', 'Backslash', 'Semicolon'],
  ...['Quote', 'Comma', 'Period', 'Slash', 'Insert', 'Delete', 'Home', 'End', 'PageUp', 'PageDown'],
  ...['NumLock', 'ScrollLock', 'Pause', 'Convert', 'NonConvert', 'KanaMode'],
  ...['MouseLeft', 'MouseMiddle', 'MouseRight'],
]

/** Escape pauses, and the rest are left to the browser. */
const RESERVED = /^(Escape|Tab|F\d+|(Control|Alt|Meta)(Left|Right))$/

/** Why a text cannot be an action's key, if it cannot. */
export function findProblemWithKey(key: string): string | undefined {
  if (PATTERN.test(key) || NAMED.includes(key)) return undefined
  if (RESERVED.test(key))
    return `${quote(key)} belongs to the menus or the browser, and never reaches a run`
  const guesses = [
    `Key${key.toUpperCase()}`,
    `Digit${key}`,
    `Arrow${key[0]?.toUpperCase()}${key.slice(1)}`,
  ]
  const meant = key === ' ' ? 'Space' : guesses.find((each) => PATTERN.test(each))
  const remedy = meant
    ? `Did you mean "${meant}"?`
    : suggest(key, ['KeyW', 'Digit1', 'ArrowUp', ...NAMED])
  return `expected a key as KeyboardEvent.code names it, got ${quote(key)}. ${remedy}`
}

/** In the standard layout. It pauses. */
export const START_BUTTON = 9
const LAST_BUTTON = 31

/** Why a number cannot be an action's gamepad button, if it cannot. */
export function findProblemWithButton(button: number): string | undefined {
  if (button === START_BUTTON) return 'Start pauses the game, and never reaches a run'
  if (button >= 0 && button <= LAST_BUTTON) return undefined
  return `expected a whole number of at least 0 up to ${LAST_BUTTON}, got ${button}`
}

/** What is wrong with the keys and buttons of some actions. */
export function findBindingFaults(
  actions: readonly { name: string; keys: readonly string[]; buttons: readonly number[] }[],
): Fault[] {
  return actions.flatMap(({ name, keys, buttons }) =>
    [...keys.map(findProblemWithKey), ...buttons.map(findProblemWithButton)].flatMap((message) =>
      message ? [{ path: `The action ${quote(name)}`, message }] : [],
    ),
  )
}
