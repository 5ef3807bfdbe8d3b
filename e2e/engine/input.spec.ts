import { fingers, gamepad } from '../harness/devices.ts'
import { lastInput, nextTicks, startFixture } from '../harness/fixture.ts'
import {
  buttonNamed,
  expect,
  frames,
  PHONE,
  phaseOf,
  SIDEWAYS_PHONE,
  test,
} from '../harness/test.ts'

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
    expect(await lastInput(page)).toMatchObject(axes)
    await send('keyUp', code, key)
  }
})

test('with two keys held, letting one go leaves the other', async ({ page }) => {
  await startFixture(page)
  for (const key of ['ArrowLeft', 'KeyD', 'ArrowRight']) await page.keyboard.down(key)
  await page.keyboard.up('ArrowLeft')
  expect((await lastInput(page)).x).toBe(1)
  await page.keyboard.up('KeyD')
  expect((await lastInput(page)).x).toBe(1)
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
  expect(await page.evaluate(() => [scrollY, prevented])).toMatchObject([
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
  expect(await phaseOf(page)).toBe('paused')
  await buttonNamed(page, 'Resume').click()
  expect((await lastInput(page)).x).toBe(0)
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
  expect((await lastInput(page)).x).toBe(0)
})

test('a resting stick does not drift, and an unplugged gamepad lets go', async ({ page }) => {
  await startFixture(page)
  const pad = await gamepad(page)
  await pad.setState([], [0.1, -0.1])
  expect(await lastInput(page)).toMatchObject({ x: 0, y: 0 })
  await pad.setState([0], [1, 0])
  expect(await lastInput(page)).toMatchObject({ x: 1, held: true })
  await page.evaluate(() => Object.assign(pad, { connected: false }))
  expect(await lastInput(page)).toMatchObject({ x: 0, held: false })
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
      await frames(page)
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
      await expect.poll(() => lastInput(page)).toMatchObject({ x: 0, y: -1, held: true })
      await hand.cancel()
      expect(await lastInput(page)).toMatchObject({ y: 0, held: false })
    })
  })
}

test('a key that two actions share works both', async ({ page }) => {
  await startFixture(
    page,
    () => void mount({}, { actions: [orrery.defineAction('fire', { keys: ['ArrowUp'] })] }),
  )
  await page.keyboard.down('ArrowUp')
  expect(await lastInput(page)).toMatchObject({ y: -1, held: true })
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
  await page.mouse.move(900, 270)
  expect((await lastInput(page)).pointer).toMatchObject({ x: 1800, y: 270 })
})
