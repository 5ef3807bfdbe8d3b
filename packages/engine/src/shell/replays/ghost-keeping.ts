// Stores the replays of a player's best runs, in so little room that the save always has its own.
import type { Replay } from '../../replay/replay.ts'
import type { App } from '../app.ts'
import { daysBetween } from '../saves/daily-bests.ts'
import { DAILY_KEY, type Finish, type Ghosts, type KeptRun } from '../saves/ghosts.ts'
import { toText } from './links.ts'
import { compareFinishes } from './race.ts'

/** Characters, for all of a game's replays. A site has about five million for all its games. */
const MOST_TEXT = 400_000
/** Characters that must be left free, for the saves to grow into. */
const RESERVE = 50_000

const NO_ROOM = 'There is no room to keep this run as a ghost.'

const textIn = (runs: Ghosts['runs']): number =>
  Object.values(runs).reduce((sum, { replay }) => sum + replay.length, 0)

/** A day's ghost is of no use later. Its neighbours stay, since a run may end after midnight. */
function isOutdated(key: string, by: string): boolean {
  const [day, newDay] = [key, by].map((each) => each.split(DAILY_KEY)[1])
  return Boolean(day && newDay) && daysBetween(day, newDay) > 1
}

/** The runs with one more. Past the limit, the longest of the others go. */
function withRun(runs: Ghosts['runs'], key: string, run: KeptRun): Ghosts['runs'] {
  const others = Object.entries(runs)
    .filter(([each]) => each !== key && !isOutdated(each, key))
    .sort(([, a], [, b]) => a.replay.length - b.replay.length)
  const kept = { [key]: run }
  for (const [each, other] of others)
    if (textIn(kept) + other.replay.length <= MOST_TEXT) kept[each] = other
  return kept
}

/** Storage that refuses everything passes, since the store then keeps runs until the page is closed. */
function hasRoomFor(id: string, characters: number): boolean {
  const probe = `orrery:${id}:ghosts:probe`
  try {
    localStorage.setItem(probe, ' '.repeat(characters + RESERVE))
    localStorage.removeItem(probe)
    return true
  } catch (error) {
    return (error as Error).name !== 'QuotaExceededError'
  }
}

function isBetter({ shell }: App, finish: Finish, kept: KeptRun | undefined): boolean {
  if (!kept || kept.isStale) return finish.won || finish.score > 0
  return compareFinishes(shell.record, finish, kept) > 0
}

/** Undefined for a run that is too long to keep. */
function packed(replay: Replay): string | undefined {
  try {
    const text = toText(replay)
    return text.length <= MOST_TEXT ? text : undefined
  } catch {
    return undefined
  }
}

/** Keeps a run under each of these keys at which it is the best. `score` is the one that is shown. */
export function keepGhost(app: App, keys: readonly string[], replay: Replay, score: number): void {
  const finish = { score, won: replay.result.outcome === 'won', ticks: replay.inputs.length }
  const { runs } = app.ghosts.read()
  const beaten = keys.filter((key) => isBetter(app, finish, runs[key]))
  if (beaten.length === 0) return
  const text = packed({ ...replay, shownScore: score })
  if (!text || !hasRoomFor(app.game.id, beaten.length * text.length)) app.page.toast(NO_ROOM)
  else
    app.ghosts.update((ghosts) => {
      for (const key of beaten)
        ghosts.runs = withRun(ghosts.runs, key, { ...finish, replay: text, isStale: false })
    })
}

/** Lets any run take the place of one that cannot be raced, unless another tab has already put one there. */
export function markStale(app: App, key: string, run: KeptRun | undefined): void {
  app.ghosts.update(({ runs }) => {
    if (run && runs[key]?.replay === run.replay) runs[key] = { ...run, isStale: true }
  })
}
