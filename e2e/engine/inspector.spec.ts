import { createTape, encodeReplay, verifyReplay } from '@orrery/engine/replay'
import { game } from '../../apps/croc-saves-marshland/src/game.ts'
import { replacing, test } from '../harness/develop.ts'
import { toClient } from '../harness/devices.ts'
import { untilResults } from '../harness/playing.ts'
import { keyboardHalf, seatAndStart } from '../harness/seats.ts'
import { GAMES } from '../harness/site.ts'
import {
  buttonNamed,
  expect,
  frames,
  phaseOf,
  statusOf,
  wait,
  whenLoaded,
} from '../harness/test.ts'

test.use({ painted: false })

async function toggle(page, isOpen = true) {
  await page.keyboard.press('Backquote')
  await expect(page.getByLabel('Inspector')).toHaveCount(Number(isOpen))
  await frames(page, 2)
}

const tickOf = async (page) => (await statusOf(page)).tick
const crocX = (page) =>
  page.evaluate(async () => {
    // Vite serves the page's own copy of the engine here.
    const { get, Position, the } = await import('/@id/@orrery/engine')
    return get(handle.world, the(handle.world, 'croc'), Position).x
  })
const field = (page, folder, label) =>
  page
    .locator('.tp-fldv .tp-fldv', { hasText: new RegExp(`^${folder}`) })
    .locator('.tp-lblv', { hasText: new RegExp(`^${label}`) })
    .first()
    .locator('input')

/** The panels are drawn in frames, so this runs frames until one shows what is expected. */
const expectShown = (page, locator) =>
  expect.poll(() => frames(page).then(() => locator.isVisible()), { intervals: [50] }).toBe(true)

async function hold(page, key, seconds) {
  await page.keyboard.down(key)
  await wait(page, seconds)
  await page.keyboard.up(key)
}

test('scrubbing back and playing on differently gives a replay that verifies', async ({
  page,
  develop,
}) => {
  await develop({ id: game.id })
  await hold(page, 'ArrowRight', 2)
  await toggle(page)
  await page.getByLabel('Timeline').fill('20')
  await buttonNamed(page, 'Step').click()
  await expect.poll(() => tickOf(page)).toBe(21)
  await wait(page, 0.4)
  expect([await tickOf(page), (await crocX(page)) < 600]).toEqual([21, true])
  await buttonNamed(page, '1×').click()
  await buttonNamed(page, 'Play on').click()
  await expect.poll(() => page.evaluate(() => handle.app.session.speed)).toBe(0.5)
  await hold(page, 'ArrowLeft', 2)
  expect([Math.abs((await tickOf(page)) - 81) < 3, (await crocX(page)) < 400]).toEqual([true, true])
  expect(verifyReplay(game, await page.evaluate(() => handle.app.session.tape.toReplay())).ok).toBe(
    true,
  )
})

test("a clicked entity and the game's own resources can be edited, and that run sets no record", async ({
  page,
  develop,
}) => {
  await develop({ id: game.id })
  await toggle(page)
  await expect
    .poll(async () => (await page.locator('canvas').boundingBox()).width)
    .toBeLessThan(700)
  const { x, y } = await toClient(page, { x: 480, y: 270 })
  await page.mouse.click(x, y)
  await expectShown(page, page.getByRole('button', { name: 'Entity: croc' }))
  await field(page, 'position', 'x').fill('800')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Resources' }).click()
  await page.getByRole('button', { name: 'tally' }).click()
  await field(page, 'tally', 'home').fill('7')
  await page.keyboard.press('Enter')
  await toggle(page, false)
  await expect.poll(() => crocX(page)).toBe(800)
  await expect(page.getByRole('img', { name: 'Home 7 / 10' })).toBeVisible()
  await untilResults(page)
  await expect(page.getByText('This run sets no record.')).toBeVisible()
  await expect(buttonNamed(page, 'Copy link')).toHaveCount(0)
})

test('a change to the source takes effect at the same tick; a fault is shown and loses nothing', async ({
  page,
  develop,
  problems,
}) => {
  const edit = await develop({ id: game.id })
  await hold(page, 'ArrowLeft', 0.6)
  await wait(page, 1)
  await page.evaluate(() => Object.assign(window, { samePage: true }))
  const [tick, before] = [await tickOf(page), await crocX(page)]
  const stateOf = async () => [
    await tickOf(page),
    await phaseOf(page),
    await page.locator('canvas').count(),
  ]

  edit('src/field.ts', 'CROC_SPEED = 340', 'CROC_SPEED = 100')
  await expect.poll(() => crocX(page)).toBeGreaterThan(before + 100)
  expect(await stateOf()).toEqual([tick, 'playing', 1])

  edit('src/game.ts', "edges: 'stop'", "edges: 'stopp'")
  await expect(page.getByRole('alert')).toContainText('prefabs.croc.edges: expected one of')
  await wait(page, 2)
  expect(await stateOf()).toEqual([tick, 'paused', 1])
  await replacing(page, () => edit('src/game.ts', "edges: 'stopp'", "edges: 'stop'"))
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect(await stateOf()).toEqual([tick, 'paused', 1])
  expect(problems.splice(0).join()).toContain('Failed to reload')

  edit('src/field.ts', 'ROUND_SECONDS = 60', 'ROUND_SECONDS = 1')
  await expect(page.getByText('The run now ends sooner, at tick 60.')).toBeVisible()
  expect(await stateOf()).toEqual([40, 'paused', 1])
  expect(await page.evaluate(() => samePage)).toBe(true)
})

test("a save keeps two players' seats, and each one's resources can be edited", async ({
  page,
  serveProject,
}) => {
  const edit = await serveProject({ id: game.id })
  await whenLoaded(page)
  const [left, right] = [keyboardHalf(page, 'left'), keyboardHalf(page, 'right')]
  await seatAndStart(page, [right, left])
  await wait(page, 0.2)
  await replacing(page, () => edit('src/field.ts', 'CROC_SPEED = 340', 'CROC_SPEED = 100'))
  await expect.poll(() => frames(page).then(() => page.locator('.orrery-marker').count())).toBe(2)
  const before = await crocX(page)
  await hold(page, 'ArrowRight', 0.2)
  expect(await crocX(page)).toBeGreaterThan(before)

  await toggle(page)
  await page.getByRole('button', { name: 'Resources' }).click()
  await page.getByRole('button', { name: 'lives of player 1' }).click()
  await field(page, 'lives of player 1', 'count').fill('7')
  await page.keyboard.press('Enter')
  const lives = () => page.evaluate(() => [0, 1].map((player) => handle.status(player).lives))
  await expect.poll(lives).toEqual([1, 7])
})

test('the HUD still spans the field beside the inspector', async ({ page, develop }) => {
  await develop()
  await toggle(page)
  const rightOf = (selector) =>
    page.locator(selector).evaluate((each) => each.getBoundingClientRect().right)
  await expect.poll(() => rightOf('canvas')).toBeLessThan(700)
  expect(await rightOf('.orrery-pause')).toBeGreaterThanOrEqual(await rightOf('canvas'))
})

test('a save keeps the picked entity, the speed and the overlays', async ({ page, develop }) => {
  const edit = await develop()
  await toggle(page)
  await expect
    .poll(async () => (await page.locator('canvas').boundingBox()).width)
    .toBeLessThan(700)
  const { x, y } = await toClient(page, { x: 480, y: 400 })
  await page.mouse.click(x, y)
  await page.locator('.tp-lblv', { hasText: 'wells' }).locator('label').click()
  await buttonNamed(page, '1×').click()
  await buttonNamed(page, 'Play on').click()
  await expectShown(page, buttonNamed(page, 'Stop'))

  // What is placed first now takes the firefly's handle.
  await replacing(page, () =>
    edit('src/game.ts', 'place: [', "place: [{ prefab: 'spark', x: 9, y: 9 }, "),
  )
  await expectShown(page, page.getByRole('button', { name: 'Entity: firefly' }))
  await expect(buttonNamed(page, '0.5×')).toBeVisible()
  await expect(page.locator('.tp-lblv', { hasText: 'wells' }).locator('input')).not.toBeChecked()
  const tick = await tickOf(page)
  await wait(page, 1)
  expect(Math.abs((await tickOf(page)) - tick - 30)).toBeLessThan(2)
})

test('the overlays are drawn where the camera is in that very frame', async ({ page, develop }) => {
  await develop({ id: game.id })
  await toggle(page)
  const leftOfOverlays = () =>
    page.evaluate(() => {
      const { children } = handle.app.view.stage.container
      return children.find(({ zIndex }) => zIndex === 5000).getLocalBounds().minX
    })
  const before = await leftOfOverlays()
  await page.evaluate(() => {
    const { camera } = handle.app.view.stage
    camera.update = () => {
      camera.project = (spot) => Object.assign(spot, { x: spot.x + 100 })
    }
    handle.app.stale = true
  })
  await frames(page, 1)
  expect((await leftOfOverlays()) - before).toBeCloseTo(100, 1)
})

test('a replay that is dropped on the game opens in the timeline', async ({ page, develop }) => {
  const tape = createTape(game, { seed: 3 })
  for (let tick = 0; tick < 200; tick++) tape.record({ held: ['right'] })
  await develop({ id: game.id })
  await toggle(page)
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer()
      dropped.items.add(new File([Uint8Array.from(bytes)], 'run.replay'))
      return dropped
    },
    [...encodeReplay(tape.toReplay())],
  )
  await page.locator('canvas').dispatchEvent('drop', { dataTransfer })
  await expect.poll(() => phaseOf(page)).toBe('watching')
  await expectShown(page, page.getByText(/^tick \d+ of 200$/))
  await page.getByLabel('Timeline').fill('200')
  await expectShown(page, page.getByText('tick 200 of 200'))
  expect(await crocX(page)).toBeCloseTo(930)
})

for (const { id, title } of GAMES) {
  test(`it opens over ${title}, times its systems and steps it`, async ({ page, develop }) => {
    await develop({ id })
    await toggle(page)
    await expect(page.getByLabel('Time of each system')).toContainText('collision')
    const tick = await tickOf(page)
    await buttonNamed(page, 'Step').click()
    await expect.poll(() => tickOf(page)).toBe(tick + 1)
    await wait(page, 0.4)
    expect(await tickOf(page)).toBe(tick + 1)
    await toggle(page, false)
  })
}
