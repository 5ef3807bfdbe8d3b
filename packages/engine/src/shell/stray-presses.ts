import type { App } from './app.ts'

/** Presses that come closer together than this, in seconds, are one bout of tapping. */
const BOUT_GAP = 0.7

/** Tells the presses that a player is still aiming at a run from those meant for its results. */
export interface StrayPresses {
  /** Call at every press of a key, a button or a finger. */
  note(): void
  /** Ends the bout, for a press that is surely meant. */
  forget(): void
  /** Whether the results are showing, and the last press belongs to a bout that began before them. */
  isStray(): boolean
}

export function watchForStrayPresses(app: App): StrayPresses {
  let quietFor = Infinity
  const isStray = (): boolean => app.phase === 'results' && quietFor < BOUT_GAP
  app.everyFrame.add((elapsed) => {
    quietFor += elapsed
  })
  return {
    isStray,
    note() {
      quietFor = app.phase === 'playing' || app.phase === 'ending' || isStray() ? 0 : Infinity
    },
    forget() {
      quietFor = Infinity
    },
  }
}
