import { between, createRandom } from '../math/random.ts'

/** Somewhere for sound to go: straight on, and by way of the reverb. */
export interface Channel {
  readonly dry: GainNode
  readonly wet: GainNode
}

/** What all sounds on one audio context share. */
export interface Mixer {
  readonly context: BaseAudioContext
  readonly music: Channel
  readonly effects: Channel
  readonly noise: AudioBuffer
  /** A pulse wave that is high for a quarter of each cycle, as on old consoles. */
  readonly pulse: PeriodicWave
}

const ROOM_SECONDS = 1.6

function createNoise(
  context: BaseAudioContext,
  channels: number,
  seconds: number,
  level: (share: number) => number,
): AudioBuffer {
  const random = createRandom(channels)
  const buffer = context.createBuffer(channels, seconds * context.sampleRate, context.sampleRate)
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel)
    for (let i = 0; i < samples.length; i++)
      samples[i] = between(random, -1, 1) * level(i / samples.length)
  }
  return buffer
}

/** A channel of its own within another, so that what plays on it can be turned down or cut together. */
export function createChannel(
  into: { readonly dry: AudioNode; readonly wet: AudioNode },
  pan = 0,
): Channel {
  const { context } = into.dry
  const [dry, wet] = [new GainNode(context), new GainNode(context)]
  if (pan === 0) dry.connect(into.dry)
  else dry.connect(new StereoPannerNode(context, { pan })).connect(into.dry)
  wet.connect(into.wet)
  return { dry, wet }
}

/** Glides a channel to a level, quickly but without a click. */
export function setLevel(channel: Channel, level: number, time: number, glide = 0.012): void {
  for (const node of [channel.dry, channel.wet]) node.gain.setTargetAtTime(level, time, glide)
}

export function createMixer(context: BaseAudioContext): Mixer {
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 6,
    ratio: 12,
    attack: 0.002,
    release: 0.15,
  })
  limiter.connect(new GainNode(context, { gain: 0.75 })).connect(context.destination)
  // Noise that dies away is the echo of a plain room. The filter takes its hiss off.
  const room = new ConvolverNode(context, {
    buffer: createNoise(context, 2, ROOM_SECONDS, (share) => (1 - share) ** 3),
  })
  room.connect(new BiquadFilterNode(context, { frequency: 5000 })).connect(limiter)
  const harmonics = Array.from({ length: 48 }, (_, n) =>
    n === 0 ? 0 : Math.sin((n * Math.PI) / 4) / n,
  )
  return {
    context,
    music: createChannel({ dry: limiter, wet: room }),
    effects: createChannel({ dry: limiter, wet: room }),
    noise: createNoise(context, 1, 2, () => 1),
    pulse: new PeriodicWave(context, { real: harmonics }),
  }
}
