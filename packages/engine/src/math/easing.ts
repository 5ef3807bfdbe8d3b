/** Reshapes progress from 0 to 1. */
export type Easing = (progress: number) => number

/** The usual easings. `back` overshoots a little before it settles. */
export const ease: Readonly<Record<'linear' | 'in' | 'out' | 'inOut' | 'back', Easing>> = {
  linear: (t) => t,
  in: (t) => t * t,
  out: (t) => t * (2 - t),
  inOut: (t) => t * t * (3 - 2 * t),
  back: (t) => 1 + (t - 1) * (t - 1) * (2.7 * (t - 1) + 1.7),
}
