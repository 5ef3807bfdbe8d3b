import { createBot } from '../../apps/space-cargo-scramble/src/bot.ts'
import { game } from '../../apps/space-cargo-scramble/src/game.ts'
import { get, Position, the } from '../../packages/engine/dist/index.js'
import { toClient, touch } from '../harness/devices.ts'
import { forEachDevice, mirror, playThrough, untilResults } from '../harness/playing.ts'
import {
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
