// Runs whose setup is given to the player: a race, or the daily run.
import { createTape } from '../replay/tape.ts'
import type { RunSetup } from '../systems/defaults.ts'
import type { App, Challenge } from './app.ts'
import { playTape } from './flow.ts'
import { isUnlocked } from './unlocking.ts'

export function startChallenge(
  app: App,
  setup: RunSetup,
  challenge: Pick<Challenge, 'again' | 'day' | 'race'>,
): void {
  const tape = createTape(app.game, setup)
  challenge.race?.follow(tape)
  playTape(app, tape, { challenge: { ...challenge, isBorrowed: !isUnlocked(app, tape.setup) } })
}
