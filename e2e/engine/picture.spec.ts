import { PNG } from 'pngjs'
import { arenaPixels, isRed, openFixture, pixelsOf, startFixture } from '../harness/fixture.ts'
import { laidOut } from '../harness/layout.ts'
import { withoutWebGL } from '../harness/studio.ts'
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

// These draw with the shader that a player's browser gets.
test.use({ allTextureUnits: true })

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
  await withoutWebGL(page)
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

/** Serves `squares/2/red,blue`: squares of 10 px in these colours, row by row, two across. */
async function openWithArt(page) {
  await openFixture(page)
  await page.route('**/squares/*/*', (route) => {
    const [across, list] = route.request().url().split('/').slice(-2)
    const colors = list.split(',').map((name) => (name === 'red' ? [255, 0, 0] : [0, 0, 255]))
    const image = new PNG({ width: 10 * across, height: (10 * colors.length) / across })
    for (let i = 0; i < image.width * image.height; i++) {
      const square = Math.floor(i / image.width / 10) * across + Math.floor((i % image.width) / 10)
      image.data.set([...colors[square], 255], 4 * i)
    }
    return route.fulfill({ contentType: 'image/png', body: PNG.sync.write(image) })
  })
}

async function startMounted(page) {
  await whenLoaded(page)
  await buttonNamed(page, 'Play').click()
  await expectPhase(page, 'playing')
  await frames(page, 2)
}

test('what is only known once a look loads is refused then, by path', async ({ page }) => {
  await openWithArt(page)
  const messages = await page.evaluate(async () => {
    const src = 'squares/3/red,red,red'
    const sheets = { odd: { src, cell: [8, 10] }, even: { src, cell: [10, 10] } }
    const ball = [{ sheet: 'even', animations: { roll: { frames: [2, 3] } } }]
    const camera = () => orrery.followCamera({ target: 'bal', width: 9, height: 9 })
    const found = []
    for (const options of [
      { look: { sheets, sprites: { ball }, layers: [{ sheet: 'even', frames: [7] }] } },
      { look: { camera } },
      { look: { scenery: [() => {}] } },
      { look: { sprite: {} } },
      { sound: { song: {} } },
    ]) {
      const loading = mount(options)
      found.push(await loading.catch((error) => error.message))
      loading.destroy()
    }
    return found
  })
  expect(messages[0].split('\n  ')).toEqual([
    'The look of "fixture" has 3 faults:',
    'sheets.odd.cell: expected a cell that divides the image, which is 30 by 10, got 8 by 10',
    'layers[0].frames[0]: expected a frame of "even", from 0 to 2, got 7',
    'sprites.ball[0].animations.roll.frames[1]: expected a frame of "even", from 0 to 2, got 3',
  ])
  expect(messages[1]).toMatch(/camera\(\)\.follows: .*Did you mean "ball"/)
  expect(messages[2]).toContain('scenery[0]: expected it to return a function')
  expect(messages[3]).toContain('sprite: unknown field. Did you mean "sprites"?')
  expect(messages[4]).toContain('song: unknown field. Did you mean "songs"?')
})

test('what a look accepts shows in the picture', async ({ page }) => {
  await openWithArt(page)
  await page.evaluate(() => {
    const src = 'squares/2/blue,red'
    const blink = { frames: [0, 1], loop: false }
    const collider = { shape: 'box', width: 160, height: 80, sensor: true }
    const look = {
      background: '#000000',
      sheets: { pair: { src, cell: [10, 10] }, red: 'squares/1/red' },
      layers: [{ sheet: 'red', repeat: 'x', scale: 9.6, y: 540, anchor: { x: 1, y: 1 } }],
      sprites: {
        quick: { sheet: 'pair', scale: 5, fps: 600, state: () => 'blink', animations: { blink } },
        stacked: [
          { sheet: 'pair', frames: [0] },
          { sheet: 'pair', scale: 5, frames: [0], animations: { red: { frames: [1], fps: 0.1 } } },
        ],
        turning: { sheet: 'red', fit: 'stretch', face: 'turn' },
      },
    }
    const prefabs = {
      constructor: { collider },
      quick: {},
      stacked: {},
      turning: { collider, heading: { angle: Math.PI / 2 } },
    }
    const place = Object.keys(prefabs).map((prefab, i) => ({ prefab, x: 150 + 200 * i, y: 200 }))
    mount({ look }, { prefabs, levels: [{ place }] })
  })
  await startMounted(page)
  await page.evaluate(() =>
    handle.app.view.stage.effects.animate(orrery.the(handle.world, 'stacked'), 'red'),
  )
  await frames(page)
  const at = await arenaPixels(page)
  expect({
    plain: Math.max(...at(150, 200)) > 30,
    quick: isRed(at(350, 200)),
    stacked: isRed(at(550, 200)),
    turned: isRed(at(750, 270)),
    repeated: isRed(at(5, 500)) && isRed(at(955, 500)),
  }).toEqual({ plain: true, quick: true, stacked: true, turned: true, repeated: true })
})

for (const renderer of ['WebGL', 'a plain canvas']) {
  test(`colliders that keep growing keep few canvases, and tiles fill them, on ${renderer}`, async ({
    page,
  }) => {
    if (renderer !== 'WebGL') await withoutWebGL(page)
    await page.setViewportSize({ width: 480, height: 360 })
    await openWithArt(page)
    await page.evaluate(() => {
      const tiles = 'squares/3/red,red,red,red,blue,red,red,red,red'
      const sprites = { wall: { sheet: 'tiles', fit: 'tile' }, blast: '#ff0000' }
      const prefabs = {
        wall: { collider: { shape: 'box', width: 30, height: 30, sensor: true } },
        blast: { collider: { shape: 'box', width: 30, height: 30 } },
      }
      const place = [
        { prefab: 'wall', x: 240, y: 270 },
        { prefab: 'blast', x: 720, y: 270 },
      ]
      mount(
        { look: { background: '#000000', sheets: { tiles }, sprites } },
        { prefabs, levels: [{ place }] },
      )
    })
    await startMounted(page)
    await page.evaluate(() => {
      const create = document.createElement.bind(document)
      window.canvases = []
      document.createElement = (tag) => {
        const made = create(tag)
        if (tag === 'canvas') canvases.push(new WeakRef(made))
        return made
      }
      const { world, app } = handle
      for (let size = 341; size <= 400; size++) {
        for (const name of ['wall', 'blast'])
          orrery.set(world, orrery.the(world, name), orrery.Collider, { width: size, height: size })
        app.view.draw({ world, between: 1, elapsed: 0, reducedMotion: false })
      }
    })
    await frames(page)
    await page.requestGC()
    const kept = await page.evaluate(() => canvases.filter((each) => each.deref()).length)
    expect(kept).toBeLessThan(30)
    const at = await arenaPixels(page)
    const across = [34, 44, 56, 240, 424, 434, 446].map((x) => at(x, 270))
    expect(across.map(isRed)).toEqual([false, true, false, false, false, true, false])
    expect(at(240, 270)).toEqual([0, 0, 255])
    expect([at(240, 74), at(434, 464), at(900, 270)].map(isRed)).toEqual([true, true, true])
    await page.evaluate(() => {
      const wall = orrery.the(handle.world, 'wall')
      orrery.set(handle.world, wall, orrery.Edges, { mode: 'wrap' })
      orrery.set(handle.world, wall, orrery.Position, { x: 240, y: 10 })
    })
    await frames(page, 2)
    expect((await arenaPixels(page))(240, 500)).toEqual([0, 0, 255])
  })
}

test('a turned field is cropped only as far as the screen is short of its length', async ({
  page,
}) => {
  const shapeOf = () => page.locator('canvas').evaluate(({ width, height }) => height / width)
  await page.setViewportSize({ width: 300, height: 800 })
  await startFixture(page, () => void mount({ look: { turnToFit: true, narrowest: 600 } }))
  await expect.poll(shapeOf).toBeCloseTo(960 / 540, 1)
  await page.setViewportSize({ width: 300, height: 480 })
  await expect.poll(shapeOf).toBeLessThan(1.61)
  expect(await shapeOf()).toBeGreaterThan(1.2)
})
