import { createBot } from '../../apps/croc-saves-marshland/src/bot.ts'
import { game } from '../../apps/croc-saves-marshland/src/game.ts'
import { get, Position, the } from '../../packages/engine/dist/index.js'
import { isDashing } from '../../packages/engine/dist/mechanics.js'
import { keyboard } from '../harness/devices.ts'
import { forEachDevice, mirror, playThrough, untilResults } from '../harness/playing.ts'
import {
  buttonNamed,
  expect,
  expectAccessible,
  frames,
  openGame,
  phaseOf,
  statusOf,
  test,
  wait,
  whenLoaded,
} from '../harness/test.ts'

async function crocAt(page) {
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
    await wait(page, 0.4)
    const moved = await crocAt(page)
    expect([moved.x > 530, moved.y < 220]).toEqual([true, true])
    await device.send({ held: ['right', 'up'], pressed: ['lunge'] })
    await frames(page, 2, 2)
    expect((await crocAt(page)).lunging).toBe(true)
    await device.send({})
    await device.pause()
    expect(await phaseOf(page)).toBe('paused')
    await device.choose('Resume')
    await untilResults(page)
    await expect(page.getByRole('heading', { name: 'A marshmallow was caught!' })).toBeVisible()
    await device.choose('Try again')
    expect(await statusOf(page)).toMatchObject({ outcome: 'playing', score: 0 })
  },
)

test('Croc is won with real keys, and the badge survives a reload', async ({ page }) => {
  await openGame(page, game.id)
  const device = keyboard(page, game)
  await device.choose('Play')
  await playThrough(page, game, device, createBot(1))
  await untilResults(page)
  expect(await statusOf(page)).toMatchObject({ outcome: 'won', tick: 3600 })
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
  await page.reload()
  await whenLoaded(page)
  await buttonNamed(page, 'Play').click()
  for (const [key, lunging] of [
    ['Space', false],
    ['KeyJ', true],
  ]) {
    await page.keyboard.press(key)
    await frames(page, 3)
    expect((await crocAt(page)).lunging).toBe(lunging)
  }
})
