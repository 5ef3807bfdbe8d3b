// The physical keys that `KeyboardEvent.code` can name.
import { quote, suggest } from '../../schema/faults.ts'

const PATTERN = /^(Key[A-Z]|Digit\d|Numpad\w+|Arrow(Left|Right|Up|Down)|Intl\w+|Lang\d)$/

const NAMED = [
  ...['Space', 'Enter', 'Backspace', 'ShiftLeft', 'ShiftRight', 'CapsLock', 'ContextMenu'],
  ...['Backquote', 'Minus', 'Equal', 'BracketLeft', 'BracketRight', 'Backslash', 'Semicolon'],
  ...['Quote', 'Comma', 'Period', 'Slash', 'Insert', 'Delete', 'Home', 'End', 'PageUp', 'PageDown'],
  ...['NumLock', 'ScrollLock', 'Pause', 'Convert', 'NonConvert', 'KanaMode'],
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
