import { pick, type Random } from '@orrery/engine'

/** A random pattern in which no button comes three times running, which would be hard to count. */
export function drawPattern(random: Random, buttons: number, length: number): number[] {
  const pattern: number[] = []
  while (pattern.length < length) {
    const tired = pattern.at(-1) === pattern.at(-2) ? pattern.at(-1) : undefined
    const all = Array.from({ length: buttons }, (_, index) => index)
    pattern.push(
      pick(
        random,
        all.filter((index) => index !== tired),
      ),
    )
  }
  return pattern
}

/** Splits a length into phrases of three or four steps. Five alone needs a phrase of two. */
export function phrasesOf(length: number): number[] {
  const count = Math.ceil(length / 4)
  return Array.from({ length: count }, (_, i) => Math.floor((length + count - 1 - i) / count))
}

/** The breath between two phrases, in steps. */
const BREATH = 0.75

/** When each step is shown, counted in steps from the first. */
export function rhythmOf(length: number): number[] {
  const phraseOfStep = phrasesOf(length).flatMap((steps, phrase) =>
    Array<number>(steps).fill(phrase),
  )
  return phraseOfStep.map((phrase, step) => step + phrase * BREATH)
}
