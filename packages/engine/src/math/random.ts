import { scramble } from './hash.ts'

/** A stream of random numbers. It is plain data, so it can live in a resource. */
export interface Random {
  state: number
}

/** A stream for a whole-number seed. Each list of `branches` gives a separate stream. */
export function createRandom(seed: number, ...branches: number[]): Random {
  let state = scramble(seed ^ scramble(Math.floor(seed / 0x100000000) + 1))
  for (const branch of branches) state = scramble(state + scramble(branch + 1))
  return { state: state | 0 }
}

/** The stream's next number, from `min` up to `max`. */
export function between(random: Random, min: number, max: number): number {
  random.state = (random.state + 0x9e3779b9) | 0
  return min + (scramble(random.state) / 0x100000000) * (max - min)
}

/** One item of a list that is not empty. */
export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(between(random, 0, items.length))]
}
