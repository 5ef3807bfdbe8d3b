// Plays songs from files. They run on the audio clock, since a file cannot follow the ticks unheard.
import type { LoadedFiles } from './files.ts'
import { VOLUME, valueIn, within } from './limits.ts'
import type { Mixer } from './mixer.ts'
import type { Performer } from './moment.ts'
import type { Sound } from './sound.ts'

/** An unbroken stretch of a song. */
interface Stretch {
  readonly source: AudioBufferSourceNode
  readonly gain: AudioParam
  readonly began: number
  volume?: number
}

/** Plays a file from so many seconds into its song. */
function begin(mixer: Mixer, file: AudioBufferSourceOptions, played: number, now: number): Stretch {
  const { context } = mixer
  const { loopStart = 0, loopEnd = Infinity } = file
  const place = played < loopEnd ? played : loopStart + ((played - loopEnd) % (loopEnd - loopStart))
  const source = new AudioBufferSourceNode(context, file)
  const level = new GainNode(context, { gain: 0 })
  source.connect(level).connect(mixer.music.dry)
  // Between two samples the browser would interpolate, which dulls the sound.
  source.start(now, Math.round(place * context.sampleRate) / context.sampleRate)
  return { source, gain: level.gain, began: now }
}

export function createFileMusicPerformer(sound: Sound, files: LoadedFiles): Performer {
  let song: NonNullable<Sound['songs']>[string] | undefined
  let stretch: Stretch | undefined
  /** Seconds of the song that went before the stretch. */
  let played = 0

  function stop(now: number): void {
    if (!stretch) return
    stretch.gain.setTargetAtTime(0, now, 0.012)
    stretch.source.stop(now + 0.15)
    played += now - stretch.began
    stretch = undefined
  }

  return {
    restart() {
      song = undefined
    },
    update({ scene, world, elapsed }, mixer, now) {
      const wanted = sound.songs?.[sound.music?.(scene, world) ?? '']
      if (!wanted || wanted !== song) {
        stop(now)
        song = wanted
        played = 0
      }
      const file = song && files.get(song)
      if (!file || !mixer || elapsed === undefined) return stop(now)
      stretch ??= begin(mixer, file, played, now)
      const volume = within(VOLUME, valueIn(world, song?.volume ?? 1), stretch.volume ?? 1)
      const glide = stretch.volume === undefined ? 0.003 : 0.15
      if (volume !== stretch.volume) stretch.gain.setTargetAtTime(volume, now, glide)
      stretch.volume = volume
    },
  }
}
