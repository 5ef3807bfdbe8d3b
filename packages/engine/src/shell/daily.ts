// The daily run: one seed, level and set of options for everyone on a UTC date.
import { levelNumber } from '../game/levels.ts'
import { digestText } from '../math/hash.ts'
import type { RunSetup } from '../systems/defaults.ts'
import { clearFragment, DAILY_FRAGMENT } from './addresses.ts'
import type { App } from './app.ts'
import { startChallenge } from './challenges.ts'
import { daysBetween, keepDailyBest } from './saves/daily-bests.ts'
import { beats } from './saves/ranking.ts'

/** A daily run is for one player. */
export function hasDaily({ shell, game }: App): boolean {
  return Boolean(shell.daily) && game.players.min === 1
}

export const today = (): string => new Date().toISOString().slice(0, 10)

/** What `play` was told of the level and the options holds here too, and nothing that the player chose does. */
export function dailySetup({ game, shell, setup }: App, day: string): RunSetup & { level: number } {
  const inTurn = daysBetween(day, '1970-01-01') % game.levels.length
  const defaults = (shell.choices ?? [])
    .filter(({ affectsRun = true }) => affectsRun)
    .map(({ option, values }) => [option, values[0].value])
  return {
    seed: digestText(`${game.id} ${day}`) >>> 1,
    level: levelNumber(game.compiled, setup.level ?? (shell.levels === 'separate' ? inTurn : 0)),
    options: { ...Object.fromEntries(defaults), ...setup.options },
  }
}

/** A run belongs to the day on which it began, however late it ends. */
export function startDaily(app: App, lastDay?: string): void {
  const day = today()
  startChallenge(app, dailySetup(app, day), { day, again: () => startDaily(app, day) })
  if (lastDay && lastDay !== day) app.page.toast('A new day has begun, with a new run.')
}

function noteDailyScore({ shell, session, dailyBests }: App, score: number): void {
  const { challenge } = session
  if (!challenge?.day || !beats(shell.record, score, dailyBests.read().bests[challenge.day])) return
  keepDailyBest(dailyBests, challenge.day, score)
  challenge.dailyBestSet = score
}

/** Keeps each day's best, and starts the day's run if the address asks for it. */
export function offerDaily(app: App): void {
  if (!hasDaily(app)) return
  const followLink = (): void => {
    if (location.hash !== DAILY_FRAGMENT) return
    clearFragment(DAILY_FRAGMENT)
    startDaily(app)
  }
  app.everyScore.add((score) => noteDailyScore(app, score))
  window.addEventListener('hashchange', followLink, { signal: app.signal })
  followLink()
}
