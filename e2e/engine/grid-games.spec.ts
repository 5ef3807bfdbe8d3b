// What a puzzle or an adventure needs: maps in text, taps beside swipes, and talk.
import { centreOf, fingers, gamepad } from '../harness/devices.ts'
import { startFixture } from '../harness/fixture.ts'
import { openStudio } from '../harness/studio.ts'
import { drawSeldom, expect, frames, soon, statusOf, test, wait } from '../harness/test.ts'

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true })

/** What the game has noted since this was last asked, once a few more ticks have passed. */
const takeNotes = (page) => frames(page, 1, 4).then(() => page.evaluate(() => seen.splice(0)))

async function expectNotes(page, wanted) {
  const notes = []
  await soon(async () => {
    notes.push(...(await takeNotes(page)))
    return notes
  }).toEqual(wanted)
}

test('tiles take a sprite, a colour needs no collider, and the field follows the map', async ({
  page,
}) => {
  await openStudio(page)
  const shots = await page.evaluate(() => {
    const legend = { '#': 'wall', o: { object: 'spark' } }
    const levels = [['#o  '], ['#', 'o']].map((rows) => ({ map: orrery.mapFromText(rows, legend) }))
    const look = {
      pixelArt: 1,
      sheets: { art: { src: 'art/4/rrgb.png', cell: [8, 4] } },
      sprites: { wall: { sheet: 'art', frames: [1] }, spark: '#ff0000' },
    }
    const definition = {
      arena: { width: 64, height: 16 },
      mechanics: [orrery.tileMaps],
      prefabs: { wall: { tiles: 'solid' }, spark: {} },
      rules: [{ on: { time: 0.1 }, do: [{ level: 'next' }] }],
      levels,
    }
    return film(look, definition, (next) =>
      [0, 8].map((ticks) => {
        const { width, height, ink } = next(ticks)
        return [width, height, ink(4, 8) + ink(12, 8) + ink(width > height ? 24 : 8, height - 8)]
      }),
    )
  })
  expect(shots).toEqual([
    [64, 16, 'gbr'],
    [16, 32, 'gbr'],
  ])
})

test('a swipe or a cancelled touch is no press, and a tap or a long press is', async ({ page }) => {
  await startFixture(page, () => {
    const note = (world) => {
      if (orrery.wasPressed(world, orrery.Right)) seen.push('swipe')
      if (orrery.pointer(world).pressed) seen.push('press')
    }
    mount({ controls: { swipes: true, pointer: 'step' } }, { systems: { input: [note] } })
  })
  await drawSeldom(page)
  const hand = await fingers(page)
  const { x, y } = await centreOf(page.locator('canvas'))
  const landed = () => soon(() => page.evaluate(() => window.isDown)).toBe(true)
  await page.evaluate(() => {
    for (const type of ['pointerdown', 'pointerup', 'pointercancel'])
      addEventListener(type, () => Object.assign(window, { isDown: type === 'pointerdown' }))
  })
  await hand.put(0, { x, y })
  await hand.cancel()
  for (const by of [0, 20, 60]) await hand.put(0, { x: x + by, y })
  await hand.lift(0)
  await expectNotes(page, ['swipe'])
  await hand.put(0, { x, y })
  await hand.lift(0)
  await expectNotes(page, ['press'])
  await hand.put(0, { x, y })
  await landed()
  await wait(page, 0.4)
  await expectNotes(page, ['press'])
})

test('a resting mouse does not aim, and actions get a gamepad button each', async ({ page }) => {
  await startFixture(page, () => {
    const actions = ['undo', 'redo'].map((name) => orrery.defineAction(name))
    const note = (world) => {
      window.isAiming = Boolean(orrery.aim(world))
      seen.push(...actions.filter((each) => orrery.wasPressed(world, each)).map(({ name }) => name))
    }
    mount({ controls: { aim: 'ball' } }, { actions, systems: { input: [note] } })
  })
  await drawSeldom(page)
  const isAiming = () => frames(page, 1, 2).then(() => page.evaluate(() => window.isAiming))
  expect(await isAiming()).toBe(false)
  await page.mouse.move(20, 300)
  await soon(isAiming).toBe(true)
  await page.evaluate(() => handle.restart())
  expect(await isAiming()).toBe(false)
  const pad = await gamepad(page)
  await pad.setState([0])
  await expectNotes(page, ['undo'])
  await pad.setState([1])
  await expectNotes(page, ['redo'])
})

test('lines can be tapped through, by the game’s own action too, and the HUD stays', async ({
  page,
}) => {
  await startFixture(page, () => {
    const lines = ['One', 'Two', 'Three'].map((say) => ({ say }))
    const actions = [orrery.defineAction('talk', { keys: ['KeyE'] })]
    const rules = [{ on: { time: 0.2 }, do: lines }]
    mount({}, { actions, rules, mechanics: [orrery.asking], systems: {} })
  })
  await drawSeldom(page)
  const hudPlace = () => page.locator('.orrery-hud').boundingBox()
  const before = await hudPlace()
  await frames(page, 1, 14)
  await expect(page.getByRole('dialog', { name: 'One' })).toBeVisible()
  expect(await hudPlace()).toEqual(before)
  const { tick } = await statusOf(page)
  const expectTick = (wanted) =>
    soon(() => frames(page).then(() => statusOf(page))).toMatchObject({ tick: wanted })
  for (let i = 0; i < 2; i++) {
    await wait(page, 0.4)
    await page.keyboard.press('Space')
  }
  await expectTick(tick + 1)
  await wait(page, 0.4)
  await page.keyboard.press('KeyE')
  await expectTick(tick + 2)
  await page.locator('canvas').tap({ position: { x: 2, y: 2 } })
  await wait(page, 0.4)
  await page.locator('[data-action="talk"]').tap()
  await soon(() => frames(page).then(() => page.getByRole('dialog').count())).toBe(0)
})
