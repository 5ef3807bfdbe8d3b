// The ways from one phase of a game to another.

import { get } from '../ecs/access.ts'
import { Position } from '../ecs/core.ts'
import type { World } from '../ecs/world.ts'
import { levelNumber } from '../game/levels.ts'
import { ownerOf } from '../game/players.ts'
import { findAll } from '../game/targets.ts'
import type { InputHub } from '../input/hub.ts'
import type { Vector } from '../math/vector.ts'
import { createTape, type Tape } from '../replay/tape.ts'
import { type RunSetup, status } from '../systems/defaults.ts'
import type { Input } from '../systems/input/input.ts'
import type { Activity, App, Session } from './app.ts'
import { createRecorder, type Driver } from './driver.ts'
import { outcomeHere } from './outcome.ts'
import { noteUnfinished } from './records.ts'
import { chosenOptions } from './saves/progress.ts'
import type { ScreenName } from './shell.ts'

const DEFAULT_END_DELAY = 1.2

export function createSession(driver: Driver, more: Partial<Session> = {}): Session {
  return {
    driver,
    tape: driver.tape,
    speed: 1,
    sinceEnd: 0,
    newBadges: [],
    isNewBest: false,
    ...more,
  }
}

/** Where a player's mouse aims from, while they have such an entity. */
function placeOf(world: World, name: string | undefined, player: number): Vector | undefined {
  const entity = (name === undefined ? [] : findAll(world, name)).find(
    (each) => (ownerOf(world, each) ?? 0) === player,
  )
  return entity === undefined ? undefined : get(world, entity, Position)
}

type Devices = Pick<App, 'hub' | 'view' | 'controls' | 'party'>

/** A tick's input from this page's devices, for one player of a world. */
export function readInput(
  { hub: own, view, controls }: Devices,
  world: World,
  player = 0,
  hub: InputHub = own,
): Input {
  const toArena = (point: Vector): Vector => view.stage.camera.unproject(point)
  return hub.read(toArena, placeOf(world, controls.aim, player))
}

/** A driver that plays on from a tape with this page's devices. */
export function liveDriver(app: Devices, tape: Tape): Driver {
  if (tape.setup.players === 1)
    return createRecorder(tape, (world) => [readInput(app, world)], true)
  return {
    ...createRecorder(tape, () => app.party?.inputsFor(tape) ?? [], true),
    isSeated: true,
    get localPlayers() {
      return app.party?.peopleOf(tape) ?? []
    },
  }
}

/** Builds the game's own screen of this name, or else the engine's. */
export function screen(app: App, name: ScreenName): () => HTMLElement {
  const standard = app.standardScreens[name]
  return () => app.shell.screens?.[name]?.(app, standard) ?? standard(app)
}

export function enter(app: App, phase: Activity, shown?: () => HTMLElement): void {
  app.phase = phase
  app.page.root.dataset.phase = phase
  app.stale = true
  for (const hub of app.hubs) hub.dropPresses()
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
  // The mouse may only be resting where a button was.
  app.hub.release('cursor')
  if (session.tape.setup.players > 1) app.withParty()
  resetPicture(app)
}

export function drive(app: App, driver: Driver, more: Partial<Session> = {}): void {
  replaceSession(app, createSession(driver, more))
  enter(app, 'playing')
}

/** Lets the player play on from wherever a tape stands. */
export function playTape(app: App, tape: Tape, more: Partial<Session> = {}): void {
  drive(app, liveDriver(app, tape), more)
}

/** Moves the run on the screen to another tick. */
export function seek(app: App, tick: number): void {
  app.session.tape.seek(tick)
  resetPicture(app)
}

/** A new run's setup: what is asked for, or else the player's choices and a fresh seed. */
export function setupFor(
  app: App,
  asked: RunSetup = {},
): RunSetup & { level: number; players: number } {
  const progress = app.save.read()
  const choices = app.shell.choices?.filter(({ affectsRun = true }) => affectsRun)
  const furthest =
    app.shell.levels === 'separate' ? Math.min(progress.reached, app.game.levels.length - 1) : 0
  return {
    seed: asked.seed ?? app.setup.seed ?? Math.floor(Math.random() * 2 ** 31),
    level: levelNumber(app.game.compiled, asked.level ?? app.setup.level ?? furthest),
    players: asked.players ?? app.setup.players ?? app.game.players.min,
    options: { ...chosenOptions({ choices }, progress), ...app.setup.options, ...asked.options },
  }
}

export function start(app: App, asked?: RunSetup): void {
  playTape(app, createTape(app.game, setupFor(app, asked)))
  app.players = app.session.tape.setup.players
}

/** Opens the screen for joining, from which a run starts. */
export function join(app: App, asked?: RunSetup): void {
  app.withParty((party) => party.join(asked))
}

/** What Play does: starts a run, once the players have joined if the game needs several. */
export function begin(app: App, asked?: RunSetup): void {
  if (app.game.players.min > 1 && !app.setup.players) join(app, asked)
  else start(app, asked)
}

/** Starts afresh: at the level that was lost, if levels can be picked, and otherwise from the beginning. */
function startAfresh(app: App): void {
  const { world, setup } = app.session.tape
  const { level } = status(world)
  const isAgain = app.shell.levels && outcomeHere(app.session.driver) !== 'won'
  const afterWin = app.shell.levels === 'checkpoints' ? undefined : setup.level
  start(app, { level: isAgain ? level : afterWin, players: setup.players })
}

export function restart(app: App): void {
  const { challenge, driver } = app.session
  if (driver.online) driver.online.rematch()
  else if (challenge) challenge.again()
  else startAfresh(app)
}

export function pause(app: App): void {
  if (app.phase === 'playing' && app.session.driver.isLive)
    enter(app, 'paused', screen(app, 'pause'))
}

export function resume(app: App): void {
  if (app.phase === 'paused') enter(app, 'playing')
}

/** Holds the picture of a run that was played to its end. A replay has an ending of its own. */
export function holdEnding(app: App): void {
  if (app.phase === 'playing') enter(app, 'ending')
}

/** Whether the picture has held long enough since the run ended. */
export function hasHeldEnding({ session, shell }: App): boolean {
  return session.sinceEnd >= (shell.endDelay ?? DEFAULT_END_DELAY)
}

export function showResults(app: App): void {
  enter(app, 'results', screen(app, 'results'))
}

export function showTitle(app: App): void {
  replaceSession(app, createSession(liveDriver(app, createTape(app.game, setupFor(app)))))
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
