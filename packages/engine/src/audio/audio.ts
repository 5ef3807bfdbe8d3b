import type { WorldEvent } from '../ecs/events.ts'
import type { World } from '../ecs/world.ts'
import { createCuePlayer } from './cues.ts'
import { type LoadedFiles, loadFiles } from './files.ts'
import { createMixer, type Mixer, setLevel } from './mixer.ts'
import type { Moment } from './moment.ts'
import { createPerformers } from './performers.ts'
import { claimPlayback } from './session.ts'
import type { Sound } from './sound.ts'

/** A game's live sound. */
export interface Audio {
  /** Starts or resumes sound. Browsers allow that only in answer to a gesture. */
  wake(): void
  setVolumes(music: number, effects: number): void
  hear(event: WorldEvent, world: World, pan: number): void
  update(moment: Moment): void
  restartMusic(): void
}

/** `tell` is given the reason for each file that cannot be played. The game goes on without it. */
export function createAudio(
  sound: Sound,
  samples: ReadonlyMap<string, AudioBuffer>,
  signal: AbortSignal,
  tell: (text: string) => void,
): Audio {
  const playCues = createCuePlayer(sound, samples)
  const files: LoadedFiles = new Map()
  const performers = createPerformers(sound, files)
  let onContext: (context: AudioContext) => void
  const firstContext = new Promise<AudioContext>((resolve) => {
    onContext = resolve
  })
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

  function report(error: Error): void {
    if (signal.aborted) return
    tell(error.message)
    reportError(error)
  }

  for (const loading of loadFiles(sound, files, firstContext, signal)) loading.catch(report)
  signal.addEventListener('abort', () => void context?.close())
  return {
    wake() {
      if (signal.aborted || !(sound.cues || sound.songs || sound.held)) return
      if (sound.ignoreSilentSwitch) claimPlayback(signal)
      if (!context) {
        context = new AudioContext()
        mixer = createMixer(context)
        applyVolumes()
        onContext(context)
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
    update(moment) {
      for (const performer of performers)
        performer.update(moment, running(), context?.currentTime ?? 0)
    },
    restartMusic() {
      for (const performer of performers) performer.restart?.()
    },
  }
}
