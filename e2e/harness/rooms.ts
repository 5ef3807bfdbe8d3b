// Several copies of a game in one page, joined by a transport within it and run by one stopped clock.
// The host fills the page. The guests are out of sight, and draw nothing.
import { openFixture } from './fixture.ts'
import { frames, soon, unplugSpeakers } from './test.ts'

/** Runs in the page. `extras` gives each copy's further options and definition, from the engine and its notes. */
function prepare() {
  const board = Object.assign(createSwitchboard(), { delay: 30 })
  const sheets = { dot: document.querySelector('link[rel=icon]').href }
  Object.assign(window, { board, sheets, copies: [], extras: () => ({}) })
  window.addCopy = async () => {
    const parent =
      copies.length === 0 ? document.body : box({ width: '320px', visibility: 'hidden' })
    const notes = []
    const { options, definition } = extras(orrery, notes)
    const place = [0, 1, 2, 3].map((player) => ({
      prefab: 'ball',
      player,
      x: 200,
      y: 100 + 110 * player,
    }))
    const copy = await mount(
      { parent, online: board, ...options },
      {
        players: { min: 1, max: 4 },
        prefabs: { ball: { body: {}, control: { speed: 240, thrust: 1e5 } } },
        levels: [{ place }],
        ...definition,
      },
    )
    copy.app.view.stage.renderer.render = () => {}
    copy.app.page.root.id = `copy-${copies.length}`
    copies.push(Object.assign(copy, { notes }))
  }
}

/** One copy's part of the page. */
export const copyIn = (page, seat) => page.locator(`#copy-${seat}`)

const buttonIn = (page, seat, name) =>
  copyIn(page, seat).getByRole('button', { name, exact: true, includeHidden: true })

/** Runs frames until a reading matches. */
export const playUntil = (page, read, count = 5) => soon(() => frames(page, count).then(read))

export async function press(page, seat, name) {
  const button = buttonIn(page, seat, name)
  await playUntil(page, () => button.count()).toBe(1)
  await (seat === 0 ? button.click() : button.dispatchEvent('click'))
}

export const textIn = (page, seat) => () => copyIn(page, seat).textContent()
export const ticksOf = (page) => page.evaluate(() => copies.map((copy) => copy.status().tick))
export const phasesOf = (page) => page.evaluate(() => copies.map(({ app }) => app.phase))

/** Shows the host's title screen. */
export async function openHost(page, extras) {
  await unplugSpeakers(page)
  await openFixture(page)
  await page.evaluate(prepare)
  if (extras) await page.evaluate(`void (window.extras = ${extras})`)
  await page.evaluate(() => addCopy())
}

async function enterAs(page, seat, name, button) {
  const field = copyIn(page, seat).getByLabel('Your name')
  await field.evaluate((input, value) => Object.assign(input, { value }), name)
  await press(page, seat, button)
}

export async function makeRoom(page, name) {
  await press(page, 0, 'Play online')
  await enterAs(page, 0, name, 'Make a room')
  return copyIn(page, 0).getByLabel('Link to this room').inputValue()
}

/** Opens a further copy by a link. */
export async function addGuest(page, link, name) {
  const seat = await page.evaluate(async (address) => {
    history.replaceState(null, '', address)
    await addCopy()
    return copies.length - 1
  }, link)
  await enterAs(page, seat, name, 'Join')
}

/** Brings players into a match, and plays its first few ticks. */
export async function startMatch(page, names, extras) {
  await openHost(page, extras)
  const link = await makeRoom(page, names[0])
  for (const name of names.slice(1)) await addGuest(page, link, name)
  for (const seat of names.keys()) await press(page, seat, 'Ready')
  await playUntil(page, async () => Math.min(...(await ticksOf(page)))).toBeGreaterThan(0)
  await soon(() => page.evaluate(() => copies.every(({ app }) => app.party))).toBe(true)
}

/** Plays until the host is at a tick. */
export function playTo(page, tick) {
  return page.evaluate(async (wanted) => {
    for (let i = 0; i < 600 && copies[0].status().tick < wanted; i++)
      await __pwClock.controller.fastForward(17)
  }, tick)
}

export const cutPackets = (page, losesPackets) =>
  page.evaluate((change) => void Object.assign(board, change), { losesPackets })

export const hold = (page, seat, ...actions) =>
  page.evaluate(([at, held]) => copies[at].app.hub.hold('test', ...held), [seat, actions])
