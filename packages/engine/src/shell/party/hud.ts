// Gathers each player's own readings under their name.

import { runOf } from '../../game/run.ts'
import type { App } from '../app.ts'
import { createGauge, type Gauge } from '../hud.ts'
import { nameOf } from '../outcome.ts'
import { element } from '../screens/dom.ts'
import type { HudItem } from '../shell.ts'
import { dress, nameTag } from './marks.ts'

function createPlayerGauge(app: App, items: readonly HudItem[], player: number): Gauge {
  const name = nameOf(app, player)
  const gauges = items.map(createGauge)
  const group = element(
    'div',
    { className: 'orrery-player', role: 'group', ariaLabel: name },
    element('span', { className: 'orrery-tag', ariaHidden: 'true' }, nameTag(app, player)),
    gauges.map((gauge) => gauge.element),
  )
  return {
    item: { label: name, announce: true },
    element: dress(app, player, group),
    update(world) {
      const isOut = !runOf(world).players.includes(player)
      group.classList.toggle('is-out', isOut)
      const readings = gauges.map((gauge) => gauge.update(world, player))
      const told = isOut ? ['is out'] : readings.filter((each, i) => each && items[i].announce)
      return told.length > 0 ? `${name} ${told.join(', ')}` : undefined
    },
  }
}

/** Returns a function that lays the HUD out for the run on the screen, and gives the gauges that then show. */
export function createHudArranger(app: App): (gauges: readonly Gauge[]) => readonly Gauge[] {
  const isOwn = ({ item: { perPlayer, unlessShared = '' } }: Gauge): boolean =>
    Boolean(perPlayer) && !app.game.players.share.includes(unlessShared)
  let count = 1
  let names: readonly string[] | undefined
  let added: Gauge[] = []
  let shown: readonly Gauge[] | undefined

  function arrange(gauges: readonly Gauge[]): readonly Gauge[] {
    const own = gauges.filter(isOwn)
    for (const gauge of added) gauge.element.remove()
    app.page.root.dataset.players = String(count)
    if (count === 1 || own.length === 0) return gauges
    for (const gauge of own) gauge.element.hidden = true
    const items = own.map(({ item }) => item)
    added = Array.from({ length: count }, (_, player) => createPlayerGauge(app, items, player))
    const elements = added.map((gauge) => gauge.element)
    const onTheRight = elements.splice(Math.ceil(count / 2))
    app.page.table.querySelector('.orrery-top-left')?.prepend(...elements)
    app.page.table.querySelector('.orrery-top-right')?.append(...onTheRight)
    return [...added, ...gauges.filter((gauge) => !isOwn(gauge))]
  }

  return (gauges) => {
    const { players } = app.session.tape.setup
    const typed = app.session.driver.online?.names
    if (!shown || players !== count || typed !== names) {
      names = typed
      count = players
      shown = arrange(gauges)
    }
    return shown
  }
}
