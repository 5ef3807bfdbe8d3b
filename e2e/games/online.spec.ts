// Real WebRTC, through the servers that `npm start` and `npm run examples` run.
import { readFileSync } from 'node:fs'
import { decodeReplay, verifyReplay } from '@orrery/engine/replay'
import { game as croc } from '../../apps/croc-saves-marshland/src/game.ts'
import { SECOND_ADDRESS, test } from '../harness/sealed.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  expectPhase,
  soon,
  unplugSpeakers,
  whenLoaded,
} from '../harness/test.ts'

test.use({ viewport: { width: 568, height: 320 }, painted: false })

const serveSite = (serve) => serve('apps/arcade', 'preview', '--host', '127.0.0.1')
const confirmedTick = (page) =>
  page.evaluate(() => handle.app.session.tape.toReplay().inputs.length)

async function open(page, url) {
  await unplugSpeakers(page)
  await page.goto(url)
  await whenLoaded(page)
  await drawSeldom(page, 1000)
}

/** A static host's title screens lack the button for online play, so the other tests of layout miss it. */
async function expectToFit(page) {
  await page.evaluate(() => document.fonts.ready.then(() => {}))
  const overflow = await page
    .locator('.orrery-screen')
    .evaluate((box) => box.scrollHeight - box.clientHeight)
  expect(overflow).toBe(0)
}

async function makeRoom(page, url) {
  await open(page, url)
  await expectToFit(page)
  await buttonNamed(page, 'Play online').click()
  await page.getByLabel('Your name').fill('Ann')
  await buttonNamed(page, 'Make a room').click()
  return page.getByLabel('Link to this room').inputValue()
}

/** Follows a link in a second page, and has both say that they are ready. */
async function meet(host, link) {
  const guest = await host.context().newPage()
  await open(guest, link)
  await guest.getByLabel('Your name').fill('Bo')
  await buttonNamed(guest, 'Join').click()
  for (const page of [host, guest]) await buttonNamed(page, 'Ready').click()
  for (const page of [host, guest]) await soon(() => confirmedTick(page)).toBeGreaterThan(30)
  return guest
}

async function savedReplay(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    buttonNamed(page, 'Save replay').click(),
  ])
  return readFileSync(await download.path())
}

test('two pages meet by a link, and finish a match with the same result and replay', async ({
  page: host,
  context,
  serve,
}) => {
  await context.addInitScript(() => {
    const { send } = RTCDataChannel.prototype
    RTCDataChannel.prototype.send = function (data) {
      if (typeof data !== 'string') window.packetChannel = [this.ordered, this.maxRetransmits]
      send.call(this, data)
    }
  })
  const link = await makeRoom(host, `${await serveSite(serve)}croc-saves-marshland/`)
  await buttonNamed(host, 'Copy link').click()
  await soon(() => host.evaluate(() => navigator.clipboard.readText())).toBe(link)
  const guest = await meet(host, link)
  const pages = [host, guest]
  await host.keyboard.down('ArrowUp')
  await guest.keyboard.down('ArrowDown')
  await guest.keyboard.press('Space')
  for (const page of pages)
    await expect(buttonNamed(page, 'Rematch')).toBeVisible({ timeout: 120_000 })

  const [ours, theirs] = await Promise.all(
    pages.map((page) => page.getByRole('dialog').innerText()),
  )
  expect(ours).toMatch(/Ann.*Bo/s)
  // The two pages share one save, so only one of them sets the best.
  expect(theirs.split('\n')[0]).toBe(ours.split('\n')[0])
  const bytes = await savedReplay(host)
  expect(await savedReplay(guest)).toEqual(bytes)
  const replay = decodeReplay(bytes)
  expect(verifyReplay(croc, replay)).toMatchObject({ ok: true })
  // Both players' keys got into it.
  expect(new Set(replay.inputs.map(String)).size).toBeGreaterThan(2)
  expect(await guest.evaluate(() => packetChannel)).toEqual([false, 0])
})

for (const id of ['space-cargo-scramble', 'hawkins-wormhole'])
  test(`${id} plays online, and tells of a player who leaves the page`, async ({ page, serve }) => {
    const guest = await meet(page, await makeRoom(page, `${await serveSite(serve)}${id}/`))
    await guest.goto('about:blank')
    await expect(page.getByText('Bo has left')).toBeVisible()
  })

test('air hockey plays online under the development server, whose link is for other devices with --host', async ({
  page,
  serve,
  problems,
}) => {
  const link = await makeRoom(
    page,
    `${await serve('.', 'packages/engine/examples', '--host')}?air-hockey`,
  )
  expect(new URL(link).hostname).toBe(SECOND_ADDRESS)
  const guest = await meet(page, link)
  await guest.keyboard.press('Escape')
  await buttonNamed(guest, 'Leave match').click()
  await expectPhase(guest, 'title')
  await expect(page.getByRole('heading', { name: 'Ann wins!' })).toBeVisible()
  const others = problems
    .splice(0)
    .filter((each) => !each.startsWith(`Request to http://${SECOND_ADDRESS}:`))
  expect(others).toEqual([])
})

test('a player is told of no WebRTC, no server and no such room, and can then make a room', async ({
  page,
  serve,
}) => {
  const expectHeading = (name) => expect(page.getByRole('heading', { name })).toBeVisible()
  let isServerDown = true
  await page.routeWebSocket(/signalling/, (socket) =>
    isServerDown ? socket.close() : socket.connectToServer(),
  )
  await open(page, `${await serveSite(serve)}croc-saves-marshland/#room=${'a'.repeat(32)}`)
  await page.evaluate(() => void Object.assign(window, { RTCPeerConnection: undefined }))
  await buttonNamed(page, 'Join').click()
  await expectHeading('This browser cannot play online')
  await buttonNamed(page, 'Reload').click()
  await buttonNamed(page, 'Join').click()
  await expectHeading('The server did not answer')
  isServerDown = false
  await buttonNamed(page, 'Try again').click()
  await expectHeading('There is no such room')
  await buttonNamed(page, 'New room').click()
  await expect(page.getByText('It opens only on this computer')).toBeVisible()
})
