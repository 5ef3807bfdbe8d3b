// Passes on what is to be seen and heard of a match, each thing once.
import { events, type WorldEvent } from '../ecs/events.ts'
import { stateOf } from '../ecs/private-state.ts'
import type { World } from '../ecs/world.ts'
import { BurstGate } from '../systems/trails/burst.ts'
import { ParticleSwitch } from '../systems/trails/simulation.ts'
import { createFirstTimes, kindOf } from './first-times.ts'

/** What a match tells whoever shows it. */
export interface MatchHooks {
  /** After an update: the events that are news, from its tick and from any that were played again. */
  onEvents?(events: readonly WorldEvent[]): void
  /** Just before and just after a rollback, with the world at the same frame. The difference is the correction. */
  beforeRollback?(): void
  afterRollback?(): void
}

export interface Presenter {
  /** Runs some work that plays a frame. */
  during(frame: number, play: () => void): void
  /** Runs some work that goes back to a frame, and plays on to the present. */
  duringRollback(from: number, playAgain: () => void): void
  /** Ends an update that has come to a frame. */
  flush(frame: number): void
}

export function createPresenter(world: World, hooks: MatchHooks): Presenter {
  const firstTimes = createFirstTimes()
  const particles = stateOf(world, ParticleSwitch)
  const { isOn } = particles
  let news: WorldEvent[] = []
  let now = 0
  stateOf(world, BurstGate).admits = (options) =>
    isOn && firstTimes.isNew(`burst ${options.color}`, now)
  return {
    during(frame, play) {
      now = frame
      play()
      if (!hooks.onEvents) return
      for (const event of events(world))
        if (firstTimes.isNew(kindOf(event), frame)) news.push(event)
    },
    duringRollback(from, playAgain) {
      hooks.beforeRollback?.()
      firstTimes.undo(from)
      // Trails have been laid, and particles have aged, for these ticks already.
      particles.isOn = false
      playAgain()
      particles.isOn = isOn
      hooks.afterRollback?.()
    },
    flush(frame) {
      firstTimes.forget(frame)
      const happened = news
      news = []
      if (happened.length > 0) hooks.onEvents?.(happened)
    },
  }
}
