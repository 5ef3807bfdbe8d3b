import AxeBuilder from '@axe-core/playwright'
import { expectNotice, listNotices } from '../harness/notices.ts'
import { GAMES } from '../harness/site.ts'
import { expect, PHONE, siteUrl, test } from '../harness/test.ts'

test('the front page lists every game, with its best and its source, and each has a way back', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  const scripts = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.url()))
  await page.goto(siteUrl())
  await page.evaluate(() =>
    localStorage.setItem(
      'orrery:isabeau',
      '{"version":1,"data":{"music":1,"effects":1,"motion":"system","keys":{},"options":{},"badges":[],"reached":0,"results":{"0":{"best":1234,"won":false,"stars":0},"0 2p":{"best":5678,"won":false,"stars":0}}}}',
    ),
  )
  await page.reload()
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(GAMES.map(({ title }) => title))
  await expect(page.getByText('Your best')).toHaveText('Your best: 1,234')
  await expect.poll(() => new Set(scripts).size).toBe(1)
  expect(
    (await new AxeBuilder({ page }).analyze()).violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    ),
  ).toEqual([])

  for (const { title } of GAMES) {
    await page.getByRole('link', { name: `Source of ${title}` }).click()
    await expect(page.locator('pre').first()).toContainText('defineGame')
    await page.getByRole('link', { name: 'All games' }).click()
    await page.getByRole('link', { name: `Play ${title}` }).click()
    await page.getByRole('link', { name: 'All games' }).click()
  }
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 480 } })

  test('the page fits, and the card in view shows its game really playing, and leaves the saves alone', async ({
    page,
  }) => {
    await listNotices(page)
    const damaged = { [`orrery:${GAMES.at(-1).id}`]: '{"version":1,"data":{"mus' }
    await page.goto(siteUrl())
    await page.evaluate((saves) => void Object.assign(localStorage, saves), damaged)
    await page.reload()
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
    for (const { id } of GAMES) {
      const card = page.locator(`[data-game="${id}"]`)
      await card.evaluate((each) => each.scrollIntoView({ block: 'center' }))
      await expect(card.locator('iframe')).toHaveClass('is-playing')
      await expect
        .poll(() =>
          card
            .locator('iframe')
            .evaluate((frame) => frame.contentWindow.handle?.status().tick ?? 0),
        )
        .toBeGreaterThan(45)
    }
    await expect(page.locator('iframe')).toHaveCount(1)
    expect(await page.locator('iframe').evaluate((frame) => frame.contentWindow.notices)).toEqual(
      [],
    )
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(damaged)
    await page.getByRole('link', { name: `Play ${GAMES.at(-1).title}` }).tap()
    await page.waitForURL(siteUrl(`${GAMES.at(-1).id}/`))
    await expectNotice(page, 'Your save could not be read')
  })
})
