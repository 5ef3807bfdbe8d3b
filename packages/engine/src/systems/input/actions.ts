import { defineSection } from '../../game/section.ts'
import { listOf, recordOf, textsOf } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import { IS_PRODUCTION } from '../../schema/production.ts'
import { findProblemWithButton, findProblemWithKey } from './key-codes.ts'

/** Something a player can do, with the keys and buttons that do it until they are rebound. */
export interface Action<Name extends string = string> {
  readonly kind: 'action'
  readonly name: Name
  /** What the help and settings screens call it. */
  readonly label: string
  /** Physical keys, as `KeyboardEvent.code` names them, or `MouseLeft`, `MouseMiddle` and `MouseRight`. */
  readonly keys: readonly string[]
  /** Button numbers in the standard gamepad layout. */
  readonly buttons: readonly number[]
  /** Whether it named none, so that a page may give it any that is free. */
  readonly anyButton?: boolean
}

/** Declares an action, by default on Space and a gamepad button of its own. List it under `actions`. */
export function defineAction<const Name extends string>(
  name: Name,
  options: Partial<Pick<Action, 'label' | 'keys' | 'buttons'>> = {},
): Action<Name> {
  const label = name.charAt(0).toUpperCase() + name.slice(1)
  return {
    kind: 'action',
    name,
    label,
    keys: ['Space'],
    buttons: [0],
    anyButton: !options.buttons,
    ...options,
  }
}

/** One of the four directions, which every game has. */
export const Left = defineAction('left', { keys: ['ArrowLeft', 'KeyA'], buttons: [14] })
/** One of the four directions, which every game has. */
export const Right = defineAction('right', { keys: ['ArrowRight', 'KeyD'], buttons: [15] })
/** One of the four directions, which every game has. */
export const Up = defineAction('up', { keys: ['ArrowUp', 'KeyW'], buttons: [12] })
/** One of the four directions, which every game has. */
export const Down = defineAction('down', { keys: ['ArrowDown', 'KeyS'], buttons: [13] })

export const DIRECTIONS = [Left, Right, Up, Down] as const

/** An action is one bit of a 32-bit number. */
const MOST_ACTIONS = 32

/** The directions, then a game's own actions. Declaring a direction again gives it other keys. */
export function withDirections(own: readonly Action[]): Action[] {
  return [...new Map([...DIRECTIONS, ...own].map((each) => [each.name, each])).values()]
}

const namesIn = (actions: readonly unknown[]): string[] =>
  textsOf([...DIRECTIONS, ...actions].map((each) => recordOf(each).name))

const action = field.record({
  kind: field.required(field.enum(['action'])),
  name: field.required(field.text()),
  label: field.text(),
  anyButton: field.boolean(),
  keys: field.list(IS_PRODUCTION ? field.text() : field.checked(field.text(), findProblemWithKey)),
  buttons: field.list(
    IS_PRODUCTION ? field.int() : field.checked(field.int(), findProblemWithButton),
  ),
})

/** A game's own actions. In a build for players it is `play` that checks their keys and buttons. */
export const Actions = defineSection('actions', {
  scope: 'game',
  field: () =>
    field.checked(field.list(action), (own) => {
      const count = withDirections(own).length
      if (count <= MOST_ACTIONS) return undefined
      return `expected at most ${MOST_ACTIONS} with the built-in ones, got ${count}`
    }),
  declares: (own) => ({ action: namesIn(listOf(own)) }),
  // Keys and labels do not change a run.
  essence: (own) => [...new Set(namesIn(own))],
})
