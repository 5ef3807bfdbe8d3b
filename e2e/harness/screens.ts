import { DISPLAYS, displayChanger, inspectLayout } from './layout.ts'
import { controlPresser } from './presses.ts'
import { expect, frames, test } from './test.ts'

const LOWEST = Math.min(...DISPLAYS.map(({ height }) => height))
const WITHOUT_CONTROLS = ['loading', 'fault in the source']

/**
 * Returns a function that shows each of some screens on every display, and checks it there. A name
 * that starts with a capital is a dialog's heading, and is checked too. The game may be in a `frame`
 * that fills the page. On the lowest display, only the screens in `mayScroll` are too long to fit.
 */
export async function createCheck(page, { frame = page, mayScroll = [] } = {}) {
  const changeDisplay = await displayChanger(page, frame)
  const pressControls = await controlPresser(page, frame)
  // Painting in software is slow, and changes neither the layout nor what a press hits.
  await page.evaluate(() => Object.assign(document.body.style, { opacity: 0 }))

  async function checkScreen(name, display, safe, where) {
    await frames(frame)
    const { heading, faults, overflow } = await frame.evaluate(inspectLayout, safe)
    if (/^[A-Z]/.test(name)) expect(heading, where).toBe(name)
    expect.soft(faults, where).toEqual([])
    if (display.height === LOWEST && !mayScroll.includes(name))
      expect.soft(overflow, `${where} scrolls`).toBe(0)
    expect((await pressControls(display, where)) > 0, where).toBe(!WITHOUT_CONTROLS.includes(name))
  }

  return async (screens, displays = DISPLAYS) => {
    for (const display of displays) {
      const safe = await changeDisplay(display)
      for (const [name, show] of Object.entries(screens)) {
        const where = `${name} at ${display.width}x${display.height}`
        // Outside a step, each of Playwright's calls searches all of the test's earlier ones.
        await test.step(where, async () => {
          await show(display)
          await checkScreen(name, display, safe, where)
        })
      }
    }
  }
}
