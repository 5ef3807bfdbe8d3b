// Taking and leaving seats, before a run.

import { focusNear } from '../../input/devices.ts'
import { isForOthers } from '../../input/keyboard.ts'
import type { RunSetup } from '../../systems/defaults.ts'
import type { App } from '../app.ts'
import { screen, start } from '../flow.ts'
import { nameOf } from '../outcome.ts'
import { halfOf } from './halves.ts'
import { type JoiningProps, joiningScreen, type SeatProps } from './joining-screen.ts'
import { deviceName } from './seat-words.ts'
import {
  hasMouse,
  keysSeat,
  playerWithHalf,
  playerWithPad,
  playerWithPointer,
  type Seat,
  usesMouse,
} from './seats.ts'

/** The screen for joining. */
export interface Joining {
  open(asked?: RunSetup): void
  /** Whether it is the screen on top. */
  isShown(): boolean
  /** Seats a pad, or lets it leave. False if the press is for the menu. */
  takesButton(pad: number, button: number): boolean
  /** Gives up a player's seat. */
  leave(player: number): void
}

const BACK_BUTTON = 1

/** How many may sit at the touch screen: a thumb for each side, if the game has controls for one. */
function touchSeats({ controls }: App): number {
  return controls.pointer || controls.aim || controls.move === 'none' ? 1 : 2
}

/** The seats that a button can fill, having no press of their own to join by. */
function seatsOnOffer(app: App): Seat[] {
  const { seats } = app
  const touching = seats.filter((seat) => seat?.kind === 'touch').length
  const canTouch = app.device === 'touch' || navigator.maxTouchPoints > 0
  const offers = {
    touch: canTouch && !seats.some(hasMouse) && touching < touchSeats(app),
    mouse: app.device !== 'touch' && app.controls.pointer && playerWithPointer(seats) < 0,
    bot: app.createBot,
  }
  return (['touch', 'mouse', 'bot'] as const)
    .filter((kind) => offers[kind])
    .map((kind) => ({ kind }))
}

export function createJoining(app: App): Joining {
  const { root, overlay } = app.page
  const least = app.setup.players ?? Math.max(2, app.game.players.min)
  const most = app.setup.players ?? app.game.players.max
  const places = Array.from({ length: most }, (_, player) => player)
  let shown: HTMLElement | undefined

  const isShown = (): boolean => Boolean(shown?.isConnected)
  const taken = (): Seat[] => app.seats.filter((seat) => seat !== undefined)

  /** What is still needed before a run can start, if anything. */
  function lack(): string | undefined {
    const short = least - taken().length
    if (short > 0) return `${short} more ${short === 1 ? 'player is' : 'players are'} needed.`
    return taken().every(({ kind }) => kind === 'bot') ? 'One player must be a person.' : undefined
  }

  /** Buttons come and go with the seats, so the focus goes back to Start. */
  function changed(news: string): void {
    app.menus.refresh()
    if (root.contains(focusNear(root))) overlay.querySelector<HTMLElement>('.is-main')?.focus()
    app.page.announce(news)
  }

  function sit(seat: Seat, player = places.find((each) => !app.seats[each])): boolean {
    if (player === undefined) return false
    app.seats[player] = seat
    changed(`${nameOf(app, player)} joins: ${deviceName(seat)}.`)
    return true
  }

  function leave(player: number): void {
    app.seats[player] = undefined
    changed(`${nameOf(app, player)} leaves.`)
  }

  function mouseOf(seat: Seat | undefined): SeatProps['mouse'] {
    const isFree = playerWithPointer(app.seats) < 0
    if (seat?.kind !== 'keys' || !usesMouse(app) || !(isFree || seat.hasMouse)) return undefined
    return () => {
      seat.hasMouse = !seat.hasMouse
      changed(seat.hasMouse ? 'The mouse is taken.' : 'The mouse is free.')
    }
  }

  function propsFor(asked: RunSetup | undefined): JoiningProps {
    const whenReady = (go: (players: number) => void) => (): void => {
      const lacking = lack()
      if (lacking) app.page.toast(lacking)
      else go(taken().length)
    }
    const pickLevel = (players: number): void => {
      app.players = players
      app.menus.open(screen(app, 'levels'))
    }
    return {
      seats: places.map((player) => ({
        seat: app.seats[player],
        offers: seatsOnOffer(app).map((seat) => [deviceName(seat), () => sit(seat, player)]),
        mouse: mouseOf(app.seats[player]),
        leave: () => leave(player),
      })),
      isReady: !lack(),
      start: whenReady((players) => start(app, { ...asked, players })),
      levels: app.shell.levels && asked?.level === undefined ? whenReady(pickLevel) : undefined,
    }
  }

  function onKey(event: KeyboardEvent): void {
    if (!isShown() || event.repeat || event.code === 'Escape' || isForOthers(event)) return
    // Shift may be on its way to Tab.
    if (event.key === 'Shift') return
    const isClick = /^(Space|(Numpad)?Enter)$/.test(event.code)
    if (isClick && (event.target as Element).matches('button:not([aria-disabled=true])')) return
    const half = halfOf(app, event.code)
    if (playerWithHalf(app.seats, half) >= 0) return
    // A game that aims is hard to play on keys alone.
    const hasMouse = Boolean(app.controls.aim) && playerWithPointer(app.seats) < 0
    if (sit(Object.assign(keysSeat(half), { hasMouse }))) event.preventDefault()
  }
  root.addEventListener('keydown', onKey, { signal: app.signal, capture: true })

  return {
    isShown,
    leave,
    open(asked) {
      if (isShown()) return
      app.menus.open(() => {
        shown = joiningScreen(app, propsFor(asked))
        return shown
      })
    },
    takesButton(pad, button) {
      const player = playerWithPad(app.seats, pad)
      if (button !== BACK_BUTTON) return player < 0 && sit({ kind: 'pad', pad })
      if (player >= 0) leave(player)
      return player >= 0
    },
  }
}
