// Only a game with a song or a held sound in a file downloads this code. So that it stays a chunk by
// itself, it takes no value from the rest of the program.
import { closeLoop, type LoopPoints, withoutPadding } from './loop.ts'
import type { SoundFile } from './sound.ts'

/** Seconds. The seam takes up nearly as much. */
const SHORTEST_LOOP = 0.05
/** A loop may end this many seconds after its file, as a rounded figure does. */
const MOST_OVERSHOOT = 0.05
/** How WAV, FLAC and Ogg files begin. They decode to their exact length, with no padding. */
const EXACT_FORMATS = ['RIFF', 'fLaC', 'OggS']

async function fetchBytes(src: string, signal?: AbortSignal): Promise<ArrayBuffer> {
  const response = await fetch(src, { signal })
  if (!response.ok) throw new Error(`The server answered ${response.status}.`)
  return response.arrayBuffer()
}

/** A loop's points in seconds, as samples of a buffer. */
function toSamples([from, to]: LoopPoints, { duration, sampleRate }: AudioBuffer): LoopPoints {
  if (to > duration + MOST_OVERSHOOT)
    throw new Error(`Its loop ends at ${to} s, and it is only ${duration.toFixed(2)} s long.`)
  return [Math.round(from * sampleRate), Math.round(Math.min(to, duration) * sampleRate)]
}

async function decode(
  bytes: ArrayBuffer,
  { loop = true }: SoundFile,
  context: BaseAudioContext,
): Promise<AudioBufferSourceOptions> {
  // Decoding takes the bytes away, so this is read first.
  const isExact = EXACT_FORMATS.includes(new TextDecoder().decode(bytes.slice(0, 4)))
  const buffer = await context.decodeAudioData(bytes).catch((cause) => {
    throw new Error('It is missing, or is no sound that this browser can decode.', { cause })
  })
  if (!loop) return { buffer }
  const extent: LoopPoints = isExact ? [0, buffer.length] : withoutPadding(buffer)
  const points = loop === true ? extent : toSamples(loop, buffer)
  if (points[1] - points[0] < Math.floor(SHORTEST_LOOP * buffer.sampleRate))
    throw new Error(`A loop must last at least ${SHORTEST_LOOP} s.`)
  return closeLoop(buffer, points, extent)
}

/**
 * Fetches a file at once, and decodes it when there is a context. It then has that context's sample
 * rate, and its loop a whole number of samples.
 */
export async function loadFile(
  file: SoundFile,
  context: BaseAudioContext | Promise<BaseAudioContext>,
  signal?: AbortSignal,
): Promise<AudioBufferSourceOptions> {
  try {
    return await decode(await fetchBytes(file.src, signal), file, await context)
  } catch (cause) {
    const reason = (cause as Error).message
    throw new Error(`The sound ${file.src} could not be loaded. ${reason}`, { cause })
  }
}
