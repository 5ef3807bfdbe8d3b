// What a built page does before the game runs, and when it cannot.
import { GAMES } from '../harness/site.ts'
import {
  buttonNamed,
  expect,
  expectAccessible,
  siteUrl,
  stopClock,
  test,
  whenLoaded,
} from '../harness/test.ts'

test.use({ painted: false })

const PAGE = `${GAMES[0].id}/`
const ENTRY = '**/index-*.js'
const noticeOf = (page) => page.getByRole('dialog', { name: 'The game could not start' })

for (const context of ['webgl', 'canvas']) {
  test(`on ${context}, play fetches no script that could deadlock a top-level await`, async ({
    page,
  }) => {
    if (context === 'canvas')
      await page.addInitScript(() => Object.assign(window, { WebGLRenderingContext: undefined }))
    const fetched = []
    page.on('request', (request) => request.url().endsWith('.js') && fetched.push(request.url()))
    await stopClock(page)
    const html = await (await page.goto(siteUrl(PAGE))).text()
    await whenLoaded(page)
    expect(await page.evaluate(() => handle.app.view.stage.renderer.name)).toBe(context)
    expect(fetched.length).toBeGreaterThan(0)
    const later = fetched.filter((url) => !html.includes(url.split('/').at(-1)))
    expect(later).toEqual(context === 'canvas' ? [expect.stringContaining('canvas-renderer')] : [])
    // Only the entry waits, so a script is safe if neither it nor what it shares imports the entry.
    for (const url of fetched)
      expect(await (await page.request.get(url)).text()).not.toMatch(/["'`]\.\/index-/)
  })
}

test('a slow script shows no notice; one that then fails does, and can be tried again', async ({
  page,
  problems,
}) => {
  const held = new Promise((arrived) => page.route(ENTRY, arrived, { times: 1 }))
  await stopClock(page)
  await page.addInitScript(() => {
    window.everShown = false
    const look = () => {
      everShown ||= Boolean(document.querySelector('dialog')?.checkVisibility())
    }
    new MutationObserver(look).observe(document, { childList: true, subtree: true })
  })
  await page.goto(siteUrl(`${PAGE}#kept`), { waitUntil: 'commit' })
  await expect.poll(() => page.evaluate(() => document.readyState)).toBe('interactive')
  expect(await page.evaluate(() => everShown)).toBe(false)

  await (await held).abort()
  await expect(noticeOf(page)).toContainText('Its script did not load.')
  await expectAccessible(page)
  expect(problems.splice(0).join()).toContain('ERR_FAILED')
  await Promise.all([page.waitForEvent('load'), buttonNamed(page, 'Try again').click()])
  await whenLoaded(page)
  expect(await page.evaluate(() => [everShown, location.hash])).toEqual([false, '#kept'])
})

test('every game says so when none of its scripts load', async ({ page, problems }) => {
  await page.route('**/*.js', (route) => route.abort())
  for (const { id } of GAMES) {
    await page.goto(siteUrl(`${id}/`))
    await expect(noticeOf(page)).toContainText('Its script did not load.')
    await expect(noticeOf(page)).toBeInViewport()
  }
  expect(problems.splice(0).join()).toContain('ERR_FAILED')
})

test("the game starts although the notice's own script did not load", async ({
  page,
  problems,
}) => {
  await page.route('**/start-notice-*.js', (route) => route.abort())
  await stopClock(page)
  await page.goto(siteUrl(PAGE))
  await whenLoaded(page)
  await expect(noticeOf(page)).toHaveCount(0)
  expect(problems.splice(0).join()).toContain('ERR_FAILED')
})

const serving = (body) => (page) =>
  page.route(ENTRY, (route) => route.fulfill({ contentType: 'text/javascript', body }))
const lacking = (feature) => (page) => page.addInitScript(`delete ${feature}`)

for (const [name, arrange, said] of [
  ['a browser that cannot parse the script', serving('let a = b ?! c'), 'too old'],
  [
    'a browser that cannot adopt styles',
    lacking('Document.prototype.adoptedStyleSheets'),
    'too old',
  ],
  [
    'a browser without roundRect',
    lacking('CanvasRenderingContext2D.prototype.roundRect'),
    'too old',
  ],
  ['a script that throws before play', serving('throw new Error("<b>No</b>")'), '<b>No</b>'],
]) {
  test(`${name} gets a reason, not a blank page`, async ({ page, problems }) => {
    await arrange(page)
    await page.goto(siteUrl(PAGE))
    await expect(noticeOf(page)).toContainText(said)
    await expect(noticeOf(page)).toBeInViewport()
    await expect.poll(() => problems.length).toBe(1)
    problems.pop()
  })
}
