import { DT, toTicks } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { type LoadedFiles, loadFiles } from './files.ts'
import { createMixer } from './mixer.ts'
import { createPerformers } from './performers.ts'
import type { Scene, Sound } from './sound.ts'

/** A stretch of a game to render the music of. */
export interface Recital {
  readonly world: World
  readonly scene: Scene
  readonly seconds: number
  /** The default is 32,000. */
  readonly sampleRate?: number
  /**
   * Called for each sixtieth of a second, to step or change the world. Returning `'paused'` pauses,
   * and `'still'` stops the held sounds alone.
   */
  readonly each?: (tick: number) => 'paused' | 'still' | undefined
}

/** Rendering stops this often to take more notes. Handing all over at once is many times slower. */
const TICKS_AT_A_TIME = 30

/** Renders a game's music and held sounds, without playing them. For tests, in Chromium. */
export async function renderMusic(
  sound: Sound,
  { world, scene, seconds, sampleRate = 32_000, each }: Recital,
): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * sampleRate), sampleRate)
  const mixer = createMixer(context)
  const files: LoadedFiles = new Map()
  await Promise.all(loadFiles(sound, files, context))
  const performers = createPerformers(sound, files)
  const ticks = toTicks(seconds)
  let rendered: Promise<AudioBuffer> | undefined
  for (let tick = 0; tick < ticks; tick++) {
    if (tick > 0 && tick % TICKS_AT_A_TIME === 0) {
      const stopped = context.suspend(tick * DT - 0.01)
      if (rendered) void context.resume()
      rendered ??= context.startRendering()
      await stopped
    }
    const state = each?.(tick)
    const elapsed = state === 'paused' ? undefined : DT
    const isStill = state === 'still' || scene !== 'playing'
    for (const performer of performers)
      performer.update({ scene, world, elapsed, sinceTick: 0, isStill }, mixer, tick * DT)
  }
  if (rendered) void context.resume()
  return rendered ?? context.startRendering()
}
