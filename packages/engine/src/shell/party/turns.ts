// A question is for one seat, and no other's device may answer it.

import { actionsOn, isForOthers } from '../../input/keyboard.ts'
import type { App } from '../app.ts'
import { nameOf } from '../outcome.ts'
import { element } from '../screens/dom.ts'
import { bindingsOfHalf, halfOf } from './halves.ts'
import { dress, markOf } from './marks.ts'
import { playerWithPointer, type Seat } from './seats.ts'

const DIRECTIONS = ['left', 'right', 'up', 'down'] as const

/** The seat that is to answer the question on the screen, if there is one. */
export function askedSeat(app: App): Seat | undefined {
  const { seats } = app
  return app.question && app.session.driver.isSeated ? seats[app.question.player] : undefined
}

/** Says whose question it is. */
export function turnOf(app: App, player: number): HTMLElement | undefined {
  const { tape, driver } = app.session
  if (tape.setup.players === 1) return undefined
  const words = `${nameOf(app, player)}’s turn`
  const properties = { className: 'orrery-tag orrery-turn', role: 'img', ariaLabel: words }
  const turn = element('p', properties, markOf(player), words)
  const seat = app.seats[player]
  // The number keys that the cards show are on the left half.
  turn.classList.toggle(
    'has-no-digits',
    Boolean(driver.isSeated) && !(seat?.kind === 'keys' && seat.half === 'left'),
  )
  return dress(app, player, turn)
}

/** Keeps the other seats' keys and pointer from a question, and lets the asked seat's own keys work it. */
export function keepTurns(app: App): void {
  const { root } = app.page
  const options = { signal: app.signal, capture: true }

  function swallow(event: Event): void {
    event.preventDefault()
    event.stopImmediatePropagation()
  }

  function onKey(event: KeyboardEvent): void {
    const seat = askedSeat(app)
    if (!seat || event.code === 'Escape' || isForOthers(event)) return
    const half = halfOf(app, event.code)
    const isOwn = seat.kind === 'keys' && seat.half === half
    if (!isOwn) swallow(event)
    const [action] = actionsOn(bindingsOfHalf(app, half), event.code)
    // The menus already hear these.
    if (!isOwn || !action || /^(Arrow|Key[WASD]$|Space|Enter|Digit|Numpad\d)/.test(event.code))
      return
    swallow(event)
    if (!event.repeat) app.menus.command(DIRECTIONS.find((each) => each === action) ?? 'accept')
  }

  /** A pointer that is nobody's may answer for anybody. */
  function onPointer(event: MouseEvent): void {
    const seat = askedSeat(app)
    const owner = playerWithPointer(app.seats)
    const isOnCard = app.page.overlay.contains(event.target as Node) && event.detail > 0
    const isOwn = owner < 0 || app.seats[owner] === seat || seat?.kind === 'touch'
    if (seat && isOnCard && !isOwn) swallow(event)
  }

  root.addEventListener('keydown', onKey, options)
  for (const type of ['mousedown', 'click'] as const)
    root.addEventListener(type, onPointer, options)
}
