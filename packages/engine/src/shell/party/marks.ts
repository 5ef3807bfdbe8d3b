// What tells players apart: a numbered shape and a name, as well as a colour.

import type { App } from '../app.ts'
import { nameOf } from '../outcome.ts'
import { type Child, element, icon } from '../screens/dom.ts'

const COLORS = ['#5cc8ff', '#ff9466', '#8fe388', '#dba6ff']

/** Gives an element a player's colour and shape, for the marks inside it. */
export function dress<Made extends HTMLElement>(app: App, player: number, made: Made): Made {
  made.dataset.player = String(player)
  made.style.setProperty('--player', app.shell.players?.[player]?.color ?? COLORS[player])
  return made
}

export function markOf(player: number): HTMLElement {
  return element('span', { className: 'orrery-mark', ariaHidden: 'true' }, player + 1)
}

/** A player's mark, picture and name. */
export function nameTag(app: App, player: number): Child {
  return [
    markOf(player),
    icon(app.shell.players?.[player]?.icon),
    element('strong', { className: 'orrery-name', dir: 'auto' }, nameOf(app, player)),
  ]
}
