// Inflates data from a stranger, in time and memory that follow from its size.
import { Inflate } from 'fflate'

/**
 * A block of 14 bytes can ask for a decoding table of 64 KB, so their number is bounded. The largest
 * replay takes about 800 of them from fflate, and 1,000 from zlib.
 */
const MOST_BLOCKS = 4096

/** Deflate expands a thousandfold at most, so a slice of this size overshoots by a few megabytes. */
const SLICE = 4096

/** What a stream keeps between slices. It is not fflate's API, which is why its version is pinned. */
interface StreamState {
  /** Whether the present block is the last. It is set after each block, and after each slice. */
  f: number
  /** The decoding table of a block that is not finished. */
  readonly l?: Uint16Array | null
}

/** Calls back as each block is finished. Returns a function that says whether the last one is. */
function watchBlocks(stream: Inflate, onBlock: () => void): () => boolean {
  const state = (stream as unknown as { s: StreamState }).s
  let isLast = 0
  Object.defineProperty(state, 'f', {
    get: () => isLast,
    set(value: number) {
      isLast = value
      if (!state.l) onBlock()
    },
  })
  return () => isLast === 1 && !state.l
}

/**
 * The `size` bytes that some data holds, or else what is wrong with it, as soon as that shows.
 * Throws if it is not deflated, or holds more.
 */
export function inflate(packed: Uint8Array, size: number): Uint8Array | { problem: string } {
  const bytes = new Uint8Array(size)
  let filled = 0
  let blocks = 0
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled)
    filled += chunk.length
  })
  const hasEnded = watchBlocks(stream, () => blocks++)
  for (let at = 0; at < packed.length; at += SLICE) {
    // fflate would copy all that follows the end again with each slice.
    if (hasEnded()) return { problem: 'is damaged: it goes on after its end' }
    stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length)
    if (blocks > MOST_BLOCKS) return { problem: 'is past the limit of 4,096 deflate blocks' }
  }
  return bytes
}
