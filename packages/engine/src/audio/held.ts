// A held sound has one voice. If its condition comes back while it is dying away, it swells again.
import type { LoadedFiles } from './files.ts'
import { SEMITONES, VOLUME, valueIn, within } from './limits.ts'
import { type Channel, createChannel, type Mixer, setLevel } from './mixer.ts'
import type { Performer } from './moment.ts'
import { parseNotes } from './notation.ts'
import type { HeldSound, Sound } from './sound.ts'
import { envelopeOf, startNote, type Voice } from './voice.ts'

/** The time constant, in seconds, with which it follows a value. It smooths out the steps of frames. */
const GLIDE = 0.015
/** How long a bend or a filter's sweep takes by default, as the note itself has no length. */
const SWEEP_SECONDS = 1

interface Sounding {
  readonly channel: Channel
  readonly sources: readonly AudioScheduledSourceNode[]
  readonly cents: AudioParam
  volume?: number
  transpose: number
  /** When it will have died away, if it has been let go. */
  end?: number
}

export function createHeldPerformer(sound: Sound, held: HeldSound, files: LoadedFiles): Performer {
  const instrument = sound.instruments?.[held.instrument ?? '']
  const [, , , release] = envelopeOf(instrument)
  let sounding: Sounding | undefined

  function startVoice(mixer: Mixer, channel: Channel, time: number): Voice {
    if (instrument) {
      const [{ pitches, force }] = parseNotes(held.note ?? 'x').notes
      const strike = { time, seconds: SWEEP_SECONDS, pitches, volume: force }
      return startNote(mixer, channel, instrument, strike)
    }
    const source = new AudioBufferSourceNode(mixer.context, files.get(held))
    source.connect(channel.dry)
    source.start(time)
    return { sources: [source], tuned: [source] }
  }

  function begin(mixer: Mixer, transpose: number, now: number): Sounding {
    const channel = createChannel(mixer.effects)
    channel.dry.gain.value = channel.wet.gain.value = 0
    const { sources, tuned } = startVoice(mixer, channel, now)
    const pitch = new ConstantSourceNode(mixer.context, { offset: 100 * transpose })
    for (const node of tuned) pitch.connect(node.detune)
    pitch.start(now)
    return { channel, sources: [...sources, pitch], cents: pitch.offset, transpose }
  }

  function stop(now: number): void {
    if (!sounding) return
    setLevel(sounding.channel, 0, now)
    for (const source of sounding.sources) source.stop(now + 0.15)
    sounding = undefined
  }

  function letGo(now: number): void {
    if (!sounding) return
    if (sounding.end === undefined) setLevel(sounding.channel, 0, now, Math.max(GLIDE, release / 5))
    sounding.end ??= now + 1.5 * release
    if (now > sounding.end) stop(now)
  }

  return {
    update({ world, elapsed, isStill }, mixer, now) {
      if (!mixer || elapsed === undefined || isStill) return stop(now)
      if (!(instrument || files.has(held)) || !held.when(world)) return letGo(now)
      const transpose = within(SEMITONES, valueIn(world, held.transpose ?? 0), 0)
      sounding ??= begin(mixer, transpose, now)
      const volume = within(VOLUME, valueIn(world, held.volume ?? 1), sounding.volume ?? 1)
      if (volume !== sounding.volume || sounding.end !== undefined)
        setLevel(sounding.channel, volume, now, GLIDE)
      if (transpose !== sounding.transpose)
        sounding.cents.setTargetAtTime(100 * transpose, now, GLIDE)
      Object.assign(sounding, { volume, transpose, end: undefined })
    },
  }
}
