import { centreOf, fingers } from '../harness/devices.ts'
import { openFixture, pixelsOf } from '../harness/fixture.ts'
import {
  buttonNamed,
  expect,
  frames,
  soon,
  statusOf,
  test,
  wait,
  whenLoaded,
} from '../harness/test.ts'

const SCARF = '63,201,192'

/** How far down the picture the hero's scarf is, as a share of its height. */
async function scarfHeight(page) {
  const at = await pixelsOf(page.locator('canvas'))
  for (let y = 0; y < at.height; y++)
    for (let x = 0; x < at.width; x++) if (at(x, y).join() === SCARF) return y / at.height
}

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true })

test('on a small phone the platformer shows its hero, who jumps, walks and reads signs', async ({
  page,
}) => {
  await openFixture(page)
  await page.evaluate(() =>
    examples['../../packages/engine/examples/platformer/main.ts']().then(() => {}),
  )
  await whenLoaded(page)
  await buttonNamed(page, 'Play').tap()
  const afterAWhile = (read) => soon(() => frames(page, 1, 6).then(read))
  await afterAWhile(() => page.getByText('Your nest is on the summit').count()).toBeGreaterThan(0)
  const standing = await scarfHeight(page)
  expect(standing).toBeCloseTo(0.72, 1)

  const hand = await fingers(page)
  await hand.put(1, await centreOf(page.locator('[data-action="jump"]')))
  await afterAWhile(() => scarfHeight(page)).toBeLessThan(standing - 0.1)

  const stick = await centreOf(page.locator('.orrery-stick'))
  await hand.put(0, stick)
  await hand.put(0, { x: stick.x + 45, y: stick.y })
  await wait(page, 2)
  await afterAWhile(() => page.getByText('Tap jump to hop').count()).toBeGreaterThan(0)
  expect((await statusOf(page)).score).toBeGreaterThan(0)

  const shownWidth = () => page.locator('canvas').evaluate((canvas) => canvas.width)
  expect(await shownWidth()).toBe(180)
  await page.setViewportSize({ width: 800, height: 400 })
  await afterAWhile(shownWidth).toBeGreaterThan(280)
})
