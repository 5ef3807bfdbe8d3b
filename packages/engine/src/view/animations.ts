// Short ways to write the usual animations.
import type { Animation } from './look.ts'

type Numbered = Animation & { readonly frames: readonly number[] }

/** One row of a sheet, counted from 0. */
export function row(index: number, fps = 10, across = 4): Numbered {
  return { frames: Array.from({ length: across }, (_, i) => index * across + i), fps }
}

/** One animation for each of a sheet's first frames, named `'0'`, `'1'` and so on. */
export function stills(count: number): Record<`${number}`, Numbered> {
  return Object.fromEntries(Array.from({ length: count }, (_, i) => [i, { frames: [i] }]))
}
