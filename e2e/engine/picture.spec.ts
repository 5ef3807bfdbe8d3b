import { arenaPixels, isRed, openFixture, pixelsOf, startFixture } from '../harness/fixture.ts'
import { laidOut } from '../harness/layout.ts'
import {
  buttonNamed,
  expect,
  expectPhase,
  frames,
  statusOf,
  test,
  wait,
  whenLoaded,
} from '../harness/test.ts'

for (const ratio of [2, 3]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 600, height: 388 } })

    test('the picture is sharp, whole and round, also after the screen turns', async ({ page }) => {
      await startFixture(page)
      for (const viewport of [
        { width: 600, height: 388 },
        { width: 300, height: 600 },
      ]) {
        await page.setViewportSize(viewport)
        await laidOut(page)
        await page.evaluate(() => handle.resume())
        // The HUD and the line for messages each take 44 px.
        const expected = Math.min(viewport.width, ((viewport.height - 88) * 16) / 9)
        await expect
          .poll(async () => (await page.locator('canvas').boundingBox()).width)
          .toBeCloseTo(expected, 0)
        await frames(page)
        expect(await page.locator('canvas').evaluate((canvas) => canvas.width)).toBe(
          Math.round(expected * ratio),
        )
        const at = await pixelsOf(page.locator('canvas'))
        const across = Array.from({ length: at.width }, (_, x) => at(x, at.height / 2)[0])
        const down = Array.from({ length: at.height }, (_, y) => at(at.width / 2, y)[0])
        const [wide, tall] = [across, down].map((line) => line.filter((red) => red > 120).length)
        expect(Math.abs(wide - tall)).toBeLessThanOrEqual(2)
        expect(across.filter((red) => red > 20 && red < 150).length).toBeLessThanOrEqual(4)
      }
    })
  })
}

test('a wrapping entity is drawn on every side that it hangs over', async ({ page }) => {
  await startFixture(
    page,
    () => void mount({}, { levels: [{ place: [{ prefab: 'ball', x: 5, y: 530 }] }] }),
  )
  const at = await arenaPixels(page)
  expect([at(10, 520), at(950, 520), at(10, 10), at(950, 4), at(480, 520)].map(isRed)).toEqual([
    true,
    true,
    true,
    true,
    false,
  ])
})

test('after a lost WebGL context the picture returns whole and the run is intact', async ({
  page,
}) => {
  await startFixture(page)
  const before = await statusOf(page)
  await page.locator('canvas').evaluate(async (canvas) => {
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    const next = (type) => new Promise((done) => canvas.addEventListener(type, done))
    control.loseContext()
    await next('webglcontextlost')
    window.bringBack = () => Promise.all([next('webglcontextrestored'), control.restoreContext()])
  })
  await wait(page, 1)
  await page.evaluate(() => bringBack())
  expect(await statusOf(page)).toEqual(before)
  await buttonNamed(page, 'Resume').click()
  await expectPhase(page, 'playing')
  await frames(page, 2)
  expect(isRed((await arenaPixels(page))(480, 270))).toBe(true)
})

test('with no WebGL it plays on a plain canvas, particles too', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest)
    }
  })
  await startFixture(page)
  await page.evaluate(() =>
    orrery.burst(
      handle.world,
      { x: 100, y: 400 },
      { color: '#ff0000', style: 'dot', speed: 0, size: 60, life: 9 },
    ),
  )
  await frames(page, 3)
  const at = await arenaPixels(page)
  expect([at(480, 270), at(100, 400), at(800, 400)].map(isRed)).toEqual([true, true, false])
})

for (const [kind, options] of [
  ['picture', { look: { sheets: { ball: 'gone.svg' } } }],
  ['sound', { sound: { cues: [{ type: 'touch', src: 'gone.wav' }] } }],
]) {
  test(`a missing ${kind} is named on the screen`, async ({ page, problems }) => {
    await openFixture(page)
    expect(
      await page.evaluate((given) => mount(given).catch((error) => error.message), options),
    ).toContain('gone.')
    await expect(page.getByRole('alert')).toHaveText(
      new RegExp(`The ${kind} gone.* could not be loaded`),
    )
    expect(problems.splice(0).join()).toContain('404')
  })
}

test('a progress bar shows while pictures load', async ({ page }) => {
  await openFixture(page)
  const held = []
  await page.route('**/slow.svg', (route) => held.push(route))
  await page.evaluate(() => void mount({ look: { sheets: { slow: 'slow.svg' } } }))
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible()
  await expect.poll(() => held.length).toBe(1)
  await held[0].fulfill({ path: 'apps/arcade/public/icon.svg' })
  await expect(buttonNamed(page, 'Play')).toBeVisible()
})

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`a shake follows the system's motion setting: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion })
    await startFixture(page)
    await page.evaluate(() => handle.app.view.stage.effects.shake(30))
    await frames(page)
    const moved = await page.evaluate(() =>
      Math.hypot(handle.app.view.stage.container.x, handle.app.view.stage.container.y),
    )
    expect(moved > 0).toBe(reducedMotion !== 'reduce')
  })
}

for (const name of ['slingshot', 'breakout', 'asteroids', 'platformer']) {
  test(`the ${name} example plays`, async ({ page }) => {
    await openFixture(page)
    await page.evaluate(
      (folder) => examples[`../../packages/engine/examples/${folder}/main.ts`]().then(() => {}),
      name,
    )
    await whenLoaded(page)
    await page.keyboard.press('Enter')
    await expectPhase(page, 'playing')
    await page.keyboard.down('ArrowRight')
    await frames(page)
    const before = await page.screenshot()
    await wait(page, 1.8)
    expect((await statusOf(page)).tick).toBeGreaterThan(100)
    expect((await page.screenshot({ path: `.reports/examples/${name}.png` })).equals(before)).toBe(
      false,
    )
    const scrolled = await page.evaluate(() => handle.app.view.stage.camera.scroll?.x ?? 0)
    expect(scrolled > 0).toBe(name === 'platformer')
  })
}
