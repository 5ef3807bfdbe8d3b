// Several players at one screen. Whatever it returns is undefined for a lone player's run.

import type { Seating } from '../../input/devices.ts'
import { createPadReader } from '../../input/pads.ts'
import type { RunSetup } from '../../systems/defaults.ts'
import { START_BUTTON } from '../../systems/input/key-codes.ts'
import type { App } from '../app.ts'
import { controlLines } from '../control-words.ts'
import type { Gauge } from '../hud.ts'
import { nameOf } from '../outcome.ts'
import type { PickerProps } from '../screens/panel.ts'
import { createHudArranger } from './hud.ts'
import { createJoining } from './joining.ts'
import { openKeys } from './keys-screen.ts'
import { createMarkers } from './markers.ts'
import { reseat, unpluggedNotice, watchPlugs } from './plugs.ts'
import { createRouting, type Routing } from './routing.ts'
import { deviceName, howToPlay } from './seat-words.ts'
import { standingsList, verdictOf } from './standings.ts'
import { PARTY_STYLES } from './styles.ts'
import { askedSeat, keepTurns, turnOf } from './turns.ts'

/** What the rest of the shell asks of the code for several players. */
export interface Party extends Seating, Omit<Routing, 'update'> {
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

const seatCount = ({ seats }: App): number => seats.filter(Boolean).length

function countPicker(app: App): PickerProps | undefined {
  if (seatCount(app) < 2 || app.game.players.min > 1 || app.setup.players) return undefined
  const options = [1, seatCount(app)].map((players) => ({
    label: players === 1 ? '1 player' : `${players} players`,
    picked: app.players === players,
    press() {
      app.players = players
      app.menus.refresh()
    },
  }))
  return { label: 'For', options }
}

function controlsOfSeats(app: App): [string, string][] | undefined {
  if (!app.session.driver.isSeated || app.phase === 'title') return undefined
  const own = app.seats.flatMap((seat, player): [string, string][] =>
    seat ? [[nameOf(app, player), howToPlay(app, seat).join(' · ') || deviceName(seat)]] : [],
  )
  return [...own, ...controlLines(app).slice(-1)]
}

export function createParty(app: App): Party {
  const readPads = createPadReader()
  const connectedPads = (): number[] => readPads().map(({ index }) => index)
  const { update, ...routing } = createRouting(app, connectedPads)
  const joining = createJoining(app)

  function takesButton(pad: number, button: number, isStick: boolean): boolean {
    // A stick that drifts is no wish to join.
    if (joining.isShown()) return !isStick && joining.takesButton(pad, button)
    if (!app.session.driver.isSeated || app.phase === 'title') return false
    if (!isStick && reseat(app, pad)) return true
    const asked = askedSeat(app)
    return (
      Boolean(asked) && button !== START_BUTTON && !(asked?.kind === 'pad' && asked.pad === pad)
    )
  }

  app.page.addStyles(PARTY_STYLES)
  keepTurns(app)
  app.everyFrame.add(update).add(watchPlugs(app, joining, connectedPads))

  return {
    ...routing,
    takesButton,
    join: joining.open,
    editKeys: () => openKeys(app),
    hasSeats: () => seatCount(app) === app.players,
    countPicker: () => countPicker(app),
    arrangeHud: createHudArranger(app),
    drawMarkers: createMarkers(app),
    controlLines: () => controlsOfSeats(app),
    turnOf: (player) => turnOf(app, player),
    unpluggedNotice: () => unpluggedNotice(app),
    verdict: () => verdictOf(app),
    standings: () => standingsList(app),
  }
}
