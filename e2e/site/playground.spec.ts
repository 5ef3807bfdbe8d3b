import { readdirSync, readFileSync } from 'node:fs'
import AxeBuilder from '@axe-core/playwright'
import { unzipSync } from 'fflate'
import { GALLERY } from '../../packages/playground/src/gallery.ts'
import {
  editorOf,
  gameFrame,
  inGame,
  openPlayground,
  problemsOf,
  retype,
} from '../harness/playground.ts'
import { buttonNamed, expect, PHONE, siteUrl, soon, test } from '../harness/test.ts'

const tickOf = (page) => inGame(page, () => handle.status().tick)
const livesOf = (page) => inGame(page, () => handle.status().lives)

test('a number is changed in mid-run, the game is playtested, and its link opens in a second browser', async ({
  page,
  browser,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.goto(siteUrl())
  await page
    .getByRole('link', { name: /playground/i })
    .first()
    .click()
  await buttonNamed(gameFrame(page), 'Play').click()
  await soon(() => tickOf(page)).toBeGreaterThan(5)
  await editorOf(page).getByText('36', { exact: true }).click()
  await soon(() => inGame(page, () => handle.app.phase)).toBe('paused')
  const tick = await tickOf(page)
  const before = await page.locator('#stage').screenshot()
  await inGame(page, () => Object.assign(window, { first: handle }) && 0)

  await retype(page, '36', '60')
  await soon(() => inGame(page, () => handle !== first && first.app.signal.aborted)).toBe(true)
  await expect
    .poll(async () => before.equals(await page.locator('#stage').screenshot()))
    .toBe(false)
  expect(await tickOf(page)).toBe(tick)
  await expect(editorOf(page)).toBeFocused()
  await expect(buttonNamed(gameFrame(page), 'Resume')).toBeHidden()

  // Short runs make a quick playtest.
  await retype(page, '60', '340')
  await retype(page, '3', '1')
  await buttonNamed(page, 'Playtest').click()
  const report = page.getByRole('region', { name: 'Playtest' })
  await expect(report).toContainText('Lost to: lives 100. Every invariant held.', {
    timeout: 120_000,
  })
  await expect(report.getByRole('img', { name: /^Length by seed/ }).locator('i')).toHaveCount(100)

  await buttonNamed(page, 'Share').click()
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue({ timeout: 0 })
  await page.close()
  const second = await browser.newPage()
  await second.addInitScript(() =>
    addEventListener('orrery:ready', ({ detail }) => Object.assign(window, { handle: detail })),
  )
  await second.goto(link)
  await expect(editorOf(second)).toContainText('radius: 340')
  await expect(second.locator('iframe')).toHaveCount(0)
  await buttonNamed(second, 'Run').click()
  await expect(buttonNamed(gameFrame(second), 'Play')).toBeVisible()
  expect(await livesOf(second)).toBe(1)
  await buttonNamed(gameFrame(second), 'Play').click()
  await expect(buttonNamed(gameFrame(second), 'Watch replay')).toBeVisible()
  await expect(buttonNamed(gameFrame(second), 'Copy link')).toHaveCount(0)
  await second.close()
})

test('a fault shows at its line while the old game goes on, and names come from the types', async ({
  page,
  problems,
}) => {
  await openPlayground(page)
  await retype(page, '36', '-4')
  await expect(problemsOf(page)).toContainText(/^game.ts:15prefabs.sun.collider.radius: /)
  await expect(page.locator('.cm-lintRange-error').first()).toContainText('radius')
  await expect(buttonNamed(gameFrame(page), 'Play')).toBeVisible()
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.press('Backspace')
  await expect(problemsOf(page)).toBeEmpty()

  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.type('const text: number = createWor')
  await page.getByRole('option', { name: /^createWorld/ }).click({ timeout: 60_000 })
  await expect(editorOf(page)).toContainText(
    "import { createWorld, defineGame } from '@orrery/engine'",
  )
  await expect(problemsOf(page)).toContainText(
    /^game.ts:33Type .* is not assignable to type 'number'/,
  )

  await buttonNamed(page, 'Inspector').click()
  await expect(gameFrame(page).getByRole('region', { name: 'Inspector' })).toBeAttached()
  expect(
    problems.splice(0).filter((each) => !/radius|createW|\bc\w* is not defined/.test(each)),
  ).toEqual([])
})

test('each example runs from the gallery, and keeps a draft of its own through a reload', async ({
  page,
  context,
}) => {
  await openPlayground(page)
  await retype(page, '3', '8')
  const examples = readdirSync('packages/engine/examples').filter((name) => !name.includes('.'))
  for (const name of examples.filter((each) => each !== 'slingshot')) {
    await buttonNamed(page, 'Examples').click()
    await page.getByRole('link', { name: GALLERY[name].title }).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(GALLERY[name].title)
    if (name === 'triptych') await expect(gameFrame(page).locator('body > canvas')).toBeVisible()
    else await soon(() => inGame(page, () => window.handle?.app.game.id).catch(() => {})).toBe(name)
  }
  await page.reload()
  await buttonNamed(page, 'Examples').click()
  await page.locator('#drafts').getByRole('link').click()
  await expect(editorOf(page)).toContainText('lives: 8')

  const other = await context.newPage()
  await other.goto(siteUrl('playground/'))
  await retype(other, '8', '9')
  await expect(editorOf(page)).toContainText('lives: 9')

  page.once('dialog', (dialog) => dialog.accept())
  await buttonNamed(page, 'Reset').click()
  for (const tab of [page, other]) await expect(editorOf(tab)).toContainText('lives: 3')
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('draft')
})

test('a download is the starter, with the draft and every file of its example', async ({
  page,
}) => {
  await page.goto(siteUrl('playground/#example=platformer'))
  await retype(page, '900', '700')
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    buttonNamed(page, 'Download').click(),
  ])
  const zip = unzipSync(readFileSync(await download.path()))
  const read = (name) => Buffer.from(zip[`platformer/${name}`])
  const folder = 'packages/engine/examples/platformer'
  for (const name of readdirSync(folder, { recursive: true }).filter((each) =>
    each.includes('.'),
  )) {
    const own = readFileSync(`${folder}/${name}`, 'latin1')
    expect(read(`src/${name}`).toString('latin1')).toBe(
      name === 'game.ts' ? own.replace('900', '700') : own,
    )
  }
  const { name, dependencies } = JSON.parse(read('package.json'))
  expect(name).toBe('platformer')
  expect(read(dependencies['@orrery/engine'].replace('file:', '')).length).toBeGreaterThan(100_000)
  expect(read('vite.config.ts')).toEqual(readFileSync('packages/create/template/vite.config.ts'))
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } })

  test("the manual's button opens its sample, which plays by touch and fits", async ({ page }) => {
    await page.goto(siteUrl('manual/tutorial.html'))
    await page.getByRole('link', { name: 'Open in the playground' }).first().tap()
    await buttonNamed(gameFrame(page), 'Play').tap()
    await soon(() => tickOf(page)).toBeGreaterThan(5)
    for (const each of [editorOf(page), page.locator('#stage'), buttonNamed(page, 'Download')])
      await expect(each).toBeInViewport()
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
    const { violations } = await new AxeBuilder({ page })
      .exclude('iframe')
      .setLegacyMode()
      .analyze()
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])
  })
})
