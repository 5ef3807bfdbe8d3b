// Runs whole ticks as real time passes, and draws between the last two.

import { events, type WorldEvent } from '../ecs/events.ts'
import { DT } from '../ecs/time.ts'
import { status } from '../systems/defaults.ts'
import { ageParticles } from '../systems/trails/pool.ts'
import type { App } from './app.ts'
import { localPlayersOf } from './driver.ts'
import { hasHeldEnding, holdEnding, showResults } from './flow.ts'
import { outcomeHere } from './outcome.ts'
import { awaitsAnswer } from './question-support.ts'
import { noteMilestones, noteResult } from './records.ts'
import { RunEnded } from './shell.ts'

/** A frame counts for no more seconds than this, so a stall is never raced through afterwards. */
const LONGEST_FRAME = 0.25

function wantsReducedMotion({ save }: App, system: MediaQueryList): boolean {
  return save.current.motion === 'system' ? system.matches : save.current.motion === 'reduced'
}

/** Where an event is on the screen, from -1 at the left to 1 at the right. */
function panOf({ view, hub }: App, event: WorldEvent): number {
  if (typeof event.x !== 'number') return 0
  const spot = { x: event.x, y: Number(event.y), scale: 1 }
  const { camera } = view.stage
  camera.project(spot)
  // A turned field has its top at the right.
  return hub.turned ? 1 - (2 * spot.y) / camera.height : (2 * spot.x) / camera.width - 1
}

/** Shows and sounds a tick's events. */
export function present(app: App, happened: readonly WorldEvent[]): void {
  const { world } = app.session.tape
  app.view.react(world, happened)
  for (const callback of app.everyTick) callback(happened)
  for (const event of happened) app.audio.hear(event, world, panOf(app, event))
}

/** Sees to badges, records and the ending, after a tick that is certain. */
export function noteProgress(app: App): void {
  const { world } = app.session.tape
  noteMilestones(app)
  const outcome = outcomeHere(app.session.driver)
  if (outcome === 'playing') return
  noteResult(app)
  present(app, [{ type: RunEnded.name, outcome, reason: status(world).reason }])
  holdEnding(app)
}

/** One tick of whatever the game is doing. Returns whether the world moved. */
function tick(app: App): boolean {
  const { session, phase, questioner } = app
  if (questioner?.isHolding) return false
  if ((phase === 'playing' || phase === 'watching') && session.driver.advance(questioner?.answer)) {
    present(app, events(session.tape.world))
    noteProgress(app)
    return true
  }
  ageParticles(session.tape.world)
  session.sinceEnd += DT
  if (app.phase === 'ending' && hasHeldEnding(app)) showResults(app)
  return false
}

function playMusic(app: App, elapsed: number, sinceTick: number, moved = false): void {
  const { phase, session } = app
  const { world } = session.tape
  const outcome = outcomeHere(session.driver)
  const scene = phase === 'title' ? 'title' : outcome === 'draw' ? 'won' : outcome
  const silent =
    document.hidden ||
    session.speed !== 1 ||
    session.driver.isWaiting ||
    ['paused', 'failed', 'ending'].includes(phase)
  const isStill = !moved || scene !== 'playing'
  app.audio.update({ scene, world, elapsed: silent ? undefined : elapsed, sinceTick, isStill })
}

/** Starts the loop. It ends when the game is destroyed, and calls `fail` if the game throws. */
export function startLoop(
  app: App,
  updateHud: (elapsed: number, between: number) => void,
  fail: (error: unknown) => void,
): void {
  const motionQuery = matchMedia('(prefers-reduced-motion: reduce)')
  let last: number | undefined
  let owed = 0
  let moved = false

  /** Plays the ticks that are due. Returns how much of the game's time has passed. */
  function playTicks(elapsed: number): number {
    const { driver, tape } = app.session
    const between = driver.online?.between
    // A match plays its own, and no menu or question holds it.
    if (between !== undefined) {
      moved = between < 1
      owed = moved ? between * DT : 0
      return elapsed
    }
    const isReady = !driver.isWaiting && (tape.setup.players === 1 || app.party)
    const running = isReady && ['playing', 'ending', 'watching'].includes(app.phase)
    const passed = running && !app.questioner?.isHolding ? elapsed * app.session.speed : 0
    // The small allowance keeps a frame of exactly one tick from rounding down to none.
    for (owed += passed; owed > DT - 1e-9; owed -= DT) moved = tick(app)
    return passed
  }

  function run(elapsed: number): void {
    app.session.driver.work?.(elapsed)
    const passed = playTicks(elapsed)
    if (awaitsAnswer(app.session.tape.world)) moved = false
    app.questioner?.update(elapsed)
    playMusic(app, elapsed, Math.max(0, owed), moved)
    if (passed === 0 && !app.stale) return
    app.stale = false
    const reducedMotion = wantsReducedMotion(app, motionQuery)
    const between = moved && app.session.speed > 0 ? Math.max(0, owed) / DT : 1
    app.page.root.classList.toggle('has-reduced-motion', reducedMotion)
    const { tape, driver } = app.session
    const ghost = app.session.challenge?.race?.ghost(tape)
    const offsets = driver.online?.offsets
    const viewers = driver.isSeated ? undefined : localPlayersOf(driver)
    const moment = { world: tape.world, between, elapsed: passed, reducedMotion, offsets, viewers }
    app.view.draw(moment, ghost)
    updateHud(passed, between)
  }

  function frame(now: number): void {
    request = requestAnimationFrame(frame)
    const elapsed = Math.min(Math.max(0, now - (last ?? now)) / 1000, LONGEST_FRAME)
    last = now
    try {
      for (const callback of app.everyFrame) if (!app.signal.aborted) callback(elapsed)
      if (app.signal.aborted) return
      if (app.phase === 'failed') playMusic(app, elapsed, 0)
      else run(elapsed)
    } catch (error) {
      owed = 0
      if (app.phase === 'failed') return
      fail(error)
      reportError(error)
    }
  }

  let request = requestAnimationFrame(frame)
  const { signal } = app
  // A hidden page gets no frames, so the music is stopped from here.
  document.addEventListener('visibilitychange', () => playMusic(app, 0, 0), { signal })
  motionQuery.addEventListener('change', () => Object.assign(app, { stale: true }), { signal })
  signal.addEventListener('abort', () => cancelAnimationFrame(request))
}
