import type { TickInput } from '../systems/input/input.ts'

export const NO_INPUT: TickInput = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]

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
  return inputs.map(([held, pressed, ...rest]) => [move(held), move(pressed), ...rest])
}
