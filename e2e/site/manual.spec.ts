import AxeBuilder from '@axe-core/playwright'
import { expect, PHONE, siteUrl, test } from '../harness/test.ts'

const link = (within, name) => within.getByRole('link', { name, exact: true })
const expectTitle = (page, title) =>
  expect(page.getByRole('heading', { level: 1 })).toHaveText(title)

async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])
}

test.describe('on a desktop', () => {
  test.use({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  })

  test('the front page leads to the manual, whose samples can be copied and played', async ({
    page,
  }) => {
    await page.goto(siteUrl())
    await page.getByRole('link', { name: 'Manual' }).click()
    await expectTitle(page, 'Orrery')
    await link(page.getByRole('navigation', { name: 'Contents' }), 'Tutorial').click()
    await link(page, 'Next Playground').click()
    await link(page, 'Next A platformer').click()
    await link(page.getByRole('navigation', { name: 'On this page' }), 'Make it jump').click()
    await expect(page.getByRole('heading', { name: 'Make it jump' })).toBeInViewport()

    expect(
      await link(page, 'Open in the playground').evaluateAll((all) => all.map(({ href }) => href)),
    ).toEqual(Array(2).fill(siteUrl('playground/#sample=platformer-guide')))
    const sample = await (
      await page.request.get(siteUrl('manual/samples/platformer-guide.json'))
    ).json()
    expect(sample.title).toBe('A platformer')
    await page.getByRole('button', { name: 'Copy' }).nth(1).click()
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe(`// game.ts\n${sample.files['game.ts']}`)

    await link(page, 'platformer example').click()
    await expect(page.locator('pre')).toContainText('defineGame')
    await expect(link(page, 'Open in the playground')).toHaveJSProperty(
      'href',
      siteUrl('playground/#example=platformer'),
    )
  })

  test('search finds names in the API and words in the text, from any depth', async ({ page }) => {
    const results = page.getByRole('search').getByRole('link')
    await page.goto(siteUrl('manual/gravity.html'))
    await page.keyboard.press('/')
    await page.keyboard.type('jumping')
    await page.keyboard.press('Enter')
    await expectTitle(page, 'jumping')
    await link(page, 'Jump').click()
    await expect(page.getByRole('row', { name: 'airJumps' })).toContainText('How many more times')

    await page.getByRole('searchbox').fill('<b>zzzz(')
    await expect(page.getByRole('status')).toHaveText('Nothing found')
    await page.getByRole('searchbox').fill('silent swich')
    await expect(results.first()).toContainText('The silent switch')
    await expectNoViolations(page)
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await expect(page).toHaveURL(siteUrl('manual/sound.html#the-silent-switch'))
  })
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' })

  test('the ways on are on the first screen, the menu folds, and wide tables scroll', async ({
    page,
  }) => {
    await page.goto(siteUrl())
    for (const name of ['Games', 'Playground', 'Manual'])
      await expect(link(page, name)).toBeInViewport({ ratio: 1 })
    await expect(page.locator('.screen').first()).toBeInViewport({ ratio: 1 })
    await link(page, 'Manual').tap()

    const contents = page.getByRole('navigation', { name: 'Contents' })
    await expectTitle(page, 'Orrery')
    await expect(contents).toBeHidden()
    await page.getByRole('button', { name: 'Menu' }).tap()
    await expect(
      link(page.getByRole('navigation', { name: 'Site' }), 'Playground'),
    ).toBeInViewport()
    await link(contents, 'Characters').tap()
    await expectTitle(page, 'Characters')
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
    expect(await page.locator('.table').evaluate((each) => each.scrollWidth)).toBeGreaterThan(360)
    await expectNoViolations(page)
  })
})
