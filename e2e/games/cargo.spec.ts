import { createWorld, findAll, get, ownerOf, Position, the } from '@orrery/engine'
import { verifyReplay } from '@orrery/engine/replay'
import { createBot } from '../../apps/space-cargo-scramble/src/bot.ts'
import { game } from '../../apps/space-cargo-scramble/src/game.ts'
import { toClient, touch } from '../harness/devices.ts'
import { forEachDevice, mirror, playThrough, untilResults } from '../harness/playing.ts'
import { gamepads, keyboardHalf, playTogether, replayOf, seatAndStart } from '../harness/seats.ts'
import {
  drawSeldom,
  expect,
  expectStatus,
  frames,
  openGame,
  PHONE,
  soon,
  test,
  wait,
  whenLoaded,
} from '../harness/test.ts'

test.use({ painted: false })

async function shipLater(page) {
  await wait(page, 0.4)
  const world = await mirror(page, game)
  return get(world, the(world, 'ship'), Position)
}

forEachDevice(
  'winning level 1 leads to level 2, which is still unlocked after a reload',
  async (page, connect) => {
    await openGame(page, game.id)
    const device = await connect(page, game)
    await device.choose('Play')
    await playThrough(page, game, device, createBot(1), { ticks: 6 })
    await untilResults(page)
    await expect(page.getByRole('img', { name: /of 3 stars/ })).toBeVisible()
    await device.choose('Next level')
    await expectStatus(page, { level: 1, outcome: 'playing' })

    await device.send({ pressed: ['dashRight'] })
    await soon(async () => (await shipLater(page)).x).toBeCloseTo(96 + 172.5)
    await device.send({})
    await untilResults(page)
    await expect(page.getByRole('dialog')).toContainText('wore your shield through')

    await page.reload()
    await whenLoaded(page)
    await frames(page)
    await (await connect(page, game)).choose('Levels')
    await expect(page.getByRole('button', { name: /^1 First haul [123] of 3 stars/ })).toBeEnabled()
    await expect(page.getByRole('button', { name: /^2 Bulkheads/ })).toBeEnabled()
    await expect(page.getByRole('button', { name: /^3 Locked/ })).toBeDisabled()
  },
)

test.describe('on an upright phone', () => {
  test.use(PHONE)

  test('the dashes are named for the way that they go on the screen', async ({ page }) => {
    await openGame(page, game.id)
    await expect(page.getByText(/Dash up: .* Dash down: /)).toBeVisible()
    await (await touch(page, game)).choose('Play')
    const before = await toClient(page, await shipLater(page))
    await page.getByText('Dash down').tap()
    await soon(async () => (await toClient(page, await shipLater(page))).y).toBeGreaterThan(
      before.y + 80,
    )
  })
})

const PAIRS = {
  'one keyboard': (page) => [
    keyboardHalf(page, 'left', { dashLeft: 'KeyQ', dashRight: 'KeyE' }),
    keyboardHalf(page, 'right', { dashLeft: 'KeyO', dashRight: 'KeyP' }),
  ],
  'two pads': (page) => gamepads(page, game),
}

/** Which way each ship has gone from its start on the first level, after another frame. */
async function waysGone(page) {
  await frames(page, 1, 4)
  const world = await mirror(page, game)
  return findAll(world, 'ship').map((ship, player) => {
    const { x, y } = get(world, ship, Position)
    return [x - 160, y - [256, 336][player]].map((gone) => Math.sign(Math.round(gone))).join()
  })
}

for (const [name, connect] of Object.entries(PAIRS)) {
  test(`two win a level on ${name}, each flying only their own ship`, async ({ page }) => {
    await openGame(page, game.id)
    await drawSeldom(page)
    const players = await connect(page)
    await seatAndStart(page, players)

    await players[1].send({ pressed: ['dashRight'] })
    await soon(() => waysGone(page)).toEqual(['0,0', '1,0'])
    await players[1].send({})
    await players[0].send({ axes: { y: -1 } })
    await soon(() => waysGone(page)).toEqual(['0,-1', '1,0'])

    await playTogether(page, game, players, [createBot(1, 0), createBot(1, 1)], { ticks: 12 })
    await untilResults(page)
    await expect(page.getByRole('dialog', { name: 'Cargo delivered!' })).toContainText(
      /\d+% of Blue's shield and \d+% of Gold's shield left/,
    )
    expect(verifyReplay(game, await replayOf(page))).toMatchObject({ ok: true })
  })
}

test('a lost pilot has an air gauge and a call for help, until both are lost', async ({ page }) => {
  await openGame(page, game.id)
  await drawSeldom(page)
  const players = PAIRS['one keyboard'](page)
  await seatAndStart(page, players)
  const isAdrift = (world) => findAll(world, 'lifeboat').length > 0
  const idle = () => ({})
  const toTheCorner = () => ({ held: ['left', 'up'] })
  await playTogether(page, game, players, [toTheCorner, idle], { ticks: 12, until: isAdrift })
  const world = await mirror(page, game, createWorld(game, { players: 2 }))
  const names = ['Blue', 'Gold']
  const [lost, other] = ownerOf(world, the(world, 'lifeboat')) === 0 ? names : names.toReversed()
  await expect(page.getByText(`${other}, fly to ${lost}'s lifeboat!`).first()).toBeVisible()
  const gauges = (name) => page.getByRole('group', { name }).getByRole('img', { name: /%/ })
  await expect(gauges(lost)).toHaveAccessibleName(/^Air/)
  await expect(gauges(other).first()).toHaveAccessibleName(/^Shield/)
  await untilResults(page)
  await expect(page.getByRole('heading')).toHaveText('Both pilots lost')
})
