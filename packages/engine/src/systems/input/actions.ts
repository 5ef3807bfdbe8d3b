/** Something a player can do, with the keys and buttons that do it until they are rebound. */
export interface Action<Name extends string = string> {
  readonly kind: 'action'
  readonly name: Name
  /** What the help and settings screens call it. */
  readonly label: string
  /** Physical keys, as `KeyboardEvent.code` names them. */
  readonly keys: readonly string[]
  /** Button numbers in the standard gamepad layout. */
  readonly buttons: readonly number[]
}

/** Declares an action, by default on Space and the bottom face button. List it under `actions`. */
export function defineAction<const Name extends string>(
  name: Name,
  options: Partial<Pick<Action, 'label' | 'keys' | 'buttons'>> = {},
): Action<Name> {
  const label = name.charAt(0).toUpperCase() + name.slice(1)
  return { kind: 'action', name, label, keys: ['Space'], buttons: [0], ...options }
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
