import { INPUT_SIZE, type TickInput } from '../systems/input/input.ts'

/** A tick in which so many players do nothing. */
export function noInput(players = 1): TickInput {
  return Array(players * INPUT_SIZE).fill(0)
}

/** One player's part of a tick's input. */
export function inputOfPlayer(input: TickInput, player: number): TickInput {
  return input.slice(player * INPUT_SIZE, (player + 1) * INPUT_SIZE)
}

export function isSameInput(a: TickInput, b: TickInput): boolean {
  return a.every((value, i) => value === b[i])
}

/** The same inputs for another list of actions. An action that is no longer there is dropped. */
export function translateInputs(
  inputs: readonly TickInput[],
  from: readonly string[],
  to: readonly string[],
): TickInput[] {
  if (from.every((name, bit) => to[bit] === name)) return [...inputs]
  const move = (mask: number): number =>
    to.reduce(
      (moved, name, bit) =>
        from.includes(name) && mask & (1 << from.indexOf(name)) ? moved | (1 << bit) : moved,
      0,
    )
  // Each player's input starts with what is held and what is pressed.
  return inputs.map((input) => input.map((value, i) => (i % INPUT_SIZE < 2 ? move(value) : value)))
}
