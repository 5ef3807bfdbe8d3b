// Shows who is in a room. It changes in place, so that news never takes a button from under a finger.
import type { Member } from '../../online/messages.ts'
import { fewestPlayers, type Room } from '../../online/room.ts'
import type { App } from '../app.ts'
import { seatName } from '../outcome.ts'
import { button, element, icon, setText } from '../screens/dom.ts'
import { panel, row } from '../screens/panel.ts'
import { invitation } from './invitation.ts'
import { termsLine } from './terms.ts'

export interface Lobby {
  readonly screen: HTMLElement
  update(): void
}

function delayTo({ links, address }: Room, member: Member): string {
  if (member.address === address) return 'you'
  const link = links.get(member.address)
  if (!link) return 'not connected'
  return link.roundTrip === undefined ? '…' : `${Math.round(link.roundTrip * 1000)} ms`
}

function memberLine({ shell }: App, room: Room, member: Member, seat: number): HTMLElement {
  const look = shell.players?.[seat]
  const facts = [member.name && look?.name, seat === 0 && 'host', delayTo(room, member)]
  return element(
    'li',
    member.isReady ? 'is-ready' : '',
    icon(look?.icon),
    element('bdi', '', member.name || seatName(shell, seat)),
    ' ',
    element('span', 'orrery-note', facts.filter(Boolean).join(' · ')),
    ' ',
    element('strong', '', member.isReady ? 'Ready' : 'Not ready'),
  )
}

function hintFor({ game }: App, { members, isReady }: Room): string {
  const missing = fewestPlayers(game) - members.length
  if (missing > 0) return `Waiting for ${missing === 1 ? 'a friend' : `${missing} more`} to join.`
  return isReady ? 'Waiting for everyone to be ready.' : 'It starts when everyone is ready.'
}

export function createLobby(app: App, room: Room, link: string): Lobby {
  const list = element('ul', { className: 'orrery-members', ariaLabel: 'Players' })
  const hint = element('p', { className: 'orrery-note', role: 'status' })
  const ready = button('Ready', () => room.setReady(!room.isReady), 'is-main')
  const terms = termsLine(app, room)
  const leave = button(room.hasBegun ? 'Back' : 'Leave', app.menus.back)
  const screen = panel(
    'lobby',
    room.hasBegun ? 'Rematch' : 'Room',
    !room.hasBegun && invitation(app, link),
    element('div', 'orrery-menu', list, terms.element, hint, row(ready, leave)),
  )

  function update(): void {
    list.replaceChildren(...room.members.map((each, seat) => memberLine(app, room, each, seat)))
    setText(ready, room.isReady ? 'Not yet' : 'Ready')
    setText(hint, hintFor(app, room))
    terms.update()
  }

  update()
  return { screen, update }
}
