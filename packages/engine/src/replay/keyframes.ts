/** A world's state after some tick. */
export interface Keyframe {
  readonly tick: number
  readonly bytes: Uint8Array
  /** Whether it holds a change made by hand, which playing the inputs would not bring back. */
  readonly edited: boolean
}

/** A tape's keyframes take no more memory than this. */
const MOST_BYTES = 32 * 1024 * 1024

/**
 * Adds a keyframe to a list that is in order. When the list is too large, every other one of its
 * older half goes: any tick can still be reached, and old ones only take longer.
 */
export function addKeyframe(keyframes: readonly Keyframe[], added: Keyframe): Keyframe[] {
  const all = [...keyframes.filter(({ tick }) => tick !== added.tick), added].sort(
    (a, b) => a.tick - b.tick,
  )
  if (all.reduce((sum, { bytes }) => sum + bytes.length, 0) <= MOST_BYTES) return all
  return all.filter(({ edited }, i) => edited || i % 2 === 0 || i > all.length / 2)
}
