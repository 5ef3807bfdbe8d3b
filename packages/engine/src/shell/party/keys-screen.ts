import { HALVES, type Half, labelOf, ownActions, usedDirections } from '../../input/controls.ts'
import type { App } from '../app.ts'
import { keysOf } from '../control-words.ts'
import { button, element } from '../screens/dom.ts'
import { panel, row } from '../screens/panel.ts'
import { keyButton } from '../screens/settings.ts'
import { bindingsOfHalf, rebindHalf, resetHalves } from './halves.ts'
import { dress, nameTag } from './marks.ts'
import { HALF_NAMES } from './seat-words.ts'
import { playerWithHalf } from './seats.ts'

function keysOfHalf(app: App, half: Half): HTMLElement {
  const { game, controls } = app
  const bindings = bindingsOfHalf(app, half)
  const buttons = [...usedDirections(game, controls), ...ownActions(game)].map((action) =>
    keyButton({
      name: labelOf(action, controls, app.hub.turned),
      keys: keysOf(app, bindings, action),
      rebind(code) {
        if (code.startsWith('Mouse'))
          app.page.toast('Press a key. The mouse is not part of a half.')
        else rebindHalf(app, half, action.name, code)
      },
    }),
  )
  const player = playerWithHalf(app.seats, half)
  const group = element(
    'div',
    { className: 'orrery-seat is-taken', role: 'group', ariaLabel: HALF_NAMES[half] },
    element('div', 'orrery-tag', player >= 0 && nameTag(app, player), HALF_NAMES[half]),
    row(buttons),
  )
  return player < 0 ? group : dress(app, player, group)
}

/** Opens the screen on which each half of the keyboard is rebound. */
export function openKeys(app: App): void {
  app.menus.open(() =>
    panel(
      'halves',
      'Keys for two',
      element(
        'div',
        'orrery-seats',
        HALVES.map((half) => keysOfHalf(app, half)),
      ),
      row(
        button('Back', app.menus.back),
        button('Reset keys', () => resetHalves(app), 'is-small'),
      ),
    ),
  )
}
