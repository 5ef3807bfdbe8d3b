// Two players at one touch screen have a side of it each.

import type { InputHub } from '../../input/hub.ts'
import { createTouchControls } from '../../input/touch.ts'
import type { App } from '../app.ts'
import { element } from '../screens/dom.ts'
import { dress } from './marks.ts'

/** Lays out the on-screen controls of two players, until the signal aborts. A lone one has the usual ones. */
export function shareTouchScreen(
  app: App,
  hubOf: (player: number) => InputHub,
  signal: AbortSignal,
): void {
  const { seats } = app
  const touching = seats.flatMap((seat, player) => (seat?.kind === 'touch' ? [player] : []))
  if (touching.length < 2) return
  const sides = touching.map((player, i) => {
    const own = createTouchControls({ ...app, hub: hubOf(player), signal })
    const className = `orrery-thumb orrery-thumb-${i === 0 ? 'left' : 'right'} is-shared`
    const controls = own.flatMap((side) => Array.from(side.children))
    return dress(app, player, element('div', { className, ariaHidden: 'true' }, controls))
  })
  app.page.room.after(...sides)
  signal.addEventListener('abort', () => {
    for (const side of sides) side.remove()
  })
}
