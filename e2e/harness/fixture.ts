import { PNG } from 'pngjs'
import { isPainted } from './painting.ts'
import { buttonNamed, expect, fixtureUrl, frames, soon, stopClock, whenLoaded } from './test.ts'

export async function openFixture(page, { realTime = false } = {}) {
  if (!realTime) await stopClock(page)
  await page.goto(fixtureUrl())
  await expect.poll(() => page.evaluate(() => 'mount' in window), { intervals: [50] }).toBe(true)
}

/** Mounts the fixture's game, by default as it is, and presses Play. */
export async function startFixture(page, mounting = () => void mount(), options = {}) {
  await openFixture(page, options)
  await page.evaluate(mounting)
  await whenLoaded(page)
  await buttonNamed(page, 'Play').click()
  await expect(buttonNamed(page, 'Play')).toHaveCount(0)
  if (!options.realTime) await frames(page, 2)
}

/** The input of each tick in the next frame. */
export async function nextTicks(page, ticks = 3) {
  await page.evaluate(() => seen.splice(0))
  await frames(page, 1, ticks)
  return page.evaluate(() => seen)
}

export const lastInput = async (page) => (await nextTicks(page)).at(-1)

/** Runs frames until a tick's input is as wanted. */
export const expectInput = (page, wanted) => soon(() => lastInput(page)).toMatchObject(wanted)

/** A screenshot, as a function from a device pixel to its red, green and blue. */
export async function pixelsOf(target) {
  expect(await isPainted(target), 'the test has painted: true').toBe(true)
  const { data, width, height } = PNG.sync.read(await target.screenshot())
  const at = (x, y) => [
    ...data.subarray((Math.round(y) * width + Math.round(x)) * 4).subarray(0, 3),
  ]
  return Object.assign(at, { width, height })
}

/** The same for the fixture's field, by places in its arena. */
export async function arenaPixels(page) {
  const at = await pixelsOf(page.locator('canvas'))
  return (x, y) => at((x * at.width) / 960, (y * at.height) / 540)
}

export const isRed = ([red, green, blue]) => red > 120 && green < 60 && blue < 60
