import { DISPLAYS, displayChanger, inspectLayout } from './layout.ts'
import { controlPresser } from './presses.ts'
import { expect, frames, test } from './test.ts'

/**
 * Returns a function that shows each of some screens on every display, and checks it there. A name
 * that starts with a capital is a dialog's heading, and is checked too.
 */
export async function createCheck(page) {
  const changeDisplay = await displayChanger(page)
  const pressControls = await controlPresser(page)
  // Painting in software is slow, and changes neither the layout nor what a press hits.
  await page.evaluate(() => Object.assign(document.body.style, { opacity: 0 }))

  async function checkScreen(name, display, safe, where) {
    await frames(page)
    const { heading, faults } = await page.evaluate(inspectLayout, safe)
    if (/^[A-Z]/.test(name)) expect(heading, where).toBe(name)
    expect.soft(faults, where).toEqual([])
    expect((await pressControls(display, where)) > 0, where).toBe(name !== 'loading')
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
