import { openFixture, startFixture } from '../harness/fixture.ts'
import {
  buttonNamed,
  expect,
  expectPhase,
  frames,
  phaseOf,
  statusOf,
  test,
  wait,
} from '../harness/test.ts'

test.use({ painted: false })

for (const hertz of [30, 60, 144, 240]) {
  test(`a ${hertz} Hz display runs 60 ticks a second, with even motion`, async ({ page }) => {
    await openFixture(page, { realTime: true })
    await page.route('**/ball.svg', (route) =>
      route.fulfill({ path: 'apps/arcade/public/icon.svg' }),
    )
    const { ticks, steps } = await page.evaluate(async (rate) => {
      let waiting = []
      window.requestAnimationFrame = (callback) => waiting.push(callback)
      const xs = []
      const ball = { sheet: 'ball', fit: 'stretch', each: (sprite) => xs.push(sprite.x) }
      const game = await mount(
        { look: { sheets: { ball: 'ball.svg' }, sprites: { ball } } },
        { levels: [{ place: [{ prefab: 'ball', x: 100, y: 270, velocity: { x: 240 } }] }] },
      )
      game.app.view.stage.renderer.render = () => {}
      game.start()
      for (let frame = 0; frame <= rate * 2; frame++) {
        const due = waiting
        waiting = []
        for (const callback of due) callback(1000 + (frame * 1000) / rate)
      }
      const settled = xs.slice((rate / 10 + 1) | 0)
      return { ticks: game.status().tick, steps: settled.slice(1).map((x, i) => x - settled[i]) }
    }, hertz)
    expect(ticks).toBe(120)
    expect(Math.min(...steps)).toBeCloseTo(240 / hertz, 4)
    expect(Math.max(...steps)).toBeCloseTo(240 / hertz, 4)
  })
}

test('a tab that comes back after 30 s is paused, and does not race to catch up', async ({
  page,
}) => {
  await startFixture(page)
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, hidden)
  const { tick } = await statusOf(page)
  await hide(true)
  await page.clock.fastForward(30_000)
  await hide(false)
  await wait(page, 1)
  expect([await phaseOf(page), (await statusOf(page)).tick]).toEqual(['paused', tick])
  await buttonNamed(page, 'Resume').click()
  await expectPhase(page, 'playing')
  await frames(page)
  expect((await statusOf(page)).tick - tick).toBeLessThanOrEqual(2)
})

test('the handle pauses, resumes and restarts', async ({ page }) => {
  await startFixture(page)
  await page.evaluate(() => handle.pause())
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible()
  await page.evaluate(() => handle.resume())
  await wait(page, 1)
  expect((await statusOf(page)).tick).toBeGreaterThan(59)
  await page.evaluate(() => handle.restart())
  expect((await statusOf(page)).tick).toBe(0)
})
