import { findAll, get, Position } from '@orrery/engine'
import { verifyReplay } from '@orrery/engine/replay'
import { game } from '../../packages/engine/examples/air-hockey/game.ts'
import { openFixture } from '../harness/fixture.ts'
import { mirror, untilResults } from '../harness/playing.ts'
import { gamepads, keyboardHalf, playTogether, replayOf, seatAndStart } from '../harness/seats.ts'
import {
  drawSeldom,
  expect,
  frames,
  soon,
  test,
  unplugSpeakers,
  whenLoaded,
} from '../harness/test.ts'

test.use({ painted: false })

async function openAirHockey(page) {
  await unplugSpeakers(page)
  await openFixture(page)
  await page.evaluate(() =>
    examples['../../packages/engine/examples/air-hockey/main.ts']().then(() => {}),
  )
  await whenLoaded(page)
}

/** Whether each mallet has left its place, after another frame. */
async function haveMoved(page) {
  await frames(page, 1, 4)
  const world = await mirror(page, game)
  const places = findAll(world, 'mallet').map((each) => get(world, each, Position))
  return places.map(({ x, y }, player) => ({ x: x !== [140, 820][player], y: y !== 270 }))
}

const [STILL, ACROSS, ALONG] = [
  { x: false, y: false },
  { x: false, y: true },
  { x: true, y: false },
]

const DEVICES = {
  'one keyboard': [0, (page) => [keyboardHalf(page, 'left'), keyboardHalf(page, 'right')]],
  'two pads': [1, (page) => gamepads(page, game)],
}

for (const [name, [winner, connect]] of Object.entries(DEVICES)) {
  test(`two finish air hockey on ${name}, each moving only their own mallet`, async ({ page }) => {
    await openAirHockey(page)
    await drawSeldom(page)
    const players = await connect(page)
    await seatAndStart(page, players)

    const standAside = () => ({ axes: { y: -1 } })
    const charge = () => ({ axes: { x: winner === 0 ? 1 : -1 } })
    await players[1 - winner].send(standAside())
    await soon(() => haveMoved(page)).toEqual([ACROSS, ACROSS].with(winner, STILL))
    await players[winner].send(charge())
    await soon(() => haveMoved(page)).toEqual([ACROSS, ACROSS].with(winner, ALONG))

    await playTogether(page, game, players, [standAside, standAside].with(winner, charge), {
      ticks: 12,
    })
    await untilResults(page)
    await expect(page.getByRole('heading')).toHaveText(`Player ${winner + 1} wins!`)
    await expect(page.getByRole('listitem')).toHaveText([
      new RegExp(`Player ${winner + 1} Won 3`),
      new RegExp(`Player ${2 - winner} Lost 0`),
    ])
    await expect(page.getByRole('dialog')).not.toContainText(/best|record/i)
    expect(verifyReplay(game, await replayOf(page))).toMatchObject({ ok: true })
  })
}
