import type { WorldEvent } from '../ecs/events.ts'
import type { World } from '../ecs/world.ts'
import { PAN, SEMITONES, within } from './limits.ts'
import { type Channel, createChannel, type Mixer, setLevel } from './mixer.ts'
import { parseNotes } from './notation.ts'
import type { Cue, Sound } from './sound.ts'
import { playNote } from './voice.ts'

/** No more cues than this sound at once. A new one cuts the oldest off. */
const MOST_VOICES = 12
/** The same cue within this many seconds would only be louder, so it is played once. */
const SHORTEST_REPEAT = 0.04

/** How far to one side the picture's edge is heard. All the way is harsh in headphones. */
const STEREO_WIDTH = 0.7

/** Answers an event with its cues. `pan` is where the event is in the picture, from -1 to 1. */
export type CuePlayer = (mixer: Mixer, event: WorldEvent, world: World, pan: number) => void

/** Loads and decodes the audio files that cues name. */
export async function loadSamples(
  sound: Sound,
  track: <T>(work: Promise<T>) => Promise<T>,
): Promise<Map<string, AudioBuffer>> {
  const load = async (src: string): Promise<[string, AudioBuffer]> => {
    try {
      // An offline context decodes without waiting for the player's first gesture.
      const bytes = await (await fetch(src)).arrayBuffer()
      return [src, await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes)]
    } catch (cause) {
      throw new Error(`The sound ${src} could not be loaded.`, { cause })
    }
  }
  const files = new Set((sound.cues ?? []).flatMap(({ src }) => src ?? []))
  return new Map(await Promise.all([...files].map((src) => track(load(src)))))
}

export function createCuePlayer(
  sound: Sound,
  samples: ReadonlyMap<string, AudioBuffer>,
): CuePlayer {
  const lastPlayed = new Map<Cue, number>()
  let voices: { readonly channel: Channel; readonly end: number }[] = []

  function playFile({ context }: Mixer, channel: Channel, cue: Cue, transpose: number): number {
    const buffer = samples.get(cue.src ?? '')
    const playbackRate = 2 ** (transpose / 12)
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate })
    source.connect(new GainNode(context, { gain: cue.volume ?? 1 })).connect(channel.dry)
    source.start()
    return context.currentTime + (buffer?.duration ?? 0) / playbackRate
  }

  function playNotes(mixer: Mixer, channel: Channel, cue: Cue, transpose: number): number {
    const { notes = 'x', seconds = 0.15, volume = 1 } = cue
    const instrument = sound.instruments?.[cue.instrument ?? '']
    if (!instrument) return 0
    const ends = parseNotes(notes).notes.map((note) =>
      playNote(mixer, channel, instrument, {
        time: mixer.context.currentTime + note.start * seconds,
        seconds: note.length * seconds,
        pitches: note.pitches.map((pitch) => pitch + transpose),
        volume: volume * note.force,
      }),
    )
    return Math.max(0, ...ends)
  }

  return (mixer, event, world, pan) => {
    const now = mixer.context.currentTime
    for (const cue of sound.cues ?? []) {
      if (cue.type !== event.type || cue.when?.(event, world) === false) continue
      if (now - (lastPlayed.get(cue) ?? -Infinity) < SHORTEST_REPEAT) continue
      lastPlayed.set(cue, now)
      voices = voices.filter(({ end }) => end > now)
      for (const { channel } of voices.splice(0, voices.length + 1 - MOST_VOICES))
        setLevel(channel, 0, now)
      const channel = createChannel(
        mixer.effects,
        within(PAN, cue.pan?.(event, world) ?? pan * STEREO_WIDTH, 0),
      )
      const play = cue.src ? playFile : playNotes
      const transpose = within(SEMITONES, cue.transpose?.(event, world), 0)
      voices.push({ channel, end: play(mixer, channel, cue, transpose) })
    }
  }
}
