import type { Half } from '../../input/controls.ts'
import { labelOf, ownActions, usedDirections } from '../../input/controls.ts'
import { keysOf } from '../control-words.ts'
import { button, element } from '../screens/dom.ts'
import { panel, row } from '../screens/panel.ts'
import { keyButton } from '../screens/settings.ts'
import { bindingsOfHalf, HALVES, rebindHalf, resetHalves } from './halves.ts'
import { dress, nameTag } from './marks.ts'
import { HALF_NAMES } from './seat-words.ts'
import { playerWithHalf, type Table } from './seats.ts'

function keysOfHalf(table: Table, half: Half): HTMLElement {
  const { app } = table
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
  const player = playerWithHalf(table.seats, half)
  const group = element(
    'div',
    { className: 'orrery-seat is-taken', role: 'group', ariaLabel: HALF_NAMES[half] },
    element('div', 'orrery-tag', player >= 0 && nameTag(table, player), HALF_NAMES[half]),
    row(buttons),
  )
  return player < 0 ? group : dress(table, player, group)
}

/** Opens the screen on which each half of the keyboard is rebound. */
export function openKeys(table: Table): void {
  const { app } = table
  app.menus.open(() =>
    panel(
      'halves',
      'Keys for two',
      element(
        'div',
        'orrery-seats',
        HALVES.map((half) => keysOfHalf(table, half)),
      ),
      row(
        button('Back', app.menus.back),
        button('Reset keys', () => resetHalves(app), 'is-small'),
      ),
    ),
  )
}
