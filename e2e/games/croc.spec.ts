import { get, Position, the } from '@orrery/engine'
import { isDashing } from '@orrery/engine/mechanics'
import { createBot } from '../../apps/croc-saves-marshland/src/bot.ts'
import { game } from '../../apps/croc-saves-marshland/src/game.ts'
import { keyboard, toClient } from '../harness/devices.ts'
import { forEachDevice, mirror, playThrough, untilResults } from '../harness/playing.ts'
import {
  buttonNamed,
  expect,
  expectAccessible,
  expectPhase,
  expectStatus,
  frames,
  openGame,
  soon,
  test,
  whenLoaded,
} from '../harness/test.ts'

test.use({ painted: false })

/** Croc, a few ticks on. */
async function crocAt(page) {
  await frames(page, 1, 3)
  const world = await mirror(page, game)
  return {
    ...get(world, the(world, 'croc'), Position),
    lunging: isDashing(world, the(world, 'croc')),
  }
}

forEachDevice(
  'Croc goes from the title to a loss and a retry, answering the controls',
  async (page, connect) => {
    await openGame(page, game.id)
    const device = await connect(page, game)
    await device.choose('Play')
    await device.send({ held: ['right', 'up'] })
    const start = await toClient(page, { x: 480, y: 270 })
    await soon(async () => {
      const { x, y } = await toClient(page, await crocAt(page))
      return Math.min(x - start.x, start.y - y)
    }).toBeGreaterThan(30)
    await device.send({ held: ['right', 'up'], pressed: ['lunge'] })
    await soon(() => crocAt(page)).toMatchObject({ lunging: true })
    await device.send({})
    await device.pause()
    await expectPhase(page, 'paused')
    await device.choose('Resume')
    await untilResults(page)
    await expect(page.getByRole('heading', { name: 'A marshmallow was caught!' })).toBeVisible()
    await device.choose('Try again')
    await expectStatus(page, { outcome: 'playing', score: 0 })
  },
)

test('Croc is won with real keys, and the badge survives a reload', async ({ page }) => {
  await openGame(page, game.id)
  const device = keyboard(page, game)
  await device.choose('Play')
  await playThrough(page, game, device, createBot(1))
  await untilResults(page)
  await expectStatus(page, { outcome: 'won', tick: 3600 })
  await expect(page.getByRole('dialog')).toContainText('Home sweet home')
  await expectAccessible(page)
  await page.reload()
  await whenLoaded(page)
  await expect(page.getByText(/^Best: /)).toBeVisible()
  await buttonNamed(page, 'Badges').click()
  await expect(page.locator('.is-earned').first()).toContainText('Home sweet home')
  await expect(page.locator('.is-unearned img').first()).toHaveCSS('opacity', '0.35')
})

test('a rebound key survives a reload', async ({ page }) => {
  await openGame(page, game.id)
  await buttonNamed(page, 'Settings').click()
  await buttonNamed(page, 'Lunge: Space').click()
  await page.keyboard.press('KeyJ')
  await expect(buttonNamed(page, 'Lunge: J')).toBeVisible()
  await page.reload()
  await whenLoaded(page)
  await buttonNamed(page, 'Play').click()
  await expectPhase(page, 'playing')
  for (const [key, lunging] of [
    ['Space', false],
    ['KeyJ', true],
  ]) {
    await page.keyboard.press(key)
    await soon(() => crocAt(page)).toMatchObject({ lunging })
  }
})

test('the HUD counts toward ten marshmallows, and past ten gives only the count', async ({
  page,
}) => {
  await openGame(page, game.id)
  await keyboard(page, game).choose('Play')
  for (const [home, name] of [
    [10, 'Home 10 / 10'],
    [11, 'Home 11'],
  ]) {
    await page.evaluate((count) => {
      for (const [{ name }, [tally]] of handle.world.resources)
        if (name === 'tally') tally.home = count
    }, home)
    await frames(page, 2)
    await expect(page.getByRole('img', { name, exact: true })).toBeVisible()
  }
})
