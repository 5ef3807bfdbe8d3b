import { HALVES } from '../../input/controls.ts'
import type { App } from '../app.ts'
import { keysOf } from '../control-words.ts'
import { nameOf } from '../outcome.ts'
import { button, element } from '../screens/dom.ts'
import { panel, row, type Way } from '../screens/panel.ts'
import { bindingsOfHalf } from './halves.ts'
import { openKeys } from './keys-screen.ts'
import { dress, nameTag } from './marks.ts'
import { deviceName, howToPlay } from './seat-words.ts'
import { hasMouse, playerWithHalf, type Seat } from './seats.ts'

export interface SeatProps {
  readonly seat: Seat | undefined
  /** The ways to fill it by a button, while it is empty. */
  readonly offers: readonly Way[]
  /** Takes the mouse or gives it up, if this seat can. */
  readonly mouse: (() => void) | undefined
  leave(): void
}

export interface JoiningProps {
  readonly seats: readonly SeatProps[]
  readonly isReady: boolean
  readonly levels: (() => void) | undefined
  start(): void
}

function seatCard(
  app: App,
  { seat, offers, mouse, leave }: SeatProps,
  player: number,
): HTMLElement {
  const small = ([label, go]: Way): HTMLElement => button(label, go, 'is-small')
  const toggle =
    mouse && Object.assign(small(['Mouse', mouse]), { ariaPressed: String(hasMouse(seat)) })
  const card = element(
    'div',
    {
      className: seat ? 'orrery-seat is-taken' : 'orrery-seat',
      role: 'group',
      ariaLabel: nameOf(app, player),
    },
    element('div', 'orrery-tag', nameTag(app, player)),
    element('p', '', seat ? deviceName(seat) : 'Free'),
    element(
      'p',
      'orrery-note',
      seat && howToPlay(app, seat).map((line) => element('span', '', line)),
    ),
    row(seat ? [toggle, small(['Leave', leave])] : offers.map(small)),
  )
  return dress(app, player, card)
}

/** How to take a seat with what is still free. */
function invitation(app: App): string {
  const { seats } = app
  const [left] = app.game.actions
  const keys = HALVES.filter((half) => playerWithHalf(seats, half) < 0).map(
    (half) => `${keysOf(app, bindingsOfHalf(app, half), left)[0] ?? 'a key'} for the ${half} keys`,
  )
  if (app.device === 'touch') return 'Tap Touch, or press a button on a pad.'
  return `Press ${[...keys, 'a button on a pad'].join(', or ')}.`
}

export function joiningScreen(app: App, props: JoiningProps): HTMLElement {
  const main = Object.assign(button('Start', props.start, 'is-main'), {
    ariaDisabled: String(!props.isReady),
  })
  return panel(
    'joining',
    'Who is playing?',
    element(
      'p',
      '',
      props.seats.every(({ seat }) => seat) ? 'Every seat is taken.' : invitation(app),
    ),
    element(
      'div',
      'orrery-seats',
      props.seats.map((each, player) => seatCard(app, each, player)),
    ),
    row(
      main,
      props.levels && button('Levels', props.levels, 'is-small'),
      app.device !== 'touch' && button('Keys', () => openKeys(app), 'is-small'),
      button('Back', app.menus.back, 'is-small'),
    ),
  )
}
