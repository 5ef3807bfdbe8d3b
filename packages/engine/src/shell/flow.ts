// The ways from one phase of a game to another.
import { type RunSetup, status } from '../game/run.ts'
import type { Replay } from '../replay/replay.ts'
import { createTape, openReplay, type Tape } from '../replay/tape.ts'
import { verifyReplay } from '../replay/verify.ts'
import type { App, Phase, Session } from './app.ts'
import { chosenOptions } from './progress.ts'
import { noteUnfinished } from './records.ts'
import { messageOf, messageScreen } from './screens/message.ts'
import { screen } from './screens/screens.ts'
import { saveReplayButton } from './screens/sharing.ts'
import { watchScreen } from './screens/watch.ts'

export function createSession(tape: Tape, more: Partial<Session> = {}): Session {
  return { tape, speed: 1, sinceEnd: 0, newBadges: [], isNewBest: false, ...more }
}

function enter(app: App, phase: Phase, shown?: () => HTMLElement): void {
  app.phase = phase
  app.page.root.dataset.phase = phase
  app.stale = true
  app.hub.releaseAll()
  app.menus.show(shown)
}

function replaceSession(app: App, session: Session): void {
  noteUnfinished(app)
  app.session = session
  app.view.reset()
  app.audio.restartMusic()
}

/** Plays on from wherever a tape stands. */
export function playTape(app: App, tape: Tape, more: Partial<Session> = {}): void {
  replaceSession(app, createSession(tape, more))
  enter(app, 'playing')
}

/** Moves the run on the screen to another tick. */
export function seek(app: App, tick: number): void {
  app.session.tape.seek(tick)
  app.view.reset()
  app.audio.restartMusic()
  app.stale = true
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

export function showResults(app: App): void {
  enter(app, 'results', screen(app, 'results'))
}

export function showTitle(app: App): void {
  replaceSession(app, createSession(createTape(app.game, setupFor(app))))
  enter(app, 'title', screen(app, 'title'))
}

/** Watches a replay. One that cannot be played is explained instead, and nothing else changes. */
export function watch(app: App, read: () => Replay): void {
  try {
    const replay = read()
    const verdict = verifyReplay(app.game, replay)
    if (!verdict.actual) throw new Error(verdict.summary)
    const from = app.session.watched
      ? app.session.watched.from
      : app.phase === 'title'
        ? undefined
        : app.session
    replaceSession(app, createSession(openReplay(app.game, replay), { watched: { verdict, from } }))
    enter(app, 'watching', () => watchScreen(app))
  } catch (error) {
    pause(app)
    if (app.phase === 'ending') showResults(app)
    app.menus.open(() =>
      messageScreen('This replay cannot be played', messageOf(error), [
        ['Back', () => app.menus.back()],
      ]),
    )
  }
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
