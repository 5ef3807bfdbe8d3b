// Writes what a run achieves into the save.

import { copyState } from '../ecs/snapshot.ts'
import type { World } from '../ecs/world.ts'
import { endRun } from '../game/run.ts'
import { createWorld, type Game, status } from '../systems/defaults.ts'
import type { App } from './app.ts'
import { localPlayersOf, settledWorld } from './driver.ts'
import { areRivals, outcomeHere, runScore } from './outcome.ts'
import { bestOf, bestScore, resultKey } from './saves/progress.ts'
import { beats, isLowestBest, mayBeBest } from './saves/ranking.ts'
import { BadgeEarned } from './shell.ts'

/** Where the present run's result goes; undefined if it is not a fair run by people at this screen. */
export function recordKey({ shell, session }: App): string | undefined {
  const { tape, driver } = session
  if (session.challenge?.isBorrowed) return undefined
  const isOwn =
    driver.online?.isRanked ??
    (driver.isLive && localPlayersOf(driver).length === tape.setup.players)
  return isOwn && !tape.edited ? resultKey(shell, tape.setup) : undefined
}

/** Keeps badges and levels as they are reached, so that closing the page loses none. */
export function noteMilestones(app: App): void {
  const { shell, save, session, page } = app
  const world = settledWorld(session.driver)
  if (recordKey(app) === undefined) return
  const { level } = status(world)
  const reached = outcomeHere(session.driver) === 'won' ? level + 1 : level
  if (shell.levels && reached > save.current.reached) {
    save.update((progress) => {
      progress.reached = Math.max(progress.reached, reached)
    })
  }
  for (const badge of shell.badges ?? []) {
    if (save.current.badges.includes(badge.id) || !badge.earned(world)) continue
    save.update((progress) => {
      progress.badges = [...new Set([...progress.badges, badge.id])]
    })
    session.newBadges.push(badge)
    page.toast(`Badge earned: ${badge.name}`, badge.icon)
    app.audio.hear({ type: BadgeEarned.name, id: badge.id }, world, 0)
  }
}

/** A copy of a world whose run goes on, in which it has been given up. */
function givenUp(game: Game, world: World): World {
  const copy = createWorld(game, { particles: false })
  copyState(world, copy)
  endRun(copy, 'lost', 'quit')
  return copy
}

/** The score on a run's result screen, or the one that would be there if it were lost now. */
export function shownScore({ game, shell }: Pick<App, 'game' | 'shell'>, world: World): number {
  const { outcome } = status(world)
  const score = runScore(world)
  try {
    // An ending may count on the run being over.
    const shown = shell.ending?.(outcome === 'playing' ? givenUp(game, world) : world).score
    return shown !== undefined && Number.isFinite(shown) ? shown : score
  } catch {
    // It may also know only the game's own reasons, and that must not keep a player from leaving.
    return score
  }
}

/** What one run has done. */
interface Feat {
  /** Undefined if it cannot be a best. */
  readonly score: number | undefined
  readonly won: boolean
  readonly stars: number
}

function keepResult(app: App, key: string, { score, won, stars }: Feat): void {
  const { shell, session } = app
  const { record } = shell
  app.save.update((progress) => {
    const toBeat = bestScore(shell, progress, session.tape.setup)
    // The score to beat may be this run's own, kept while its page was hidden.
    session.isNewBest =
      score !== undefined &&
      (beats(record, score, toBeat) || (session.isNewBest && score === toBeat))
    const before = progress.results[key]
    const result = { ...(before ?? { best: 0, won: false, stars: 0 }) }
    if (score !== undefined && beats(record, score, bestOf(shell, before)))
      result[isLowestBest(record) ? 'lowest' : 'best'] = score
    progress.results[key] = {
      ...result,
      won: result.won || won,
      stars: Math.max(result.stars, stars),
    }
  })
}

function tellScore(app: App): void {
  const { tape, driver } = app.session
  if (!driver.isLive || tape.edited || tape.tick === 0) return
  const score = shownScore(app, tape.world)
  if (!mayBeBest(app.shell.record, score, outcomeHere(driver))) return
  for (const callback of app.everyScore) callback(score)
}

/** Keeps the result of a run that has ended. */
export function noteResult(app: App): void {
  tellScore(app)
  const key = recordKey(app)
  if (key === undefined) return
  const { world } = app.session.tape
  // Rivals play to beat each other, and have a best only if the ending gives a score.
  const { stars = 0, score = areRivals(world) ? undefined : runScore(world) } =
    app.shell.ending?.(world) ?? {}
  const outcome = outcomeHere(app.session.driver)
  const counts = score !== undefined && mayBeBest(app.shell.record, score, outcome)
  keepResult(app, key, { score: counts ? score : undefined, won: outcome === 'won', stars })
}

/** Keeps the score of a run that may never be finished. It wins nothing, and earns no stars. */
export function noteUnfinished(app: App): void {
  const key = recordKey(app)
  const world = settledWorld(app.session.driver)
  const { tick } = app.session.tape
  if (status(world).outcome === 'playing') tellScore(app)
  if (key === undefined || tick === 0 || areRivals(world) || status(world).outcome !== 'playing')
    return
  const score = shownScore(app, world)
  const { record } = app.shell
  const best = bestOf(app.shell, app.save.read().results[key])
  if (mayBeBest(record, score, 'playing') && beats(record, score, best))
    keepResult(app, key, { score, won: false, stars: 0 })
}

/** Keeps the score when the game is destroyed, or its page closed or hidden: a phone may close that unheard. */
export function noteWhenLeaving(app: App): void {
  const { signal } = app
  const note = (): void => noteUnfinished(app)
  document.addEventListener('visibilitychange', () => document.hidden && note(), { signal })
  window.addEventListener('pagehide', note, { signal })
  signal.addEventListener('abort', note)
}
