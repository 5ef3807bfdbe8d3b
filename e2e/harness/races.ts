import { createTape } from '@orrery/engine/replay'
import { fragmentOf, playUntil } from './replays.ts'
import { buttonNamed, phaseOf } from './test.ts'

/** The link to a run that a player plays in Node, for at most so many ticks. */
export function recordRun(game, setup, player, ticks) {
  const tape = createTape(game, setup)
  for (let tick = 0; tick < ticks; tick++) tape.record(player(tape.world))
  return fragmentOf(tape.toReplay())
}

/** Presses a button that starts a race, and waits while its replay is checked. */
export async function startRace(page, label = 'Race this run') {
  await buttonNamed(page, label).first().click()
  await playUntil(page, async () => (await phaseOf(page)) === 'playing')
}

export const gapOf = (page) => page.getByRole('img', { name: /^Vs ghost/ })

/** Where the ghost's first sprite is in the picture, or null if it does not show. */
export function ghostPlace(page) {
  return page.evaluate(() => {
    const group = handle.app.view.stage.container.getChildByLabel('ghost')
    const [sprite] = group.children
    return group.visible && sprite?.visible ? { x: sprite.x, y: sprite.y } : null
  })
}
