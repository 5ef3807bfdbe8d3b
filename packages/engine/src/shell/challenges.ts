// Runs whose setup is given to the player: a race, or the daily run.
import { createTape, type Tape } from '../replay/tape.ts'
import type { RunSetup } from '../systems/defaults.ts'
import type { App, Challenge } from './app.ts'
import { playTape, setupFor } from './flow.ts'

function mayPickLevel(app: App, level: number): boolean {
  if (app.shell.levels && level <= app.save.read().reached) return true
  return level === setupFor(app).level
}

function mayPickOption({ shell, setup, save }: App, option: string, given: unknown): boolean {
  if (setup.options && Object.hasOwn(setup.options, option))
    return JSON.stringify(setup.options[option]) === JSON.stringify(given)
  const values = shell.choices?.find((choice) => choice.option === option)?.values ?? []
  return values.some(({ value, locked }) => value === given && !locked?.(save.read()))
}

/** Whether the menus would let the player start a run in this way. */
function isUnlocked(app: App, { level, options = {} }: Tape['setup']): boolean {
  return (
    mayPickLevel(app, level) &&
    Object.entries(options).every(([option, value]) => mayPickOption(app, option, value))
  )
}

export function startChallenge(
  app: App,
  setup: RunSetup,
  challenge: Pick<Challenge, 'again' | 'day' | 'race'>,
): void {
  const tape = createTape(app.game, setup)
  challenge.race?.follow(tape)
  playTape(app, tape, { challenge: { ...challenge, isBorrowed: !isUnlocked(app, tape.setup) } })
}
