import { pixelsOf, startFixture } from '../harness/fixture.ts'
import { GAMES } from '../harness/site.ts'
import {
  test as base,
  buttonNamed,
  drawSeldom,
  expect,
  frames,
  openGame,
  phaseOf,
  wait,
} from '../harness/test.ts'

/** The picture alone, at every other pixel. */
async function pictureOf(page) {
  await page.evaluate(() => Object.assign(handle.app.page.overlay.style, { opacity: 0 }))
  await frames(page)
  const at = await pixelsOf(page.locator('canvas'))
  const colors = []
  for (let y = 0; y < at.height; y += 2) for (let x = 0; x < at.width; x += 2) colors.push(at(x, y))
  return colors
}

/** How many pixels are clearly of another colour. */
const changed = (before, after) =>
  before.filter((color, i) => color.some((part, j) => Math.abs(part - after[i][j]) > 40)).length

const expectPicture = (page, wanted) =>
  expect.poll(async () => changed(wanted, await pictureOf(page)), { timeout: 60_000 }).toBe(0)

function withoutWebGL() {
  window.WebGLRenderingContext = undefined
}

/** A browser of its own, whose 2D canvases are on the GPU as they are on a real device. */
const accelerated = base.extend({
  context: async ({ playwright, launchOptions, viewport }, use) => {
    const args = ['--use-angle=swiftshader', '--ignore-gpu-blocklist', '--enable-gpu-rasterization']
    const browser = await playwright.chromium.launch({ ...launchOptions, args })
    await use(await browser.newContext({ viewport }))
    await browser.close()
  },
})

base.use({ viewport: { width: 640, height: 360 } })

for (const kind of ['WebGL', 'a plain canvas']) {
  accelerated(
    `on ${kind}, a crash of the GPU pauses, and the whole picture returns`,
    async ({ page, context }) => {
      if (kind !== 'WebGL') await page.addInitScript(withoutWebGL)
      await startFixture(page)
      const bare = await pictureOf(page)
      await page.evaluate(() => {
        handle.app.view.stage.effects.text({ x: 200, y: 200 }, 'Text', { size: 80, seconds: 1 })
        orrery.burst(
          handle.world,
          { x: 800, y: 400 },
          { style: 'dot', speed: 0, size: 60, life: 9 },
        )
      })
      await frames(page, 2, 10)
      await page.keyboard.press('Escape')
      await expect.poll(() => phaseOf(page)).toBe('paused')
      const before = await pictureOf(page)
      expect(changed(bare, before)).toBeGreaterThan(100)

      await page.evaluate(() => {
        // Time stands still, so the only change to the picture is the crash's.
        handle.resume()
        handle.app.session.speed = 0
      })
      await (await context.browser().newBrowserCDPSession()).send('Browser.crashGpuProcess')
      await expect.poll(() => phaseOf(page)).toBe('paused')
      await expectPicture(page, before)
    },
  )
}

/** The games' art takes too long on an emulated GPU, so for them this does what a reset does. */
function offerReset() {
  const flat = new Set()
  const { getContext } = HTMLCanvasElement.prototype
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest)
    if (kind === '2d') flat.add(context)
    return context
  }
  window.loseGpu = async () => {
    const { canvas } = handle.app.view
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    const next = (type) => new Promise((done) => canvas.addEventListener(type, done))
    const emptied = [...flat]
    for (const context of emptied) context.reset()
    control.loseContext()
    await next('webglcontextlost')
    window.restoreWebGL = () =>
      Promise.all([next('webglcontextrestored'), control.restoreContext()])
    window.restoreCanvases = () => {
      for (const context of emptied) {
        context.reset()
        context.canvas.dispatchEvent(new Event('contextrestored'))
      }
    }
  }
}

for (const { id, title } of GAMES) {
  base(`${title} is whole after a reset, even if its canvases return last`, async ({ page }) => {
    await page.addInitScript(offerReset)
    await openGame(page, id)
    await page.getByRole('button', { name: /^(Play|Start)$/ }).click()
    await drawSeldom(page)
    await wait(page, 3)
    await drawSeldom(page, 1)
    await page.keyboard.press('Escape')
    await expect.poll(() => phaseOf(page)).toBe('paused')
    const before = await pictureOf(page)
    await page.evaluate(() => loseGpu())
    await page.evaluate(() => restoreWebGL())
    expect(changed(before, await pictureOf(page))).toBeGreaterThan(100)
    await page.evaluate(() => restoreCanvases())
    await expectPicture(page, before)
  })
}

base('a picture that never returns is explained', async ({ page }) => {
  await page.addInitScript(offerReset)
  await startFixture(page)
  await page.evaluate(() => loseGpu())
  await expect(buttonNamed(page, 'Resume')).toBeVisible()
  await page.clock.fastForward(10_000)
  await expect(page.getByText('The browser has stopped drawing.')).toBeVisible()
})
