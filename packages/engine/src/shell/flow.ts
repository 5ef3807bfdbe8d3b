// The ways from one phase of a game to another.

import { createTape, type Tape } from '../replay/tape.ts'
import { type RunSetup, status } from '../systems/defaults.ts'
import type { App, Phase, Session } from './app.ts'
import { noteUnfinished } from './records.ts'
import { chosenOptions } from './saves/progress.ts'
import { messageOf, messageScreen } from './screens/message.ts'
import { saveReplayButton } from './sharing.ts'
import { screen } from './standard-screens.ts'

const DEFAULT_END_DELAY = 1.2

export function createSession(tape: Tape, more: Partial<Session> = {}): Session {
  return { tape, speed: 1, sinceEnd: 0, newBadges: [], isNewBest: false, ...more }
}

export function enter(app: App, phase: Phase, shown?: () => HTMLElement): void {
  app.phase = phase
  app.page.root.dataset.phase = phase
  app.stale = true
  app.hub.dropPresses()
  app.menus.show(shown)
}

/** Starts the picture and the music afresh, for a world that did not get where it is tick by tick. */
export function resetPicture(app: App): void {
  app.session.sinceEnd = 0
  app.view.reset()
  app.audio.restartMusic()
  app.stale = true
}

export function replaceSession(app: App, session: Session): void {
  noteUnfinished(app)
  app.session.watched?.onClose?.()
  app.session = session
  resetPicture(app)
}

/** Plays on from wherever a tape stands. */
export function playTape(app: App, tape: Tape, more: Partial<Session> = {}): void {
  replaceSession(app, createSession(tape, more))
  enter(app, 'playing')
}

/** Moves the run on the screen to another tick. */
export function seek(app: App, tick: number): void {
  app.session.tape.seek(tick)
  resetPicture(app)
}

/** A new run's setup: what is asked for, or else the player's choices and a fresh seed. */
export function setupFor(app: App, asked: RunSetup = {}): RunSetup {
  const progress = app.save.read()
  const choices = app.shell.choices?.filter(({ affectsRun = true }) => affectsRun)
  const furthest =
    app.shell.levels === 'separate' ? Math.min(progress.reached, app.game.levels.length - 1) : 0
  return {
    seed: asked.seed ?? app.setup.seed ?? Math.floor(Math.random() * 2 ** 31),
    level: asked.level ?? app.setup.level ?? furthest,
    options: { ...chosenOptions({ choices }, progress), ...app.setup.options, ...asked.options },
  }
}

export function start(app: App, asked?: RunSetup): void {
  playTape(app, createTape(app.game, setupFor(app, asked)))
}

/** Starts afresh: at the level that was lost, if levels can be picked, and otherwise from the beginning. */
export function restart(app: App): void {
  const { world, setup } = app.session.tape
  const { level, outcome } = status(world)
  const afterWin = app.shell.levels === 'checkpoints' ? 0 : setup.level
  start(app, { level: app.shell.levels && outcome !== 'won' ? level : afterWin })
}

export function pause(app: App): void {
  if (app.phase === 'playing' && !app.session.bot) enter(app, 'paused', screen(app, 'pause'))
}

export function resume(app: App): void {
  if (app.phase === 'paused') enter(app, 'playing')
}

export function holdEnding(app: App): void {
  enter(app, 'ending')
}

/** Whether the picture has held long enough since the run ended. */
export function hasHeldEnding({ session, shell }: App): boolean {
  return session.sinceEnd >= (shell.endDelay ?? DEFAULT_END_DELAY)
}

export function showResults(app: App): void {
  enter(app, 'results', screen(app, 'results'))
}

export function showTitle(app: App): void {
  replaceSession(app, createSession(createTape(app.game, setupFor(app))))
  enter(app, 'title', screen(app, 'title'))
}

/** Leaves a replay for the run that was on the screen before it, or else the title. */
export function stopWatching(app: App): void {
  const from = app.session.watched?.from
  if (from) replaceSession(app, from)
  if (!from) showTitle(app)
  else if (status(from.tape.world).outcome === 'playing') enter(app, 'paused', screen(app, 'pause'))
  else showResults(app)
}

/** Stops a game that has thrown, and offers the replay that leads there. */
export function fail(app: App, error: unknown): void {
  const text = `The game stopped because of a fault in it: ${messageOf(error)}`
  enter(app, 'failed', () =>
    messageScreen(
      'Something went wrong',
      text,
      [['Main menu', () => showTitle(app)]],
      saveReplayButton(app),
    ),
  )
}
