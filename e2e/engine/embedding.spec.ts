import { isRed, openFixture, pixelsOf } from '../harness/fixture.ts'
import { expect, test, whenLoaded } from '../harness/test.ts'

const [BLUE, GREEN] = [
  [0, 0, 255],
  [0, 255, 0],
]

/** Draws the fixture's world at half size, 100 px in from the corner of a blue application. */
async function embedFixture(page, more = {}) {
  await openFixture(page, { realTime: true })
  await page.evaluate(async (extra) => {
    const game = defineFixture()
    const reactions = [orrery.on(orrery.Scored, (_, effects) => effects.wash('#ffffff'))]
    const look = { background: '#00ff00', sprites: { ball: '#ff0000' }, reactions, ...extra }
    window.app = await createApp()
    window.picture = await orrery.embed(game, { renderer: app.renderer, look })
    window.newWorld = () => orrery.createWorld(game)
    window.world = newWorld()
    window.show = () => {
      picture.draw(world, 1 / 60)
      app.render()
    }
    app.stage.addChild(picture.sprite).position.set(100)
    picture.sprite.scale.set(0.5)
    show()
  }, more)
}

const canvasPixels = (page) => pixelsOf(page.locator('canvas'))
const texels = (page) => page.evaluate(() => picture.sprite.texture.source.pixelWidth)

test("a world is drawn with its look in an application's own stage, and keeps to its sprite", async ({
  page,
}) => {
  await embedFixture(page)
  let at = await canvasPixels(page)
  expect([at(95, 200), at(105, 200), at(585, 200)]).toEqual([BLUE, GREEN, BLUE])
  expect(isRed(at(340, 235))).toBe(true)
  expect(await page.evaluate(() => picture.toArena({ x: 340, y: 235 }))).toEqual({ x: 480, y: 270 })

  await page.evaluate(() => {
    orrery.set(world, orrery.the(world, 'ball'), orrery.Position, { x: 10 })
    orrery.step(world)
    show()
  })
  at = await canvasPixels(page)
  expect([isRed(at(105, 235)), at(95, 235), at(340, 235)]).toEqual([true, BLUE, GREEN])

  await page.evaluate(() => {
    picture.destroy()
    app.render()
  })
  expect((await canvasPixels(page))(340, 235)).toEqual(BLUE)
})

test('the look answers events, and a new world inherits none of that', async ({ page }) => {
  await embedFixture(page)
  await page.evaluate(() => {
    orrery.step(world)
    orrery.addScore(world, 1)
    picture.react(world)
    show()
  })
  expect((await canvasPixels(page))(120, 120)).not.toEqual(GREEN)
  await page.evaluate(() => {
    window.world = newWorld()
    show()
  })
  expect((await canvasPixels(page))(120, 120)).toEqual(GREEN)
})

for (const [name, look, expected] of [
  ['is as sharp as its sprite is large', {}, [480, 1920]],
  ['keeps the grid of pixel art', { pixelArt: 4 }, [240, 240]],
]) {
  test(`the picture ${name}`, async ({ page }) => {
    await embedFixture(page, look)
    const small = await texels(page)
    await page.evaluate(() => {
      picture.sprite.scale.set(2)
      show()
    })
    expect([small, await texels(page)]).toEqual(expected)
    expect(await page.evaluate(() => picture.sprite.width)).toBe(1920)
  })
}

test('what cannot be embedded is refused, with the remedy', async ({ page }) => {
  await embedFixture(page)
  const messages = await page.evaluate(() =>
    [
      {},
      { renderer: { renderPipes: {} } },
      { renderer: app.renderer, look: { projector() {} } },
    ].map((options) => {
      try {
        return orrery.embed(defineFixture(), options)
      } catch ({ message }) {
        return message
      }
    }),
  )
  expect(messages).toEqual(
    [/once its init has finished/, /Import @orrery.engine.browser first/, /Use play/].map((each) =>
      expect.stringMatching(each),
    ),
  )
})

test("mounted, unmounted and mounted again at once, as React's StrictMode does, no rejection goes unhandled", async ({
  page,
}) => {
  await openFixture(page, { realTime: true })
  const outcome = await page.evaluate(async () => {
    const [unhandled, loaded] = [[], []]
    addEventListener('unhandledrejection', ({ reason }) => unhandled.push(String(reason)))
    const { renderer } = await createApp()
    const effects = {
      play: () => mount(),
      embed: () => orrery.embed(defineFixture(), { renderer }),
    }
    const caught = []
    for (const [name, effect] of Object.entries(effects)) {
      const [first, second] = [true, false].map((isUnmounted) => {
        const loading = effect()
        loading.then(() => loaded.push(name)).finally(() => {})
        if (isUnmounted) loading.destroy()
        return loading
      })
      caught.push(await first.catch((error) => error.name))
      await second
    }
    await new Promise(requestAnimationFrame)
    return { unhandled, loaded, caught }
  })
  expect(outcome).toEqual({
    unhandled: [],
    loaded: ['play', 'embed'],
    caught: ['AbortError', 'AbortError'],
  })
  await whenLoaded(page)
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toHaveCount(1)
})

test('in the triptych example, a pointer on one panel moves the baskets of all three', async ({
  page,
}) => {
  await page.setViewportSize({ width: 820, height: 500 })
  await openFixture(page, { realTime: true })
  await page.evaluate(() => examples['../../packages/engine/examples/triptych/main.ts']())
  const isBasket = ([red, green, blue]) => red > 150 && green > 110 && blue < 100
  // 80 px left of each panel's middle. The outer two are skewed.
  const places = [-1, 0, 1].map((side) => [330 + side * 264, 420 - side * 8])
  const baskets = async () => {
    const at = await pixelsOf(page)
    return places.map((place) => isBasket(at(...place)))
  }
  await expect.poll(async () => isBasket((await pixelsOf(page))(410, 420))).toBe(true)
  expect(await baskets()).toEqual([false, false, false])
  await page.mouse.move(330, 200)
  await expect.poll(baskets).toEqual([true, true, true])
  await page.screenshot({ path: '.reports/examples/triptych.png' })
})
