// The saves and replays that players of earlier releases have must open in this one.
import { readFileSync } from 'node:fs'
import { captionOf, checkedCaption, fragmentOf } from '../harness/replays.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  PHONE,
  siteUrl,
  stopClock,
  test,
  whenLoaded,
} from '../harness/test.ts'

const released = (name) => readFileSync(`checks/released/format-1/${name}`)
const RESULTS = JSON.parse(released('results.json'))
const SMALLEST = { width: 320, height: 568 }

test.use({ ...PHONE, viewport: SMALLEST, painted: false })

/** What is wrong with the replay's bar: controls that are small or off the screen, or text that is cut. */
const faultsOfBar = (page) =>
  page.getByRole('group', { name: 'Replay' }).evaluate((bar) => {
    const isUsable = (control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect()
      return (
        left >= 0 &&
        right <= innerWidth &&
        bottom <= innerHeight &&
        Math.min(right - left, bottom - top) >= 44
      )
    }
    const caption = bar.querySelector('[role=status]')
    const field = handle.app.page.field.getBoundingClientRect()
    return [
      ...[...bar.querySelectorAll('button, input')]
        .filter((each) => !isUsable(each))
        .map((each) => each.outerHTML),
      caption.scrollHeight > caption.clientHeight + 1 && 'The caption is cut.',
      field.bottom > bar.getBoundingClientRect().top && 'It covers the field.',
    ].filter(Boolean)
  })

for (const [id, { outcome, score, scoreShown }] of Object.entries(RESULTS)) {
  test(`${id} opens its save and its replay of format 1, on the smallest phone`, async ({
    page,
  }) => {
    const [key, save] = [`orrery:${id}`, String(released(`${id}.save.json`))]
    await page.addInitScript((saves) => void Object.assign(localStorage, saves), { [key]: save })
    await stopClock(page)
    await page.goto(siteUrl(`${id}/${fragmentOf(released(`${id}.replay`))}`))
    await whenLoaded(page)
    await drawSeldom(page)
    const how = outcome === 'won' ? 'Won' : 'Lost'
    await expect(captionOf(page)).toContainText(`${how} with ${score.toLocaleString('en')} points`)
    const caption = await checkedCaption(page)
    expect(caption).toContain('The rules have changed')
    expect(caption).toContain(scoreShown.toLocaleString('en'))

    for (const size of [{ width: SMALLEST.height, height: SMALLEST.width }, SMALLEST]) {
      await page.setViewportSize(size)
      await expect.poll(() => faultsOfBar(page)).toEqual([])
    }
    await buttonNamed(page, 'Close').tap()
    await expect(page.getByRole('button', { name: /^(Play|Start)$/ })).toBeVisible()
    expect(await page.evaluate(() => handle.app.save.current)).toEqual(JSON.parse(save).data)
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ [key]: save })
  })
}
