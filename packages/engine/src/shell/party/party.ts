// Several players at one screen. Whatever it returns is undefined for a lone player's run.

import type { Seating } from '../../input/devices.ts'
import { createPadReader } from '../../input/pads.ts'
import type { RunSetup } from '../../systems/defaults.ts'
import type { App } from '../app.ts'
import { controlLines } from '../control-words.ts'
import type { Gauge } from '../hud.ts'
import { nameOf } from '../outcome.ts'
import type { PickerProps } from '../screens/panel.ts'
import { createHudArranger } from './hud.ts'
import { createJoining } from './joining.ts'
import { openKeys } from './keys-screen.ts'
import { createMarkers } from './markers.ts'
import { noteUnplugged, reseat, unpluggedNotice } from './plugs.ts'
import { createRouting, type Routing } from './routing.ts'
import { deviceName, howToPlay } from './seat-words.ts'
import type { Table } from './seats.ts'
import { standingsList, verdictOf } from './standings.ts'
import { PARTY_STYLES } from './styles.ts'
import { askedSeat, keepTurns, turnOf } from './turns.ts'

/** What the rest of the shell asks of the code for several players. */
export interface Party extends Seating, Omit<Routing, 'update'> {
  /** Who sits where. A copy of the game that takes this one's place takes these over. */
  seats: Table['seats']
  /** Opens the screen for joining. */
  join(asked?: RunSetup): void
  /** Opens the screen for the keys of each half of the keyboard. */
  editKeys(): void
  /** Whether enough have joined for the number that the level select is set to. */
  hasSeats(): boolean
  /** For the level select: a choice between one player and those who have seats. */
  countPicker(): PickerProps | undefined
  arrangeHud(gauges: readonly Gauge[]): readonly Gauge[]
  drawMarkers(between: number): void
  /** For the help screen: each player's controls. */
  controlLines(): [string, string][] | undefined
  turnOf(player: number): HTMLElement | undefined
  unpluggedNotice(): HTMLElement | undefined
  /** The result screen's heading, among rivals. */
  verdict(): string | undefined
  standings(): HTMLElement | undefined
}

const START_BUTTON = 9

const seatCount = ({ seats }: Table): number => seats.filter(Boolean).length

function countPicker(table: Table): PickerProps | undefined {
  const { app } = table
  if (seatCount(table) < 2 || app.game.players.min > 1 || app.setup.players) return undefined
  const options = [1, seatCount(table)].map((players) => ({
    label: players === 1 ? '1 player' : `${players} players`,
    picked: app.players === players,
    press() {
      app.players = players
      app.menus.refresh()
    },
  }))
  return { label: 'For', options }
}

function controlsOfSeats(table: Table): [string, string][] | undefined {
  const { app } = table
  if (!app.session.driver.isSeated || app.phase === 'title') return undefined
  const own = table.seats.flatMap((seat, player): [string, string][] =>
    seat ? [[nameOf(app, player), howToPlay(table, seat).join(' · ') || deviceName(seat)]] : [],
  )
  return [...own, ...controlLines(app).slice(-1)]
}

export function createParty(app: App): Party {
  const table: Table = { app, seats: [] }
  const readPads = createPadReader()
  const connectedPads = (): number[] => readPads().map(({ index }) => index)
  const { update, ...routing } = createRouting(table, connectedPads)
  const joining = createJoining(table)

  function takesButton(pad: number, button: number, isStick: boolean): boolean {
    // A stick that drifts is no wish to join.
    if (joining.isShown()) return !isStick && joining.takesButton(pad, button)
    if (!app.session.driver.isSeated || app.phase === 'title') return false
    if (!isStick && reseat(table, pad)) return true
    const asked = askedSeat(table)
    return (
      Boolean(asked) && button !== START_BUTTON && !(asked?.kind === 'pad' && asked.pad === pad)
    )
  }

  app.page.addStyles(PARTY_STYLES)
  keepTurns(table)
  app.everyFrame.add(() => {
    update()
    if (table.seats.some((seat) => seat?.kind === 'pad'))
      noteUnplugged(table, joining, connectedPads())
  })

  return {
    ...routing,
    takesButton,
    get seats() {
      return table.seats
    },
    set seats(seats) {
      table.seats = seats
    },
    join: joining.open,
    editKeys: () => openKeys(table),
    hasSeats: () => seatCount(table) === app.players,
    countPicker: () => countPicker(table),
    arrangeHud: createHudArranger(table),
    drawMarkers: createMarkers(table),
    controlLines: () => controlsOfSeats(table),
    turnOf: (player) => turnOf(table, player),
    unpluggedNotice: () => unpluggedNotice(table),
    verdict: () => verdictOf(table),
    standings: () => standingsList(table),
  }
}
