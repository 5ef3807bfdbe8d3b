// Starts a race, once its replay has been checked.

import type { Replay } from '../../replay/replay.ts'
import type { App } from '../app.ts'
import { startChallenge } from '../challenges.ts'
import { dailySetup, hasDaily, today } from '../daily.ts'
import { explain, showWait } from '../interrupting.ts'
import { lineupOf } from '../outcome.ts'
import { shownScore } from '../records.ts'
import { messageOf } from '../screens/message.ts'
import { markStale } from './ghost-keeping.ts'
import { fromText } from './links.ts'
import { createPlayback, type Playback, type ShownVerdict } from './playback.ts'
import { createRace, type Rival } from './race.ts'
import { isBorneOut, replayCaption, scoreOfReplay } from './replay-words.ts'

const REFUSAL = 'This run cannot be raced'

/** Today's date, if a replay is of today's run. */
function dayOf(app: App, { seed, level, options }: Replay): string | undefined {
  const day = today()
  const daily = dailySetup(app, day)
  const inOrder = (each = {}): string => JSON.stringify(Object.entries(each).sort())
  const isDaily =
    seed === daily.seed && level === daily.level && inOrder(options) === inOrder(daily.options)
  return hasDaily(app) && isDaily ? day : undefined
}

function startRace(app: App, rival: Rival): void {
  const { seed, level, options } = rival.replay
  const race = createRace(app.game, rival, {
    from: app.view.ghost?.from,
    record: app.shell.record,
    tell: app.page.toast,
  })
  const again = (): void => startRace(app, rival)
  startChallenge(app, { seed, level, options }, { race, again, day: dayOf(app, rival.replay) })
}

/** Checks a slice in each frame, while the player waits. They may give up. */
function whenChecked(app: App, playback: Playback, then: (verdict: ShownVerdict) => void): void {
  const check = (elapsed: number): void => {
    playback.work(elapsed)
    if (!playback.verdict) return
    app.menus.back()
    then(playback.verdict)
  }
  playback.work(0)
  if (playback.verdict) then(playback.verdict)
  else {
    showWait(app, 'Checking the run', () => app.everyFrame.delete(check))
    app.everyFrame.add(check)
  }
}

/** Races a replay if it plays as recorded, and otherwise gives the reason to `refuse`. */
function raceIfTrue(
  app: App,
  playback: Playback,
  isOwn: boolean,
  refuse: (reason: string) => void,
): void {
  const { replay } = playback
  whenChecked(app, playback, (verdict) => {
    const score = scoreOfReplay(replay, verdict)
    if (!isBorneOut(verdict, score)) return refuse(replayCaption(replay, verdict, lineupOf(app)))
    startRace(app, { replay, score, isOwn })
    if (!verdict.sameRules) app.page.toast('The rules have changed, but this run ends the same.')
  })
}

/** Races the replay that is being watched. */
export function raceWatched(app: App, playback: Playback): void {
  const refuse = (reason: string): void => explain(app, REFUSAL, reason, [])
  const { players } = playback.replay
  if (players > 1) refuse(`It is a run of ${players} players, and a race is one against one.`)
  else raceIfTrue(app, playback, false, refuse)
}

/** Races one of the player's own runs. */
export function raceKept(app: App, key: string): void {
  const kept = app.ghosts.read().runs[key]
  const refuse = (reason: string): void => {
    markStale(app, key, kept)
    explain(app, REFUSAL, `${reason} Your next run will take its place.`, [])
  }
  try {
    // Another tab may have needed its room.
    if (!kept) throw new Error('It is no longer stored.')
    const playback = createPlayback(app.game, fromText(kept.replay), {
      scoreOf: (world) => shownScore(app, world),
      onArrive() {},
    })
    raceIfTrue(app, playback, true, refuse)
  } catch (error) {
    refuse(messageOf(error))
  }
}
