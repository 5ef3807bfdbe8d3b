// One stay in one room: from the first connection, through each match, until the player leaves.
import type { Failure } from '../../online/failures.ts'
import { joinRoom } from '../../online/guest.ts'
import { hostRoom } from '../../online/host.ts'
import { fewestPlayers, type RoomSetup, type Start } from '../../online/room.ts'
import type { Transport } from '../../online/transport.ts'
import { ROOM_PREFIX } from '../addresses.ts'
import type { App } from '../app.ts'
import { showTitle } from '../flow.ts'
import { seatName } from '../outcome.ts'
import { waitScreen } from '../screens/loading.ts'
import { messageScreen } from '../screens/message.ts'
import type { Way } from '../screens/panel.ts'
import { FAILURE_WORDS } from './failure-words.ts'
import { roomLink } from './invitation.ts'
import { createLobby, type Lobby } from './lobby-screen.ts'
import { playMatch, type RoomMatch } from './match-driver.ts'
import { firstTerms, levelAfter } from './terms.ts'

export interface VisitSetup {
  readonly transport: Transport
  readonly networkOrigin: string | undefined
  readonly name: string
  /** With none, this player makes a room. */
  readonly code: string | undefined
  /** Ends this visit, and begins another. */
  visit(code: string | undefined): void
}

export interface Visit {
  /** The room's code, for as long as the player is in it. */
  readonly code: string | undefined
  leave(): void
}

type Stage = 'connecting' | 'lobby' | 'deserted' | Failure

function reloadInto(code: string | undefined): void {
  if (code)
    history.replaceState(history.state, '', location.href.split('#')[0] + ROOM_PREFIX + code)
  location.reload()
}

/** The screen for any stage but the lobby. */
function noticeOf({ menus }: App, setup: VisitSetup, stage: Exclude<Stage, 'lobby'>): HTMLElement {
  const back: Way = ['Back', menus.back]
  const actions = {
    'Try again': () => setup.visit(setup.code),
    'New room': () => setup.visit(undefined),
    Reload: () => reloadInto(setup.code),
  }
  if (stage === 'connecting')
    return waitScreen(setup.code === undefined ? 'Making a room' : 'Joining', menus.back)
  const { heading, text, ways } = FAILURE_WORDS[stage]
  return messageScreen(heading, text, [...ways.map((way): Way => [way, actions[way]]), back])
}

export function beginVisit(app: App, setup: VisitSetup): Visit {
  const { game, menus, page } = app
  const life = new AbortController()
  let match: RoomMatch | undefined
  let failure: Failure | undefined
  /** What the room's screen shows, while it is open. */
  let shown:
    | { readonly stage: Stage; readonly screen: HTMLElement; update?: Lobby['update'] }
    | undefined
  let eager = new Set<string>()

  function stageNow(): Stage {
    if (failure) return failure
    if (room.members.length === 0) return 'connecting'
    return room.hasBegun && room.members.length < fewestPlayers(game) ? 'deserted' : 'lobby'
  }

  function build(): HTMLElement {
    const stage = stageNow()
    if (stage !== 'lobby') shown = { stage, screen: noticeOf(app, setup, stage) }
    else shown = { stage, ...createLobby(app, room, roomLink(room.code, setup.networkOrigin)) }
    return shown.screen
  }

  function openScreen(): void {
    menus.open(build, () => {
      shown = undefined
      if (room.hasBegun) room.setReady(false)
      else leave()
    })
  }

  function tellOfRematch(): void {
    for (const [seat, { address, name, isReady }] of room.members.entries())
      if (isReady && !shown && !eager.has(address) && address !== room.address)
        page.toast(`${name || seatName(app.shell, seat)} wants a rematch.`)
    eager = new Set(room.members.filter(({ isReady }) => isReady).map(({ address }) => address))
  }

  function onChange(): void {
    tellOfRematch()
    if (shown?.stage === stageNow()) shown.update?.()
    else if (shown?.screen.isConnected) {
      menus.refresh()
      // The focus was on Back, and its place in the new screen means nothing.
      page.overlay.querySelector<HTMLElement>('.is-main')?.focus({ preventScroll: true })
    }
  }

  function onFailure(reason: Failure): void {
    failure = reason
    if (!match) leave()
    onChange()
  }

  function rematch(): void {
    if (app.phase !== 'results') return
    if (match) room.setTerms?.({ ...room.terms, level: levelAfter(app, match.driver) })
    openScreen()
    room.setReady(true)
  }

  function onStart(start: Start): void {
    match?.leave()
    try {
      match = playMatch(app, room, start, rematch)
    } catch {
      leave()
      onFailure('rules')
      return
    }
    const seat = start.members.findIndex(({ address }) => address === room.address)
    page.toast(`You are ${seatName(app.shell, seat)}.`)
  }

  /** Any way from the match to another run, or to the title, is a way out of the room. */
  function watchSession(): void {
    const { driver } = app.session.watched?.from ?? app.session
    if (match && driver !== match.driver) leave()
  }

  function leave(): void {
    match?.leave()
    app.everyFrame.delete(watchSession)
    life.abort()
  }

  const { signal } = life
  const roomSetup: RoomSetup = {
    ...{ game, signal, name: setup.name, transport: setup.transport },
    ...{ onChange, onStart, onFailure },
    onPacket: (from, bytes) => match?.receive(from, bytes),
  }
  const room =
    setup.code === undefined
      ? hostRoom(roomSetup, firstTerms(app))
      : joinRoom(roomSetup, setup.code)
  const onPageHide = (): void => {
    leave()
    // The browser may keep the page, and show it again.
    showTitle(app)
  }
  app.everyFrame.add(watchSession)
  app.signal.addEventListener('abort', leave, { signal })
  window.addEventListener('pagehide', onPageHide, { signal })
  openScreen()

  return {
    get code() {
      return signal.aborted ? undefined : room.code
    },
    leave,
  }
}
