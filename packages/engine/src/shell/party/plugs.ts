// Pads that go missing during a run, and come back.

import { runOf } from '../../game/run.ts'
import type { App } from '../app.ts'
import { pause } from '../flow.ts'
import { nameOf } from '../outcome.ts'
import { element } from '../screens/dom.ts'
import type { Joining } from './joining.ts'
import { dress, markOf } from './marks.ts'
import { playerWithPad } from './seats.ts'

/** Frees the seat of any pad that has gone. A run that it was playing pauses. */
export function noteUnplugged(app: App, joining: Joining, connected: readonly number[]): void {
  for (const [player, seat] of app.seats.entries()) {
    if (seat?.kind !== 'pad' || seat.pad === undefined || connected.includes(seat.pad)) continue
    Object.assign(seat, { pad: undefined, wasUnplugged: true })
    if (joining.isShown()) joining.leave(player)
    else if (app.phase === 'paused') app.menus.refresh()
  }
  if (app.phase !== 'playing' || !app.session.driver.isSeated || app.session.speed === 0) return
  const { players } = runOf(app.session.tape.world)
  const isMissed = app.seats.some(
    (seat, player) => seat?.kind === 'pad' && seat.wasUnplugged && players.includes(player),
  )
  if (isMissed) pause(app)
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

/** For the pause screen: who has no pad. Once they have been told, the others may play on without them. */
export function unpluggedNotice(app: App): HTMLElement | undefined {
  const lines = app.seats.flatMap((seat, player) => {
    if (!app.session.driver.isSeated || seat?.kind !== 'pad' || seat.pad !== undefined) return []
    seat.wasUnplugged = false
    const words = `${nameOf(app, player)}’s pad is unplugged.`
    return dress(app, player, element('p', 'orrery-tag', markOf(player), words))
  })
  if (lines.length === 0) return undefined
  const advice = element('p', '', 'Press a button on it, or on another pad, to take the seat.')
  return element('div', { className: 'orrery-menu', role: 'alert' }, lines, advice)
}
