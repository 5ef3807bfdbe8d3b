// Puts a match on the screen. The picture shows its prediction, and all that counts comes from confirmed ticks.
import type { WorldEvent } from '../../ecs/events.ts'
import { runOf } from '../../game/run.ts'
import { createMatch } from '../../net/match.ts'
import type { Room, Start } from '../../online/room.ts'
import { createWorld } from '../../systems/defaults.ts'
import type { Input } from '../../systems/input/input.ts'
import type { App } from '../app.ts'
import type { Driver } from '../driver.ts'
import { drive, readInput, resume } from '../flow.ts'
import { noteProgress, present } from '../loop.ts'
import { fail } from '../standard-screens.ts'
import { createMatchClock } from './clock.ts'
import { createCorrections } from './corrections.ts'
import { matchMenu, showBreakdown } from './match-screens.ts'
import { tapeOf } from './match-tape.ts'
import { createNotices } from './notices.ts'
import { isRanked } from './terms.ts'

/** A match in a room. It is updated after its end too, until it is left, since others may still need packets. */
export interface RoomMatch {
  readonly driver: Driver
  receive(from: string, bytes: Uint8Array): void
  leave(): void
}

const TIMER_MILLISECONDS = 50

/** Throws if the game does not take the host's terms. */
export function playMatch(app: App, room: Room, start: Start, rematch: () => void): RoomMatch {
  const { game } = app
  const addresses = start.members.map(({ address }) => address)
  const player = addresses.indexOf(room.address)
  const setup = { ...start.terms, seed: start.seed, players: addresses.length }
  const life = new AbortController()
  const corrections = createCorrections(() => match.world)
  let confirmed = createWorld(game, { ...setup, particles: false })
  let news: readonly WorldEvent[] = []
  let replayed = 0

  const match = createMatch(game, {
    ...setup,
    player,
    send: (to, bytes) => room.links.get(addresses[to])?.sendPacket(bytes),
    onEvents(events) {
      news = events
    },
    onConfirm(world) {
      confirmed = world
      if (!isShown()) return
      // The end closes the menu.
      if (runOf(world).outcome !== 'playing') resume(app)
      noteProgress(app)
    },
    beforeRollback: corrections.beforeRollback,
    afterRollback() {
      corrections.afterRollback(match.rollbacks.frames - replayed)
      replayed = match.rollbacks.frames
    },
  })
  const tape = tapeOf(game, setup, match)
  const clock = createMatchClock(match, updateCarefully)
  const tell = createNotices(app, match, life.signal)
  const isShown = (): boolean => app.session.driver === driver

  function input(): Input | undefined {
    if (!isShown() || app.phase !== 'playing' || document.hidden) return undefined
    return { ...readInput(app, match.world, player), answer: app.questioner?.answer }
  }

  function dropTheLost(): void {
    for (const { player: other } of match.peers)
      if (!room.links.has(addresses[other])) match.drop(other)
  }

  function update(): void {
    const before = tape.tick
    news = []
    dropTheLost()
    match.update(input())
    if (!isShown()) return
    if (!document.hidden && (tape.tick !== before || news.length > 0)) present(app, news)
    showBreakdown(app, match)
  }

  function updateCarefully(): void {
    try {
      if (!life.signal.aborted) update()
    } catch (error) {
      leave()
      fail(app, error)
      reportError(error)
    }
  }

  function onFrame(elapsed: number): void {
    corrections.ease(elapsed)
    clock.onFrame(elapsed)
    if (isShown()) tell(elapsed)
  }

  function leave(): void {
    life.abort()
    clearInterval(timer)
    app.everyFrame.delete(onFrame)
    match.leave()
  }

  const driver: Driver = {
    tape,
    isLive: true,
    isWaiting: false,
    localPlayers: [player],
    advance: () => false,
    nextAnswer: () => undefined,
    online: {
      names: start.members.map(({ name }) => name),
      isRanked: isRanked(app, start.terms),
      offsets: corrections.offsets,
      menu: matchMenu,
      rematch,
      get confirmed() {
        return confirmed
      },
      get isAhead() {
        return tape.tick > match.confirmedTick
      },
      get between() {
        if (match.state === 'ended') return undefined
        const { outcome, awaited } = runOf(match.world)
        return outcome === 'playing' && awaited === 0 ? clock.between : 1
      },
    },
  }
  const timer = setInterval(clock.wake, TIMER_MILLISECONDS)
  app.everyFrame.add(onFrame)
  drive(app, driver)

  return {
    driver,
    leave,
    receive(from, bytes) {
      match.receive(addresses.indexOf(from), bytes)
      clock.wake()
    },
  }
}
