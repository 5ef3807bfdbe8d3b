// Makes decoded sound loop without a gap or a click. The ends of a file cannot be trusted: an encoder
// pads them with silence, and a change of sample rate leaves them ringing.

/** Where a loop begins and ends. */
export type LoopPoints = readonly [from: number, to: number]

/** Each channel's samples. */
type Channels = readonly Float32Array[]

/** Seconds. MP3 and AAC pad each end by less, so a longer quiet is a rest in the music. */
const LONGEST_PADDING = 0.07
/** Seconds. A decoder that removes the padding at the start may leave up to a frame of it at the end. */
const LONGEST_FRAME = 0.025
/** Seconds. A quiet that is shorter is only a wave on its way through zero. */
const SHORTEST_PADDING = 0.002
/** Padding is not quite silent: the sound beside it smears into it, below this share of its peak. */
const PADDING_LEVEL = 0.15
/** Its outer quarter is below this share, which tells it from a note that swells or dies away. */
const SILENT_LEVEL = 0.02
/** The seconds at each end that resampling spoils. */
const EDGE = 0.001
const CROSSFADE = 0.004
/** The longest period, in seconds, that is looked for in a sound that must be carried on. */
const LONGEST_PERIOD = 0.05

const channelsOf = (buffer: AudioBuffer): Channels =>
  Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel))

/** How many samples of padding there are, counted from the start or, with a step of -1, from the end. */
function measurePadding(buffer: AudioBuffer, step: 1 | -1, longest: number): number {
  const { sampleRate, length } = buffer
  const channels = channelsOf(buffer)
  const first = step > 0 ? 0 : length - 1
  const levels = Array.from(
    { length: Math.min(length, 2 * LONGEST_PADDING * sampleRate) },
    (_, i) => Math.max(...channels.map((samples) => Math.abs(samples[first + step * i]))),
  )
  const peak = levels.reduce((most, level) => Math.max(most, level))
  const quiet = levels.findIndex((level) => level > PADDING_LEVEL * peak)
  const isSilent = levels.slice(0, quiet / 4).every((level) => level < SILENT_LEVEL * peak)
  const seconds = quiet / sampleRate
  return isSilent && seconds > SHORTEST_PADDING && seconds < longest ? quiet : 0
}

/** The samples between which a file has its sound, without an encoder's padding. */
export function withoutPadding(buffer: AudioBuffer): LoopPoints {
  const before = measurePadding(buffer, 1, LONGEST_PADDING)
  const after = measurePadding(buffer, -1, before > 0 ? LONGEST_PADDING : LONGEST_FRAME)
  return [before, buffer.length - after]
}

/** Whether the wave bends no more sharply across the seam than it does on either side. */
function isSeamless(samples: Float32Array, [from, to]: LoopPoints, edge: number): boolean {
  const at = (i: number): number => samples[i < 0 ? to + i : from + i]
  let [across, beside] = [0, 0]
  for (let i = -10 * edge; i < 10 * edge; i++) {
    const bend = Math.abs(at(i - 1) - 2 * at(i) + at(i + 1))
    if (Math.abs(i) < edge) across = Math.max(across, bend)
    else beside = Math.max(beside, bend)
  }
  return across <= 1.2 * beside
}

/** How far back, within a range, the wave looks most as it does in the `span` samples before `end`. */
function findPeriod(channels: Channels, end: number, span: number, longest: number): number {
  let [period, least] = [span, Infinity]
  for (let lag = span; lag <= Math.min(longest, end - span); lag++) {
    let difference = 0
    for (const samples of channels)
      for (let i = end - span; i < end; i++) difference += (samples[i] - samples[i - lag]) ** 2
    if (difference < least) [period, least] = [lag, difference]
  }
  return period
}

/** Fades, in the `span` samples before `end`, to the sound of `lag` samples earlier, and keeps to that. */
function crossfade(channels: Channels, end: number, span: number, lag: number): void {
  for (const samples of channels) {
    for (let i = end - span; i < samples.length; i++) {
      const share = i < end ? (1 + Math.cos((Math.PI * (end - i)) / span)) / 2 : 1
      samples[i] += (samples[i - lag] - samples[i]) * share
    }
  }
}

/**
 * What a source node needs to loop between two samples of a buffer whose sound lies within `extent`.
 * The loop keeps its length, and its end fades into what comes before its start.
 */
export function closeLoop(
  decoded: AudioBuffer,
  points: LoopPoints,
  extent: LoopPoints,
): AudioBufferSourceOptions {
  const { sampleRate, numberOfChannels } = decoded
  const [from, to] = points
  const [edge, span] = [EDGE, CROSSFADE].map((seconds) => Math.round(seconds * sampleRate))
  const needsFade = !channelsOf(decoded).every((samples) => isSeamless(samples, points, edge))
  // A loop with too little before its start is moved later, to make room for the fade.
  const shift = needsFade ? Math.max(0, extent[0] + edge + span - from) : 0
  // A browser may read one sample past the loop's end, to interpolate.
  const buffer = new AudioBuffer({ length: to + shift + 1, sampleRate, numberOfChannels })
  const channels = channelsOf(buffer)
  for (const [i, samples] of channelsOf(decoded).entries())
    channels[i].set(samples.subarray(0, buffer.length))
  const soundEnd = extent[1] - edge
  // Where that moves its end past the file's, the sound is carried on by repeating its last period.
  if (shift > 0 && to + shift > soundEnd) {
    const period = findPeriod(channels, soundEnd, 2 * span, LONGEST_PERIOD * sampleRate)
    crossfade(channels, soundEnd, span, period)
  }
  crossfade(channels, to + shift, needsFade ? span : 0, to - from)
  const [loopStart, loopEnd] = points.map((point) => (point + shift) / sampleRate)
  return { buffer, loop: true, loopStart, loopEnd }
}
