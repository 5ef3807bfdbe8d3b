// Which of a gamepad's buttons each action has.
import { type Action, DIRECTIONS } from '../systems/input/actions.ts'

/** In the standard layout, from the face buttons on. Start and the D-pad are left out. */
const SPARE_BUTTONS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11]

/** By each action's name. One that names none has the first that is free, and a direction keeps the D-pad. */
export function buttonsOf(actions: readonly Action[]): Record<string, readonly number[]> {
  const taken = actions.flatMap((action) => (action.anyButton ? [] : action.buttons))
  const free = SPARE_BUTTONS.filter((button) => !taken.includes(button))
  const byDefault = ({ name }: Action): readonly number[] =>
    DIRECTIONS.find((direction) => direction.name === name)?.buttons ?? free.splice(0, 1)
  return Object.fromEntries(
    actions.map((action) => [action.name, action.anyButton ? byDefault(action) : action.buttons]),
  )
}
