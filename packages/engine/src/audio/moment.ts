import type { World } from '../ecs/world.ts'
import type { Mixer } from './mixer.ts'
import type { Scene } from './sound.ts'

/** Where the game stands when the sound is brought up to date. */
export interface Moment {
  readonly scene: Scene
  readonly world: World
  /** Seconds of game time since the last moment; undefined in a pause. */
  readonly elapsed: number | undefined
  /** Seconds since the world's last tick. */
  readonly sinceTick: number
  /** Whether the world stands still, as it does behind a screen. Held sounds stop, and music plays on. */
  readonly isStill: boolean
}

/** Follows a game with one kind of sound. */
export interface Performer {
  /** `now` is the audio clock. There is no mixer while the browser allows no sound. */
  update(moment: Moment, mixer: Mixer | undefined, now: number): void
  /** Has the next song, even the same one, start from its top. */
  restart?(): void
}
