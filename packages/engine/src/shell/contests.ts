// What the standard screens offer and say of races and the daily run.
import type { RunSetup } from '../systems/defaults.ts'
import type { App } from './app.ts'
import { dailySetup, hasDaily, offerDaily, startDaily, today } from './daily.ts'
import { recordKey, shownScore } from './records.ts'
import { whenReplayToolsCome, withReplayTools } from './replay-support.ts'
import { DAILY_KEY } from './saves/ghosts.ts'
import { resultKey } from './saves/progress.ts'
import { bestLine } from './score-words.ts'
import { dailyScreen } from './screens/daily.ts'
import type { Way } from './screens/panel.ts'
import type { HudItem } from './shell.ts'

/** Where the present run would be kept as a ghost. A daily run comes first. */
function ghostKeys(app: App): string[] {
  const { tape, challenge } = app.session
  if (!app.view.ghost || tape.setup.players > 1) return []
  return [challenge?.day && DAILY_KEY + challenge.day, recordKey(app)].flatMap((key) => key ?? [])
}

function waysToRace(app: App, key: string | undefined): Way[] {
  const kept = app.view.ghost && key !== undefined && app.ghosts.read().runs[key]
  if (!kept || kept.isStale) return []
  return [['Race your best', () => withReplayTools(app, (tools) => tools.raceKept(app, key))]]
}

function dailyMenu(app: App): HTMLElement {
  const { game, shell } = app
  const day = today()
  return dailyScreen({
    day,
    level: shell.levels === 'separate' ? game.levels[dailySetup(app, day).level] : undefined,
    best: bestLine(shell.record, app.dailyBests.read().bests[day], 'Daily best'),
    play: [shell.playLabel ?? 'Play', () => startDaily(app, day)],
    more: waysToRace(app, DAILY_KEY + day),
    back: app.menus.back,
  })
}

/** For the title screen, whose Play would start a run with this setup. */
export function waysToCompete(app: App, setup: RunSetup): Way[] {
  const daily: Way = ['Daily run', () => app.menus.open(() => dailyMenu(app))]
  return [...(hasDaily(app) ? [daily] : []), ...waysToRace(app, resultKey(app.shell, setup))]
}

/** For the result screen. */
export function waysToRaceBest(app: App): Way[] {
  return waysToRace(app, ghostKeys(app)[0])
}

/** How a daily run's score stands to that day's best. Empty if there is none, and undefined for any other run. */
export function dailyRecordLine(app: App): string | undefined {
  const { challenge, tape } = app.session
  if (!challenge?.day || tape.edited) return undefined
  const best = app.dailyBests.read().bests[challenge.day]
  const line = bestLine(app.shell.record, best, 'Daily best')
  const isNew = challenge.dailyBestSet === best && shownScore(app, tape.world) === best
  return line && isNew ? 'A new daily best!' : (line ?? '')
}

/** For the result screen: who won. Undefined if the run was no race. */
export function raceLine(app: App): string | undefined {
  const { challenge, tape } = app.session
  return challenge?.race?.verdict(tape, shownScore(app, tape.world))
}

/** For the HUD: the player's lead or the score to beat, which shows only in a race. */
export function raceItems(app: App): HudItem[] {
  const text = (): string | undefined => app.session.challenge?.race?.gap(app.session.tape)
  const label = app.shell.record ? 'Ghost' : 'Vs ghost'
  return app.view.ghost ? [{ label, corner: 'top-right', text }] : []
}

/** Keeps what races and daily runs achieve. */
export function holdContests(app: App): void {
  app.everyScore.add((score) => {
    const keys = ghostKeys(app)
    if (keys.length === 0) return
    const replay = app.session.tape.toReplay()
    whenReplayToolsCome(app, (tools) => {
      tools.keepGhost(app, keys, replay, score)
      // After a slow download, the screen that offers the ghost is already up.
      if (app.phase === 'results' || app.phase === 'title') app.menus.refresh()
    })
  })
  app.everyTick.add(() => app.session.challenge?.race?.follow(app.session.tape))
  offerDaily(app)
}
