import { centreOf, fingers, gamepad, toClient } from '../harness/devices.ts'
import { openFixture, startFixture } from '../harness/fixture.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  expectAccessible,
  expectPhase,
  frames,
  soon,
  statusOf,
  test,
  wait,
} from '../harness/test.ts'

/** Gives the page `mountAsking`. Its game asks twice and says a line at tick 60, and notes each tick's input. */
function installGame() {
  window.mountAsking = (options = {}) => {
    const { aim, axes, asking, defineAction, isHeld } = orrery
    const Fire = defineAction('fire', { keys: ['Space', 'MouseLeft'] })
    const Dash = defineAction('dash', { keys: ['MouseRight'], buttons: [1] })
    const degrees = (way) => way && Math.round((Math.atan2(way.y, way.x) * 180) / Math.PI) + 0
    const note = (world) => {
      const [fire, dash] = [Fire, Dash].map((action) => isHeld(world, action))
      window.last = { x: axes(world).x, aim: degrees(aim(world)) ?? null, fire, dash }
    }
    const gifts = [{ name: 'gold', label: '<b>Gold</b>', note: 'Ten points' }, 'rest', 'gem']
    return mount(
      { controls: { aim: 'ball' }, shell: { icons: { gold: 'ship.svg' } }, ...options },
      {
        actions: [Fire, Dash],
        mechanics: [asking],
        choices: { gift: { text: 'Pick one', options: gifts } },
        systems: { input: [note] },
        rules: [
          {
            on: { time: 1 },
            do: [{ ask: 'gift' }, { ask: 'gift' }, { say: { speaker: 'Owl', text: 'Hoo' } }],
          },
          { on: { answer: 'gold' }, do: [{ score: 10 }] },
          { on: { answer: 'gem' }, do: [{ score: 1 }] },
          { on: { time: 3 }, do: [{ end: 'won' }] },
        ],
      },
    )
  }
}

test.use({ viewport: { width: 568, height: 320 }, painted: false })
test.beforeEach(async ({ page }) => {
  await page.addInitScript(installGame)
  const body = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
  await page.route('**/ship.svg', (route) => route.fulfill({ contentType: 'image/svg+xml', body }))
})

async function start(page, mounting = () => void mountAsking()) {
  await startFixture(page, mounting)
  await drawSeldom(page)
}

const after = (page, read, ticks = 1) => soon(() => frames(page, 1, ticks).then(read))
const expectLast = (page, wanted) =>
  after(page, () => page.evaluate(() => window.last)).toMatchObject(wanted)
const expectRun = (page, wanted) => after(page, () => statusOf(page)).toMatchObject(wanted)
const dialog = (page, name = 'Pick one') => page.getByRole('dialog', { name })
const card = (page, name) => dialog(page).getByRole('button', { name })

async function untilAsked(page) {
  for (let i = 0; i < 20 && !(await dialog(page).count()); i++) await frames(page, 1, 6)
  await expect(dialog(page)).toBeVisible()
}

test('keys answer, but not those left over from play, and a pause loses nothing', async ({
  page,
}) => {
  const { keyboard } = page
  await start(page)
  await keyboard.down('KeyD')
  await untilAsked(page)
  for (let i = 0; i < 4; i++) {
    await keyboard.press('Space')
    await frames(page, 2, 10)
  }
  await keyboard.down('Space')
  await wait(page, 1)
  await keyboard.up('Space')
  await wait(page, 1)
  await expectRun(page, { tick: 60, score: 0 })
  await expect(card(page, '<b>Gold</b> Ten points')).toBeFocused()
  await expect(card(page, 'Gold').locator('img')).toHaveAttribute('src', 'ship.svg')
  await expectAccessible(page)

  await keyboard.press('Escape')
  await expectPhase(page, 'paused')
  await buttonNamed(page, 'Resume').click()
  await wait(page, 1)
  await keyboard.press('ArrowLeft')
  await keyboard.press('Enter')
  await expectRun(page, { tick: 61, score: 1 })
  await expect(card(page, 'gem')).toContainText('Picked once')
  await wait(page, 0.4)
  await keyboard.press('Digit1')
  await expectRun(page, { tick: 62, score: 11 })
  await wait(page, 0.4)
  await dialog(page, 'Owl: Hoo').getByRole('button', { name: 'Continue' }).click()
  await after(page, () => page.getByRole('dialog').count()).toBe(0)
  await expectLast(page, { x: 1, fire: false })

  await page.evaluate(() => handle.restart())
  await untilAsked(page)
  await page.evaluate(() => handle.restart())
  await after(page, () => page.getByRole('dialog').count()).toBe(0)
})

test('the mouse aims from the entity, and its buttons are keys', async ({ page }) => {
  const { mouse } = page
  await start(page)
  const { x, y } = await toClient(page, { x: 680, y: 470 })
  await mouse.move(x, y)
  await expectLast(page, { aim: 45 })
  await page.evaluate(() => {
    const { set, the, Position } = orrery
    set(handle.world, the(handle.world, 'ball'), Position, { x: 880, y: 470 })
  })
  await after(page, () => page.evaluate(() => Math.abs(last.aim))).toBe(180)
  await mouse.down()
  await mouse.down({ button: 'right' })
  await expectLast(page, { fire: true, dash: true })
  await mouse.up()
  await expectLast(page, { fire: false, dash: true })
  await mouse.move(1, 1)
  await mouse.up({ button: 'right' })
  await expectLast(page, { dash: false })

  await buttonNamed(page, 'Pause').hover()
  await mouse.down()
  await frames(page, 2)
  await expectLast(page, { fire: false })
  await mouse.up()
  await buttonNamed(page, 'Settings').click()
  await buttonNamed(page, 'Dash: Right click').click()
  await page.getByRole('button', { name: 'press a key' }).click({ button: 'middle' })
  await expect(buttonNamed(page, 'Dash: Middle click')).toBeVisible()
  await buttonNamed(page, 'Back').click()
  await buttonNamed(page, 'Help').click()
  await expect(page.getByRole('dialog')).toContainText('Aimthe mouseFireSpace or Left click')
  await page.evaluate(() => handle.resume())
  await mouse.move(x, y)
  await mouse.down({ button: 'middle' })
  await expectLast(page, { dash: true })

  await page.evaluate(() => dispatchEvent(new Event('blur')))
  await expectPhase(page, 'paused')
  await buttonNamed(page, 'Resume').press('Enter')
  await expectLast(page, { dash: false })
})

test('a gamepad aims and answers, and the device used last has the aim', async ({ page }) => {
  await start(page)
  const pad = await gamepad(page)
  await pad.setState([], [1, 0, 0, -1])
  await expectLast(page, { x: 1, aim: -90 })
  const { x, y } = await toClient(page, { x: 680, y: 470 })
  await page.mouse.move(x, y)
  await frames(page, 3)
  await expectLast(page, { aim: 45 })
  await pad.setState([], [1, 0, 0, 1])
  await expectLast(page, { aim: 90 })
  await pad.setState([], [1, 0, 0, 0])
  await expectLast(page, { aim: null })

  const tap = async (button) => {
    for (const down of [[button], []]) {
      await pad.setState(down, [1, 0, 1, 0])
      await frames(page, 1, 10)
    }
  }
  await untilAsked(page)
  for (const button of [0, 0, 0, 1]) await tap(button)
  await wait(page, 1)
  await expectRun(page, { tick: 60 })
  for (const button of [14, 0, 15, 0, 0]) await tap(button)
  await expectRun(page, { score: 1 })
  await expectLast(page, { x: 1, aim: 0, fire: false })
})

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true })

  test('two thumbs steer and aim on a turned field, and stay on through a question', async ({
    page,
  }) => {
    await start(page, () => void mountAsking({ look: { turnToFit: true } }))
    await page.locator('canvas').tap()
    const hand = await fingers(page)
    for (const [id, job] of ['steer', 'aim'].entries()) {
      const { x, y } = await centreOf(page.locator(`[data-stick="${job}"]`))
      await hand.put(id, { x, y })
      await hand.put(id, { x, y: y + 40 })
    }
    await expectLast(page, { x: 1, aim: 0 })
    await untilAsked(page)
    await wait(page, 1)
    for (const each of await page.locator('.orrery-card, .orrery-touch-button').all()) {
      const side = await each.evaluate((box) => Math.min(box.offsetWidth, box.offsetHeight))
      expect(side).toBeGreaterThanOrEqual(44)
      await expect(each).toBeInViewport({ ratio: 1 })
    }
    for (const [index, name] of ['Gold', 'gem', 'Continue'].entries()) {
      await hand.put(2, await centreOf(page.getByRole('button', { name })))
      await hand.lift(2)
      await after(page, async () => (await statusOf(page)).tick).toBeGreaterThan(60 + index)
      await wait(page, 0.4)
    }
    await expectRun(page, { score: 11 })
    await expectLast(page, { x: 1, aim: 0 })
    await hand.lift(1)
    await expectLast(page, { x: 1, aim: null })
  })
})

test('a replay shows each pick, on a screen of the game’s own too, and goes on or seeks', async ({
  page,
}) => {
  await start(page, () => {
    const question = (app, standard) => Object.assign(standard(app), { id: 'own' })
    mountAsking({ shell: { screens: { question } } })
  })
  await page.evaluate(() => {
    for (let i = 0; i < 170; i++) {
      const { tape } = handle.app.session
      tape.record({ answer: tape.tick < 62 ? 2 : 0 })
    }
  })
  await wait(page, 2)
  await page.getByRole('button', { name: /^Watch/ }).click()
  await wait(page, 1.6)
  await expect(page.locator('#own .is-picked')).toContainText('gem')
  await expectRun(page, { tick: 60 })

  await page.getByRole('slider').fill('2')
  await expectRun(page, { score: 2 })
  await expect(page.locator('#own')).toHaveCount(0)
  await page.getByRole('slider').fill('1')
  await expectRun(page, { tick: 60, score: 0 })
  await expect(page.locator('#own .is-picked')).toContainText('gem')
  await wait(page, 7)
  await expectRun(page, { outcome: 'won', score: 2 })
  await expect(page.locator('#own')).toHaveCount(0)
})

test('a demo shows its bot’s pick, and goes on', async ({ page }) => {
  await openFixture(page)
  await page.evaluate(async () => {
    history.replaceState(null, '', '?demo')
    await mountAsking({ createBot: () => () => ({ answer: 0 }) })
  })
  await drawSeldom(page)
  await wait(page, 1.6)
  await expect(page.locator('.is-picked')).toContainText('Gold')
  await wait(page, 5)
  await expectRun(page, { score: 20 })
})

test('an icon for no option and an aim from no entity are refused', async ({ page }) => {
  await openFixture(page)
  const faultOf = (options) =>
    page.evaluate((given) => mountAsking(given).catch(({ message }) => message), options)
  expect(await faultOf({ shell: { icons: { golf: 'ship.svg' } } })).toContain('mean "gold"?')
  expect(await faultOf({ controls: { aim: 'bal' } })).toContain('mean "ball"?')
})
