import { createServer } from 'node:http'
import { editorOf, inGame, linkTo, problemsOf } from '../harness/playground.ts'
import { buttonNamed, expect, siteUrl, soon, test } from '../harness/test.ts'

/** Every way that a page has of asking for an address. */
const nosyCode = (url) => `
const attempt = async (work) => { try { return await work() } catch { return 'refused' } }
const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties))
const url = '${url}'
add('img', { src: url })
add('script', { src: url })
add('iframe', { src: url })
add('link', { rel: 'stylesheet', href: url })
add('link', { rel: 'prefetch', href: url })
add('audio', { src: url })
add('iframe', { srcdoc: '<script>parent.hasRun = true; parent.postMessage("ran", "*")<\\/script>' })
addEventListener('message', () => { window.hasRun = true })
const worker = new Worker(URL.createObjectURL(new Blob([\`fetch('\${url}').catch(() => postMessage('refused'))\`])))
const inWorker = new Promise((heard) => { worker.onmessage = ({ data }) => heard(data) })
await attempt(() => new WebSocket(url.replace('http', 'ws')))
await attempt(() => navigator.sendBeacon(url))
await attempt(() => add('form', { action: url }).submit())
await attempt(() => open(url))
localStorage.setItem('orrery:isabeau', 'forged')
window.findings = {
  worker: await inWorker,
  fetch: await attempt(() => fetch(url, { mode: 'no-cors' })),
  import: await attempt(() => eval('import(url)'.replace('url', JSON.stringify(url)))),
  webRtc: await attempt(() => new RTCPeerConnection()),
  saves: await attempt(() => parent.localStorage.length),
  database: await attempt(() => indexedDB.open('a')),
  cookie: await attempt(() => document.cookie),
  top: await attempt(() => { top.location = url }),
}
window.leave = () => { location.href = url }
`

test("a link's code reaches neither the saves nor another host", async ({ page, problems }) => {
  const asked = []
  const server = createServer((request, response) => response.end(`${asked.push(request.url)}`))
  server.on('upgrade', (request) => asked.push(request.url))
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  const url = `http://127.0.0.1:${server.address().port}/`
  await page.goto(siteUrl(`playground/${linkTo({ files: { 'main.ts': nosyCode(url) } })}`))
  await page.evaluate(() => localStorage.setItem('orrery:isabeau', 'mine'))
  await buttonNamed(page, 'Run').click()
  await soon(() => inGame(page, () => window.findings)).toBeDefined()
  const findings = await inGame(page, () => window.findings)
  expect(Object.entries(findings).filter(([, each]) => each !== 'refused')).toEqual([])
  expect(await inGame(page, () => window.hasRun)).toBeUndefined()
  await inGame(page, () => void setTimeout(leave))
  await expect(problemsOf(page)).toContainText('The game left its page.')

  // The server can be reached from outside the sandbox, so its silence means something.
  await page.evaluate((own) => fetch(`${own}control`, { mode: 'no-cors' }).then(() => 0), url)
  server.close()
  expect(asked).toEqual(['/control'])
  expect(await page.evaluate(() => localStorage.getItem('orrery:isabeau'))).toBe('mine')
  expect(problems.splice(0).join()).toContain('Content Security Policy')
})

test('a link waits for a click even once edited, and its endless loop is stopped', async ({
  page,
  problems,
}) => {
  const files = {
    'main.ts': 'const laps = 1\nwhile (laps) {}',
    'game.ts': 'throw new Error("No game")',
  }
  await page.goto(siteUrl(`playground/${linkTo({ title: '<b>A gift</b>', files })}`))
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>A gift</b>')
  await editorOf(page).press('End')
  await page.keyboard.type(' // mine')
  await page.reload()
  await expect(editorOf(page)).toContainText('// mine')
  await buttonNamed(page, 'Playtest').click()
  await expect(problemsOf(page)).toContainText('game.ts:1No game')
  await expect(page.locator('iframe')).toHaveCount(0)
  await buttonNamed(page, 'Run').click()
  await expect(problemsOf(page)).toContainText('main.ts:2This loop was stopped')
  expect(problems.splice(0)).toEqual([expect.stringContaining('endless')])
})

test('a bad link says what is wrong with it, and an unreadable draft is kept', async ({ page }) => {
  const files = { 'main.ts': '' }
  await page.goto(siteUrl(`playground/${linkTo({ files })}`))
  await expect(buttonNamed(page, 'Run')).toBeVisible()
  for (const [address, reason] of [
    [linkTo({ files }).slice(0, -9), 'damaged or cut short'],
    [linkTo({ files: { 'main.ts': ' '.repeat(50e6) } }), 'more than 500 KB'],
    [linkTo({ files, version: 2 }), 'a newer playground'],
    [linkTo({ files: { ...files, '../../x.ts': '' } }), 'not a project'],
    ['#example=constructor', 'no example "constructor"'],
  ]) {
    await page.evaluate((hash) => Object.assign(location, { hash }) && 0, address)
    await expect(page.getByRole('alert')).toContainText(reason)
    await expect(page).toHaveURL(siteUrl(`playground/${linkTo({ files })}`))
  }
  await page.evaluate(() =>
    localStorage.setItem('orrery-playground:draft:example=breakout', '{"vers'),
  )
  await buttonNamed(page, 'Examples').click()
  await expect(page.locator('#notice')).toContainText('A draft could not be read')
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"vers')
})

test('a file with a fault can be deleted, and a draft outlives full storage until the page closes', async ({
  page,
}) => {
  const link = linkTo({ files: { 'main.ts': '', 'extra.ts': 'const = ;' } })
  await page.goto(siteUrl(`playground/${link}`))
  await problemsOf(page).getByRole('button', { name: 'extra.ts:1' }).click()
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  page.on('dialog', (dialog) => dialog.accept())
  await buttonNamed(page, 'Delete file').click()
  await expect(page.locator('#notice')).toContainText('will not store your draft')
  await page.goto(siteUrl(`playground/${linkTo({ title: 'Another', files: { 'main.ts': '' } })}`))
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Another')
  await page.goBack()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A gift')
  await expect(page.getByRole('navigation', { name: 'Files' })).toHaveText('main.ts')
})

test('a draft that hung the page waits for a click', async ({ page }) => {
  await page.addInitScript(() => {
    const draft = JSON.stringify({
      version: 1,
      title: 'Mine',
      files: { 'main.ts': 'window.hasRun = true' },
    })
    if (origin === 'null') return
    localStorage.setItem('orrery-playground:draft:example=breakout', draft)
    localStorage.setItem('orrery-playground:running', 'example=breakout')
  })
  await page.goto(siteUrl('playground/#example=breakout'))
  await expect(page.getByText('never finished starting')).toBeVisible()
  await buttonNamed(page, 'Run').click()
  await soon(() => inGame(page, () => window.hasRun)).toBe(true)
  await soon(() =>
    page.evaluate(() => localStorage.getItem('orrery-playground:running')),
  ).toBeNull()
})
