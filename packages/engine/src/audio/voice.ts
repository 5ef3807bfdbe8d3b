import type { Channel, Mixer } from './mixer.ts'
import type { Filter, Instrument, Wave } from './sound.ts'

/** One note to sound. Times are seconds on the audio clock. */
export interface Strike {
  readonly time: number
  readonly seconds: number
  /** MIDI numbers. */
  readonly pitches: readonly number[]
  readonly volume: number
}

type Source = OscillatorNode | AudioBufferSourceNode

/** A sound under way. */
export interface Voice {
  readonly sources: readonly Source[]
  /** The nodes that set its pitch. Noise has none but its filters'. */
  readonly tuned: readonly { readonly detune: AudioParam }[]
}

export const envelopeOf = (instrument?: Instrument): NonNullable<Instrument['envelope']> =>
  instrument?.envelope ?? [0.005, 0.15, 0.6, 0.08]

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12)

/** Leads a parameter through evenly spaced values, by even ratios as the ear hears them. */
function sweep(
  parameter: AudioParam,
  values: readonly number[],
  time: number,
  seconds: number,
): void {
  parameter.setValueAtTime(values[0], time)
  for (let i = 1; i < values.length; i++) {
    parameter.exponentialRampToValueAtTime(values[i], time + (seconds * i) / (values.length - 1))
  }
}

function createSource(
  mixer: Mixer,
  instrument: Instrument,
  wave: Wave,
  pitch: number,
  strike: Strike,
): Source {
  const { context } = mixer
  if (wave.type === 'noise')
    return new AudioBufferSourceNode(context, { buffer: mixer.noise, loop: true })
  const form = wave.type === 'pulse' ? { periodicWave: mixer.pulse } : { type: wave.type }
  const oscillator = new OscillatorNode(context, { ...form, detune: wave.detune ?? 0 })
  const highest = context.sampleRate / 2
  const path = (instrument.bend ?? [0]).map((away) =>
    Math.min(highest, hertz(pitch + away) * (wave.ratio ?? 1)),
  )
  sweep(oscillator.frequency, path, strike.time, instrument.bendSeconds ?? strike.seconds)
  return oscillator
}

function createFilter({ context }: Mixer, filter: Filter, strike: Strike): BiquadFilterNode {
  const node = new BiquadFilterNode(context, { type: filter.type, Q: filter.q ?? 0.7 })
  sweep(node.frequency, [filter.frequency].flat(), strike.time, filter.seconds ?? strike.seconds)
  return node
}

/** Shapes a note's loudness, up to the level that it sustains. */
function applyAttack(
  gain: AudioParam,
  instrument: Instrument,
  { time, volume, pitches }: Strike,
): void {
  const [attack, decay, sustain] = envelopeOf(instrument)
  const peak = (volume * (instrument.volume ?? 0.2)) / Math.sqrt(pitches.length)
  gain.setValueAtTime(0, time)
  gain.linearRampToValueAtTime(peak, time + attack)
  gain.setTargetAtTime(peak * sustain, time + attack, decay / 4)
}

function addVibrato(sources: Source[], [rate, cents]: readonly [number, number]): OscillatorNode {
  const { context } = sources[0]
  const wobble = new OscillatorNode(context, { frequency: rate })
  const depth = wobble.connect(new GainNode(context, { gain: cents }))
  for (const source of sources) if (source instanceof OscillatorNode) depth.connect(source.detune)
  return wobble
}

/** Starts a note, which sounds until its sources are stopped. */
export function startNote(
  mixer: Mixer,
  channel: Channel,
  instrument: Instrument,
  strike: Strike,
): Voice & { readonly gain: AudioParam } {
  const { context } = mixer
  const amplifier = new GainNode(context, { gain: 0 })
  applyAttack(amplifier.gain, instrument, strike)
  const filters = (instrument.filters ?? []).map((filter) => createFilter(mixer, filter, strike))
  for (const filter of filters) filter.connect(amplifier)
  const sources = instrument.waves.flatMap((wave) => {
    const level = new GainNode(context, { gain: wave.volume ?? 1 })
    for (const next of filters.length > 0 ? filters : [amplifier]) level.connect(next)
    return strike.pitches.map((pitch) => {
      const source = createSource(mixer, instrument, wave, pitch, strike)
      source.connect(level)
      return source
    })
  })
  const tuned = [...sources, ...filters]
  if (instrument.vibrato) sources.push(addVibrato(sources, instrument.vibrato))
  amplifier.connect(channel.dry)
  amplifier.connect(new GainNode(context, { gain: instrument.room ?? 0.15 })).connect(channel.wet)
  for (const source of sources) source.start(strike.time)
  sources[0].onended = () => amplifier.disconnect()
  return { sources, tuned, gain: amplifier.gain }
}

/** Sounds a note, and returns the time at which it ends. */
export function playNote(
  mixer: Mixer,
  channel: Channel,
  instrument: Instrument,
  strike: Strike,
): number {
  const { sources, gain } = startNote(mixer, channel, instrument, strike)
  const [attack, decay, sustain, release] = envelopeOf(instrument)
  // A sound with no sustain is struck, like a drum or a bell, and rings out whatever its length.
  const letGo = strike.time + (sustain === 0 ? attack + decay : Math.max(attack, strike.seconds))
  const end = letGo + release * 1.5
  gain.setTargetAtTime(0, letGo, release / 5)
  for (const source of sources) source.stop(end)
  return end
}
