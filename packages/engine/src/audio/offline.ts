import { DT, toTicks } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { createMixer } from './mixer.ts'
import { createMusicPlayer } from './music.ts'
import type { Scene, Sound } from './sound.ts'

/** A stretch of a game to render the music of. */
export interface Recital {
  readonly world: World
  readonly scene: Scene
  readonly seconds: number
  /** Called for each sixtieth of a second, to step or change the world. Returning `'paused'` pauses. */
  readonly each?: (tick: number) => 'paused' | undefined
}

const SAMPLE_RATE = 32_000

/** Rendering stops this often to take more notes. Handing all over at once is many times slower. */
const TICKS_AT_A_TIME = 30

/** Renders a game's music as it would sound, without playing it. For tests, in Chromium. */
export async function renderMusic(
  sound: Sound,
  { world, scene, seconds, each }: Recital,
): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE)
  const mixer = createMixer(context)
  const music = createMusicPlayer(sound)
  const ticks = toTicks(seconds)
  let rendered: Promise<AudioBuffer> | undefined
  for (let tick = 0; tick < ticks; tick++) {
    if (tick > 0 && tick % TICKS_AT_A_TIME === 0) {
      const stopped = context.suspend(tick * DT - 0.01)
      if (rendered) void context.resume()
      rendered ??= context.startRendering()
      await stopped
    }
    const elapsed = each?.(tick) === 'paused' ? undefined : DT
    music.update({ scene, world, elapsed, sinceTick: 0 }, mixer, tick * DT)
  }
  if (rendered) void context.resume()
  return rendered ?? context.startRendering()
}
