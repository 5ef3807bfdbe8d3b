import { distance, findAll, get, lerp, Position, the, Velocity } from '@orrery/engine'
import { healthOf } from '@orrery/engine/mechanics'
import { game } from '../../apps/hawkins-wormhole/src/game.ts'
import { POWER_NAMES } from '../../apps/hawkins-wormhole/src/shell/words.ts'
import { centreOf, fingers, toClient } from '../harness/devices.ts'
import { forEachDevice, mirror, untilResults } from '../harness/playing.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  expectPhase,
  frames,
  openGame,
  PHONE,
  SIDEWAYS_PHONE,
  soon,
  test,
  wait,
} from '../harness/test.ts'

test.use({ painted: false })

async function orbOf(page) {
  const world = await mirror(page, game)
  const orb = the(world, 'orb')
  return {
    ...get(world, orb, Position),
    velocity: get(world, orb, Velocity),
    health: healthOf(world, orb),
    lines: findAll(world, 'line').length,
  }
}

const orbAfterFrame = (page) => frames(page, 1, 6).then(() => orbOf(page))

test('the cord follows a real mouse', async ({ page }) => {
  await openGame(page, game.id)
  await buttonNamed(page, 'Play').click()
  await expectPhase(page, 'playing')
  await drawSeldom(page)
  for (const goal of [
    { x: 400, y: 150 },
    { x: 800, y: 600 },
  ]) {
    const { x, y } = await toClient(page, goal)
    await page.mouse.move(x, y)
    await wait(page, 2.4)
    await soon(async () => distance(await orbAfterFrame(page), goal)).toBeLessThan(8)
  }
})

test('a mouse on its way to Pause drops the cord, and the orb is unhurt', async ({ page }) => {
  await openGame(page, game.id)
  await buttonNamed(page, 'Play').click()
  await expectPhase(page, 'playing')
  await drawSeldom(page)
  const from = await toClient(page, { x: 640, y: 360 })
  const to = await centreOf(buttonNamed(page, 'Pause'))
  for (let step = 1; step <= 12; step++) {
    await page.mouse.move(lerp(from.x, to.x, step / 12), lerp(from.y, to.y, step / 12))
    await frames(page, 1, 4)
  }
  await wait(page, 2)
  const { health, y } = await orbOf(page)
  expect([health, y > 100]).toEqual([100, true])
  await page.mouse.click(to.x, to.y)
  await expectPhase(page, 'paused')
})

for (const [name, phone] of Object.entries({ upright: PHONE, sideways: SIDEWAYS_PHONE })) {
  test.describe(`on a phone held ${name}`, () => {
    test.use(phone)

    test('the field fills the screen, and a line drawn by a finger bounces the orb', async ({
      page,
    }) => {
      await openGame(page, game.id)
      await buttonNamed(page, 'Lines').tap()
      await expect(buttonNamed(page, 'Lines')).toHaveAttribute('aria-pressed', 'true')
      await buttonNamed(page, 'Play').tap()
      await expectPhase(page, 'playing')
      await drawSeldom(page)
      await frames(page, 2)
      const { width, height } = await page.locator('canvas').boundingBox()
      // On its side, the phone keeps a line of 36 px for hints.
      expect([Math.round(Math.min(width, height)), height > width]).toEqual([
        name === 'upright' ? 390 : 354,
        name === 'upright',
      ])

      const { x, y, velocity } = await orbOf(page)
      const heading = Math.atan2(velocity.y, velocity.x)
      const hand = await fingers(page)
      for (const aside of [-120, -60, 0, 60, 120]) {
        const point = {
          x: x + 130 * Math.cos(heading) - aside * Math.sin(heading),
          y: y + 130 * Math.sin(heading) + aside * Math.cos(heading),
        }
        await hand.put(0, await toClient(page, point))
        await frames(page, 2)
      }
      await hand.lift(0)
      await wait(page, 1.2)
      const after = await orbOf(page)
      expect(after.lines).toBeGreaterThanOrEqual(3)
      expect(
        after.velocity.x * Math.cos(heading) + after.velocity.y * Math.sin(heading),
      ).toBeLessThan(-150)
    })
  })
}

forEachDevice('the orb is steered into the edge until it is lost', async (page, connect, name) => {
  await openGame(page, game.id)
  const device = await connect(page, game)
  await device.choose('Play')
  await expectPhase(page, 'playing')
  await drawSeldom(page)
  await device.send(
    name === 'touch' ? { pointer: { x: 1, y: 300, down: true } } : { held: ['left'] },
  )
  await wait(page, 2)
  await soon(async () => (await orbAfterFrame(page)).x).toBeLessThan(100)
  await device.send({})
  await untilResults(page)
  await device.choose('Try again')
  await expectPhase(page, 'playing')
  expect((await orbOf(page)).x).toBeCloseTo(640, -1)
})

test('the help explains every power and obstacle, and the opening hints follow one another', async ({
  page,
}) => {
  await openGame(page, game.id)
  await drawSeldom(page)
  await buttonNamed(page, 'Help').click()
  const powers = Object.values(POWER_NAMES).map((name) => `${name}: `)
  for (const words of [...powers, 'An attractor pulls', 'Containers bounce'])
    await expect(page.getByRole('dialog', { name: 'How to play' })).toContainText(words)
  await page.setViewportSize({ width: 800, height: 360 })
  await expect(page.getByText('Magnet: ')).not.toBeInViewport()
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key)
  await expect(page.getByText('Magnet: ')).toBeInViewport()
  for (const name of ['Back', 'Play']) await buttonNamed(page, name).click()
  await expectPhase(page, 'playing')
  await page.mouse.move(400, 190)
  for (const [seconds, words] of [
    [4, 'the orb follows'],
    [1.4, 'Gather the apples'],
    [3, 'Gather the apples'],
  ]) {
    await wait(page, seconds)
    await expect(page.locator('.orrery-banner')).toContainText(words)
  }
})

test('on a desktop the first hint has room in its bar, on one line or on two', async ({ page }) => {
  const banner = page.locator('.orrery-banner')
  const measure = (bar) => {
    const text = new Range()
    text.selectNodeContents(bar)
    const spare = bar.offsetHeight - text.getBoundingClientRect().height
    return { lines: text.getClientRects().length, hasRoom: spare >= 6 }
  }
  await page.setViewportSize({ width: 1120, height: 630 })
  await openGame(page, game.id)
  await drawSeldom(page)
  for (const [mode, lines] of Object.entries({ cord: 1, lines: 2 })) {
    await page.evaluate((options) => handle.start({ options }), { mode })
    await frames(page, 2)
    await soon(() => banner.evaluate(measure)).toEqual({ lines, hasRoom: true })
  }
})
