// Pads that go missing during a run, and come back.

import { runOf } from '../../game/run.ts'
import type { App } from '../app.ts'
import { pause } from '../flow.ts'
import { nameOf } from '../outcome.ts'
import { element } from '../screens/dom.ts'
import type { Joining } from './joining.ts'
import { dress, markOf } from './marks.ts'
import { playerWithPad, type Seat } from './seats.ts'

const playersWithoutPad = ({ seats }: App): number[] =>
  seats.flatMap((seat, player) => (seat?.kind === 'pad' && seat.pad === undefined ? [player] : []))

const complaint = (app: App, player: number): string => `${nameOf(app, player)}’s pad is unplugged.`

/** Returns a function to call in every frame. It frees the seat of any pad that has gone, and pauses its run. */
export function watchPlugs(app: App, joining: Joining, connectedPads: () => number[]): () => void {
  /** Once a run has stopped for a seat, the others may play on without it. */
  let told = { session: app.session, seats: new Set<Seat>() }

  function stopFor(seat: Seat, player: number): void {
    const { session, phase, page } = app
    if (told.session !== session) told = { session, seats: new Set() }
    const isMissed = session.driver.isSeated && runOf(session.tape.world).players.includes(player)
    // A tool that has stopped time needs the field uncovered.
    const isUnderWay = (phase === 'playing' && session.speed > 0) || phase === 'paused'
    if (!isMissed || !isUnderWay || told.seats.has(seat)) return
    told.seats.add(seat)
    if (phase === 'paused') app.menus.refresh()
    else pause(app)
    // Another screen may be on top, or the game's own pause screen.
    if (!page.overlay.querySelector('.orrery-unplugged')) page.toast(complaint(app, player))
  }

  return () => {
    for (const [player, seat] of app.seats.entries()) {
      if (seat?.kind !== 'pad') continue
      if (seat.pad !== undefined && !connectedPads().includes(seat.pad))
        Object.assign(seat, { pad: undefined, wasUnplugged: true })
      if (seat.pad !== undefined) continue
      if (joining.isShown()) joining.leave(player)
      else if (seat.wasUnplugged) stopFor(seat, player)
    }
  }
}

/** Gives a pad that has no seat the first that waits for one. False if none does. */
export function reseat(app: App, pad: number): boolean {
  const { seats } = app
  const player = playerWithPad(seats, undefined)
  if (player < 0 || playerWithPad(seats, pad) >= 0) return false
  seats[player] = { kind: 'pad', pad }
  app.page.toast(`${nameOf(app, player)} has pad ${pad + 1}.`)
  if (app.phase === 'paused') app.menus.refresh()
  return true
}

/** For the pause screen: who has no pad, and how to mend that. */
export function unpluggedNotice(app: App): HTMLElement | undefined {
  const lines = playersWithoutPad(app).map((player) =>
    dress(app, player, element('p', 'orrery-tag', markOf(player), complaint(app, player))),
  )
  if (!app.session.driver.isSeated || lines.length === 0) return undefined
  const advice = element('p', '', 'Press a button on it, or on another pad, to take the seat.')
  return element('div', { className: 'orrery-menu orrery-unplugged', role: 'alert' }, lines, advice)
}
