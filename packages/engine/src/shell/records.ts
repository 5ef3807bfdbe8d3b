// Writes what a run achieves into the save.
import { status } from '../game/run.ts'
import type { App } from './app.ts'
import { resultKey } from './progress.ts'
import { BadgeEarned } from './shell.ts'

/** Where the present run's result goes; undefined if it is not the player's own, fair run. */
export function recordKey({ shell, session }: App): string | undefined {
  const { tape, watched, bot } = session
  return watched || bot || tape.edited ? undefined : resultKey(shell, tape.setup)
}

/** Keeps badges and levels as they are reached, so that closing the page loses none. */
export function noteMilestones(app: App): void {
  const { shell, save, session, page } = app
  const { world } = session.tape
  if (recordKey(app) === undefined) return
  const { level, outcome } = status(world)
  const reached = outcome === 'won' ? level + 1 : level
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

export function noteResult(app: App): void {
  const key = recordKey(app)
  if (key === undefined) return
  const { world } = app.session.tape
  const { outcome } = status(world)
  const { stars = 0, score = status(world).score } = app.shell.ending?.(world) ?? {}
  app.save.update(({ results }) => {
    const before = results[key] ?? { best: 0, won: false, stars: 0 }
    app.session.isNewBest = score > before.best
    results[key] = {
      best: Math.max(before.best, score),
      won: before.won || outcome === 'won',
      stars: Math.max(before.stars, stars),
    }
  })
}
