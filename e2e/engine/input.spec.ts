import { centreOf, fingers, gamepad, toClient } from '../harness/devices.ts'
import { expectInput, lastInput, nextTicks, startFixture } from '../harness/fixture.ts'
import { laidOut } from '../harness/layout.ts'
import { untilResults } from '../harness/playing.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  expectPhase,
  frames,
  PHONE,
  SIDEWAYS_PHONE,
  soon,
  test,
  wait,
} from '../harness/test.ts'

test.use({ painted: false })

const inLongPage = () => {
  box({ height: '80px' })
  const parent = box({
    position: 'absolute',
    left: '100px',
    top: '50px',
    width: '704px',
    height: '396px',
  })
  box({ height: '3000px', paddingTop: '400px' }).append(
    Object.assign(document.createElement('input'), { title: 'Notes' }),
  )
  mount({ parent, controls: { pointer: 'aim' } })
}

test('a tap between two ticks is exactly one press, and two taps are two', async ({ page }) => {
  await startFixture(page)
  const presses = async () => (await nextTicks(page, 4)).filter(({ pressed }) => pressed).length
  await page.keyboard.press('Space')
  expect(await presses()).toBe(1)
  await page.keyboard.press('Space')
  await page.keyboard.down('Space')
  expect(await presses()).toBe(2)
  await page.keyboard.down('Space')
  expect(await presses()).toBe(0)
})

test("the keys in WASD's place steer, whatever is printed on them", async ({ page }) => {
  await startFixture(page)
  const session = await page.context().newCDPSession(page)
  const send = (type, code, key) => session.send('Input.dispatchKeyEvent', { type, code, key })
  for (const [code, key, axes] of [
    ['KeyW', 'z', { y: -1 }],
    ['KeyA', 'Q', { x: -1 }],
    ['KeyD', 'e', { x: 1 }],
    ['KeyZ', 'w', { x: 0, y: 0 }],
  ]) {
    await send('keyDown', code, key)
    await expectInput(page, axes)
    await send('keyUp', code, key)
  }
})

test('with two keys held, letting one go leaves the other', async ({ page }) => {
  await startFixture(page)
  for (const key of ['ArrowLeft', 'KeyD', 'ArrowRight']) await page.keyboard.down(key)
  await page.keyboard.up('ArrowLeft')
  await expectInput(page, { x: 1 })
  await page.keyboard.up('KeyD')
  await expectInput(page, { x: 1 })
})

test('play does not scroll the page; a field beside it, and the browser, get their keys', async ({
  page,
}) => {
  await startFixture(page, inLongPage)
  await page.evaluate(() => {
    window.prevented = {}
    addEventListener('keydown', (event) =>
      Object.assign(prevented, { [event.code]: event.defaultPrevented }),
    )
  })
  for (const key of ['Space', 'ArrowDown', 'Control+KeyR', 'Control+KeyS'])
    await page.keyboard.press(key)
  await soon(() => page.evaluate(() => [scrollY, prevented])).toMatchObject([
    0,
    { Space: true, ArrowDown: true, KeyR: false, KeyS: false },
  ])
  await page.keyboard.down('ArrowRight')
  await page.getByTitle('Notes').click()
  await page.keyboard.up('ArrowRight')
  await page.keyboard.type('was d')
  await frames(page)
  await expect(page.getByTitle('Notes')).toHaveValue('was d')
  await expect(page.getByTitle('Notes')).toBeFocused()
  await expectPhase(page, 'paused')
  await buttonNamed(page, 'Resume').click()
  await expectInput(page, { x: 0 })
})

test('the pointer is mapped through the scale, the place and the scroll of the game', async ({
  page,
}) => {
  await startFixture(page, inLongPage)
  await page.evaluate(() => scrollTo(0, 30))
  await page.mouse.click(452, 218)
  const [first, second] = await nextTicks(page)
  expect(first.pointer).toEqual({ x: 480, y: 270, active: true, down: true, pressed: true })
  expect(second.pointer.down).toBe(false)
})

test('losing the window releases what was held, and pauses', async ({ page }) => {
  await startFixture(page)
  await page.keyboard.down('ArrowLeft')
  await page.evaluate(() => dispatchEvent(new Event('blur')))
  await buttonNamed(page, 'Resume').click()
  await expectInput(page, { x: 0 })
})

test('a resting stick does not drift, and an unplugged gamepad lets go', async ({ page }) => {
  await startFixture(page)
  const pad = await gamepad(page)
  await pad.setState([], [0.1, -0.1])
  expect(await lastInput(page)).toMatchObject({ x: 0, y: 0 })
  await pad.setState([0], [1, 0])
  await expectInput(page, { x: 1, held: true })
  await page.evaluate(() => Object.assign(pad, { connected: false }))
  await expectInput(page, { x: 0, held: false })
})

test('a gamepad reaches every control in the settings, with the focus visible', async ({
  page,
}) => {
  await startFixture(page)
  const pad = await gamepad(page)
  await pad.pause()
  await pad.choose('Settings')
  const tap = async (button) => {
    for (const down of [[button], []]) await pad.setState(down).then(() => frames(page))
  }
  await tap(14)
  await expect(page.getByLabel('Music')).toHaveValue('7')
  await tap(13)
  await tap(13)
  await pad.choose('Reduced')
  await expect(buttonNamed(page, 'Reduced')).toHaveAttribute('aria-pressed', 'true')
  await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid')
  await tap(1)
  await expect(buttonNamed(page, 'Settings')).toBeFocused()
})

for (const [name, phone] of Object.entries({ upright: PHONE, sideways: SIDEWAYS_PHONE })) {
  test.describe(`on a phone held ${name}`, () => {
    test.use(phone)

    test('the stick and a button work together, lie off the field, and let go when cancelled', async ({
      page,
    }) => {
      await startFixture(page)
      await page.locator('canvas').tap()
      await expect(page.locator('.orrery-stick')).toBeVisible()
      await laidOut(page)
      const [field, stick, button] = await Promise.all(
        ['canvas', '.orrery-stick', '.orrery-touch-button'].map((each) =>
          page.locator(each).boundingBox(),
        ),
      )
      for (const { x, y, width } of [stick, button]) {
        expect(
          y >= field.y + field.height || x + width <= field.x || x >= field.x + field.width,
        ).toBe(true)
      }
      const hand = await fingers(page)
      await hand.put(0, { x: stick.x + 50, y: stick.y + 50 })
      await hand.put(1, { x: button.x + 40, y: button.y + 40 })
      await hand.put(0, { x: stick.x + 50, y: stick.y })
      await expectInput(page, { x: 0, y: -1, held: true })
      await hand.cancel()
      await expectInput(page, { y: 0, held: false })
    })
  })
}

test('a key that two actions share works both', async ({ page }) => {
  await startFixture(
    page,
    () => void mount({}, { actions: [orrery.defineAction('fire', { keys: ['ArrowUp'] })] }),
  )
  await page.keyboard.down('ArrowUp')
  await expectInput(page, { y: -1, held: true })
})

test('in a shadow root, the keys move through the menus', async ({ page }) => {
  await startFixture(page, () => {
    const inside = box({ width: '640px', height: '360px' }).attachShadow({ mode: 'open' })
    mount({ parent: inside.appendChild(document.createElement('div')) })
  })
  await page.keyboard.press('Escape')
  await expect(buttonNamed(page, 'Resume')).toBeFocused()
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key)
  await expect(buttonNamed(page, 'Resume')).toBeFocused()
})

test("a later level's larger arena is fitted into the picture, and the pointer with it", async ({
  page,
}) => {
  await startFixture(
    page,
    () =>
      void mount(
        { controls: { pointer: 'aim' } },
        { levels: [{}, { arena: { width: 1920, height: 540 } }] },
      ),
  )
  await page.evaluate(() => orrery.goToLevel(handle.world, 1))
  await frames(page, 2)
  const { x, y, width, height } = await page.locator('canvas').boundingBox()
  await page.mouse.move(x + (width * 15) / 16, y + height / 2)
  await expectInput(page, { pointer: { x: expect.closeTo(1800, 0), y: expect.closeTo(270, 0) } })
})

test('a direction held through Resume steers, whether it went down before the pause or in it', async ({
  page,
}) => {
  await startFixture(page)
  await page.keyboard.down('ArrowLeft')
  await page.keyboard.press('Escape')
  await page.keyboard.down('KeyW')
  await buttonNamed(page, 'Resume').click()
  await expectInput(page, { x: -1, y: -1 })
  await page.keyboard.press('Escape')
  await page.keyboard.up('ArrowLeft')
  await page.keyboard.up('KeyW')
  const pad = await gamepad(page)
  await pad.setState([15])
  await frames(page)
  await pad.setState([15, 9])
  await expectInput(page, { x: 1, y: 0, held: false })
})

test.describe('tapping on through an ending', () => {
  test.use(PHONE)
  const presses = {
    Space: (page) => () => page.keyboard.press('Space'),
    async 'a finger'(page) {
      const again = buttonNamed(page, 'Try again')
      return async () => ((await again.count()) ? again.tap() : page.touchscreen.tap(100, 300))
    },
    async 'a gamepad'(page) {
      const pad = await gamepad(page)
      return async () => {
        for (const down of [[0], []]) await pad.setState(down).then(() => frames(page))
      }
    },
  }
  for (const [name, connect] of Object.entries(presses)) {
    test(`with ${name} leaves the results up, until the player has stopped`, async ({ page }) => {
      await startFixture(
        page,
        () =>
          void mount(
            { shell: { endDelay: 0.4 } },
            { rules: [{ on: { time: 0.2 }, do: [{ end: 'lost' }] }] },
          ),
      )
      await drawSeldom(page)
      const press = await connect(page)
      await page.evaluate(() => Object.assign(window, { first: handle.world }) && 0)
      for (let i = 0; i < 8; i++) await press().then(() => wait(page, 0.2))
      await wait(page, 0.8)
      expect(await page.evaluate(() => [handle.app.phase, handle.world === first])).toEqual([
        'results',
        true,
      ])
      await press()
      await expectPhase(page, 'playing')
    })
  }
})

test('a page that forbids gamepads plays by the keys', async ({ page }) => {
  await page.route('**/fixture/', async (route) => {
    const response = await route.fetch()
    const headers = { ...response.headers(), 'permissions-policy': 'gamepad=()' }
    await route.fulfill({ response, headers })
  })
  await startFixture(page)
  await page.keyboard.down('ArrowRight')
  await expectInput(page, { x: 1 })
  expect(await page.evaluate(() => document.featurePolicy.allowsFeature('gamepad'))).toBe(false)
})

test('an axis that rests at an end does not steer, on a pad with no standard mapping', async ({
  page,
}) => {
  await startFixture(page)
  const pad = await gamepad(page)
  await page.evaluate(() => Object.assign(window.pad, { mapping: '' }))
  for (const [axes, x] of [
    [[0, 1], 0],
    [[1, 0], 1],
    [[-1, 1], -1],
  ]) {
    await pad.setState([], axes)
    expect(await lastInput(page)).toMatchObject({ x, y: 0 })
  }
})

test.describe('with several fingers', () => {
  test.use(PHONE)

  test('a thumb stays on the stick while another presses Pause, Resume and Try again', async ({
    page,
  }) => {
    await startFixture(
      page,
      () => void mount({}, { rules: [{ on: { time: 3 }, do: [{ end: 'lost' }] }] }),
    )
    await page.locator('canvas').tap()
    const hand = await fingers(page)
    const stick = await centreOf(page.locator('.orrery-stick'))
    await hand.put(0, stick)
    await hand.put(0, { x: stick.x + 50, y: stick.y })
    const press = async (name, phase) => {
      await hand.put(1, await centreOf(buttonNamed(page, name)))
      await hand.lift(1)
      await expectPhase(page, phase)
    }
    await press('Pause', 'paused')
    await press('Resume', 'playing')
    await expectInput(page, { x: 1 })
    await untilResults(page)
    await press('Try again', 'playing')
    await expectInput(page, { x: 1 })
  })

  test('the stick and its knob stay whole, wherever a thumb lands and pushes', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 })
    await startFixture(page)
    await page.locator('canvas').tap()
    await expect(page.locator('.orrery-stick')).toBeVisible()
    await laidOut(page)
    const zone = await page.locator('.orrery-stick-zone').boundingBox()
    const hand = await fingers(page)
    for (const [x, y] of [
      [0, -1],
      [0, 1],
      [-1, 0],
      [1, 0],
    ]) {
      const start = {
        x: zone.x + zone.width * (0.5 + 0.2 * x),
        y: zone.y + zone.height * (0.5 + 0.05 * y),
      }
      await hand.put(0, start)
      await hand.put(0, { x: start.x + 40 * x, y: start.y + 40 * y })
      await expectInput(page, { x, y })
      for (const part of ['.orrery-stick', '.orrery-stick-knob']) {
        const box = await page.locator(part).boundingBox()
        const margins = [
          box.x - zone.x,
          box.y - zone.y,
          zone.x + zone.width - box.x - box.width,
          zone.y + zone.height - box.y - box.height,
        ]
        expect(Math.min(...margins), part).toBeGreaterThan(-0.5)
      }
      await hand.lift(0)
    }
  })

  test('a tap straight after a flick of the stick is not lost', async ({ page }) => {
    await startFixture(page)
    await page.locator('canvas').tap()
    const stick = await centreOf(page.locator('.orrery-stick'))
    const pause = await centreOf(buttonNamed(page, 'Pause'))
    const session = await page.context().newCDPSession(page)
    const start = Date.now() / 1000
    const moves = ['touchStart', 'touchMove', 'touchMove', 'touchMove', 'touchMove', 'touchEnd']
    for (const [i, type] of moves.entries()) {
      const touchPoints = type === 'touchEnd' ? [] : [{ x: stick.x + 30 * i, y: stick.y }]
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: start + i / 120,
      })
    }
    await page.touchscreen.tap(pause.x, pause.y)
    await expectPhase(page, 'paused')
  })

  test('a resting thumb leaves the pointer to the finger on the field, and Pause does not move it', async ({
    page,
  }) => {
    await startFixture(page, () => void mount({ controls: { pointer: 'aim' } }))
    await page.locator('canvas').tap()
    await frames(page, 2)
    const hand = await fingers(page)
    const near = (x, y) => ({ x: expect.closeTo(x, -1), y: expect.closeTo(y, -1) })
    await hand.put(0, await toClient(page, { x: 40, y: 640 }))
    await expectInput(page, { pointer: { down: false } })
    await hand.put(1, await toClient(page, { x: 20, y: 520 }))
    await hand.put(2, await toClient(page, { x: 700, y: 100 }))
    await expectInput(page, { pointer: { ...near(700, 100), down: true } })
    await hand.lift(2)
    await hand.lift(1)
    await hand.put(0, await toClient(page, { x: 200, y: 400 }))
    await expectInput(page, { pointer: { ...near(200, 400), down: true } })
    await hand.lift(0)
    await hand.put(0, await centreOf(buttonNamed(page, 'Pause')))
    await expectInput(page, { pointer: { ...near(200, 400), down: false } })
    await hand.lift(0)
    await expectPhase(page, 'paused')
  })
})

test.describe('on a turned field', () => {
  test.use(PHONE)

  /** Which way on the screen the input of the last tick points. */
  async function onScreen(page, { x, y }) {
    const [from, to] = [
      await toClient(page, { x: 0, y: 0 }),
      await toClient(page, { x: x * 100, y: y * 100 }),
    ]
    return [Math.sign(Math.round(to.x - from.x)) + 0, Math.sign(Math.round(to.y - from.y)) + 0]
  }
  const expectWay = (page, way) =>
    soon(async () => onScreen(page, await lastInput(page))).toEqual(way)

  test('keys, sticks and swipes steer by the screen, and turning the phone pauses', async ({
    page,
  }) => {
    await startFixture(
      page,
      () => void mount({ look: { turnToFit: true }, controls: { swipes: true } }),
    )
    const { width, height } = await page.locator('canvas').boundingBox()
    expect(height).toBeGreaterThan(width)
    for (const [key, way] of Object.entries({
      KeyD: [1, 0],
      KeyS: [0, 1],
      KeyA: [-1, 0],
      KeyW: [0, -1],
    })) {
      await page.keyboard.down(key)
      await expectWay(page, way)
      await page.keyboard.up(key)
    }
    const pad = await gamepad(page)
    await pad.setState([], [1, -1])
    await expectWay(page, [1, -1])
    await pad.setState([])
    await expectWay(page, [0, 0])

    const hand = await fingers(page)
    await hand.put(0, { x: 150, y: 300 })
    await hand.put(0, { x: 250, y: 300 })
    await hand.lift(0)
    await soon(async () => onScreen(page, (await nextTicks(page))[0])).toEqual([1, 0])
    const stick = await centreOf(page.locator('.orrery-stick'))
    await hand.put(0, stick)
    await hand.put(0, { x: stick.x, y: stick.y - 50 })
    await expectWay(page, [0, -1])

    await page.setViewportSize(SIDEWAYS_PHONE.viewport)
    await expectPhase(page, 'paused')
  })

  test('two side buttons point the way that they move', async ({ page }) => {
    await startFixture(
      page,
      () => void mount({ look: { turnToFit: true }, controls: { move: 'sides' } }),
    )
    await page.locator('canvas').tap()
    await (await fingers(page)).put(0, await centreOf(page.getByText('▲')))
    await expectWay(page, [0, -1])
  })
})

test('a click on Pause pauses a game that follows the mouse', async ({ page }) => {
  await startFixture(page, () => void mount({ controls: { pointer: 'aim' } }))
  await buttonNamed(page, 'Pause').click()
  await expectPhase(page, 'paused')
})
