import type { WorldEvent } from '../ecs/events.ts'
import type { World } from '../ecs/world.ts'
import { createCuePlayer } from './cues.ts'
import { createMixer, type Mixer, setLevel } from './mixer.ts'
import { createMusicPlayer, type MusicMoment } from './music.ts'
import { claimPlayback } from './session.ts'
import type { Sound } from './sound.ts'

/** A game's live sound. */
export interface Audio {
  /** Starts or resumes sound. Browsers allow that only in answer to a gesture. */
  wake(): void
  setVolumes(music: number, effects: number): void
  hear(event: WorldEvent, world: World, pan: number): void
  update(moment: MusicMoment): void
  restartMusic(): void
}

export function createAudio(
  sound: Sound,
  samples: ReadonlyMap<string, AudioBuffer>,
  signal: AbortSignal,
): Audio {
  const playCues = createCuePlayer(sound, samples)
  const player = createMusicPlayer(sound)
  let context: AudioContext | undefined
  let mixer: Mixer | undefined
  let volumes = { music: 1, effects: 1 }

  // While sound is blocked nothing is scheduled, so nothing piles up to be heard later.
  const running = (): Mixer | undefined => (context?.state === 'running' ? mixer : undefined)

  function applyVolumes(): void {
    if (!mixer) return
    // Squaring makes the sliders even to the ear.
    setLevel(mixer.music, volumes.music ** 2, 0, 0.005)
    setLevel(mixer.effects, volumes.effects ** 2, 0, 0.005)
  }

  signal.addEventListener('abort', () => void context?.close())
  return {
    wake() {
      if (signal.aborted || !(sound.cues || sound.songs)) return
      if (sound.ignoreSilentSwitch) claimPlayback(signal)
      if (!context) {
        context = new AudioContext()
        mixer = createMixer(context)
        applyVolumes()
      }
      // It is refused if the game is destroyed first, and then nothing is lost.
      if (context.state !== 'running') context.resume().catch(() => {})
    },
    setVolumes(music, effects) {
      volumes = { music, effects }
      applyVolumes()
    },
    hear(event, world, pan) {
      const live = running()
      if (live) playCues(live, event, world, pan)
    },
    update: (moment) => player.update(moment, running(), context?.currentTime ?? 0),
    restartMusic: player.restart,
  }
}
