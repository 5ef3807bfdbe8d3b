// Whether a setup that came from elsewhere is one that this player could have chosen.
import type { RunSetup } from '../systems/defaults.ts'
import type { App } from './app.ts'
import { setupFor } from './flow.ts'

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
export function isUnlocked(
  app: App,
  { level, options = {} }: Pick<RunSetup, 'options'> & { readonly level: number },
): boolean {
  return (
    mayPickLevel(app, level) &&
    Object.entries(options).every(([option, value]) => mayPickOption(app, option, value))
  )
}
