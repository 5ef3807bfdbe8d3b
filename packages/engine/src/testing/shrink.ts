import type { TickInput } from '../systems/input/input.ts'
import type { Trial } from './trial.ts'
import { PAST_TICKS } from './used-world.ts'

/** Shrinking stops after playing this many ticks in all. */
const TICK_BUDGET = 600_000

type Edit = (inputs: readonly TickInput[], from: number, to: number) => TickInput[] | undefined

const cutOut: Edit = (inputs, from, to) => [...inputs.slice(0, from), ...inputs.slice(to)]

const letGo: Edit = (inputs, from, to) =>
  inputs.slice(from, to).every((input) => !input.some(Boolean))
    ? undefined
    : inputs.map((input, tick) => (tick >= from && tick < to ? input.map(() => 0) : input))

/** Cuts stretches out of a failed trial, and blanks others, for as long as it fails in the same way. */
export function shrink(failed: Trial, play: (inputs: readonly TickInput[]) => Trial): Trial {
  let best = failed
  let budget = TICK_BUDGET
  for (const edit of [cutOut, cutOut, letGo]) {
    for (let size = Math.ceil(best.inputs.length / 2); size >= 1; size >>= 1) {
      for (let from = 0; from < best.inputs.length && budget > 0; ) {
        const inputs = edit(best.inputs, from, from + size)
        const trial = inputs && play(inputs)
        budget -= PAST_TICKS + (trial?.inputs.length ?? 0)
        if (trial && trial.breach?.invariant === failed.breach?.invariant) best = trial
        else from += size
      }
    }
  }
  return best
}
