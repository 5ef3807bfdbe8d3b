// Several players at one screen, on the fixture's game.
import { encodeReplay } from '@orrery/engine/replay'
import { centreOf, fingers, toClient } from '../harness/devices.ts'
import { openFixture } from '../harness/fixture.ts'
import { displayChanger, inspectLayout } from '../harness/layout.ts'
import { checkedCaption, fragmentOf } from '../harness/replays.ts'
import {
  gamepads,
  keyboardHalf,
  openJoining,
  replayOf,
  seatAndStart,
  seatNamed,
} from '../harness/seats.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  expectAccessible,
  expectPhase,
  frames,
  PHONE,
  phaseOf,
  soon,
  test,
  unplugSpeakers,
  whenLoaded,
} from '../harness/test.ts'

test.use({ painted: false })

const ACTIONS = { actions: [{ name: 'fire', buttons: [0] }] }

/** Runs in the page. Each press of fire scores a point, and three win. */
function mountParty({ players = {}, rules = [], hasBot, options = {} }) {
  const note = (world) => {
    window.inputs = Array.from({ length: orrery.playerCount(world) }, (_, player) => ({
      ...orrery.axes(world, player),
      aim: orrery.aim(world, player),
    }))
  }
  const place = [0, 1, 2, 3].map((player) => ({
    prefab: 'ship',
    player,
    x: 200 + 180 * player,
    y: 270,
  }))
  const level = { place: place.slice(0, players.max ?? 4) }
  const createBot = (_, player) => (world) => ({
    pressed: orrery.status(world).tick > player ? ['fire'] : [],
  })
  mount(
    {
      look: {},
      createBot: hasBot && createBot,
      ...options,
      shell: { endDelay: 0, ...options.shell },
    },
    {
      players: { max: 4, ...players },
      lives: 3,
      mechanics: [orrery.asking],
      choices: { gift: { text: 'Pick one', options: [{ name: 'hat' }, { name: 'cape' }] } },
      prefabs: { ship: { collider: { shape: 'circle', radius: 20 }, control: { speed: 1e-3 } } },
      levels: [level, level],
      systems: { input: [note] },
      rules: [
        { on: { press: 'fire' }, do: [{ score: 1 }] },
        { on: { score: 3 }, do: [{ end: 'won' }] },
        ...rules,
      ],
    },
  )
}

async function openParty(page, settings = {}) {
  await unplugSpeakers(page)
  await openFixture(page)
  await page.evaluate(mountParty, settings)
  await whenLoaded(page)
  await drawSeldom(page)
}

const halves = (page) => [
  keyboardHalf(page, 'left', { fire: 'Space' }),
  keyboardHalf(page, 'right', { fire: 'Enter' }),
]
const inFrames = (page, read) => soon(() => frames(page, 1, 2).then(read))
const expectInputs = (page, wanted) =>
  inFrames(page, () => page.evaluate(() => window.inputs)).toMatchObject(wanted)
const expectResults = (page) => inFrames(page, () => phaseOf(page)).toBe('results')
const savedResults = (page) => page.evaluate(() => handle.app.save.read().results)

async function fire(page, player, times) {
  for (let i = 0; i < times; i++) {
    await player.send({ held: ['fire'] })
    await frames(page, 1, 2)
    await player.send({})
    await frames(page, 1, 2)
  }
}

test('pads alone join and leave; an unplugged one pauses, and it or another takes the seat', async ({
  page,
}) => {
  await openParty(page)
  const [first, second, spare] = await gamepads(page, ACTIONS, 3)
  await first.tap(15)
  await first.tap(0)
  await expect(buttonNamed(page, 'Start')).toBeDisabled()
  for (const pad of [spare, second]) await pad.join()
  await spare.tap(1)
  await expect(seatNamed(page, 'Player 1')).toContainText('Free')
  await first.join()
  await second.tap(0)
  await first.send({ axes: { x: 1 } })
  await second.send({ axes: { y: -1 } })
  await spare.send({ axes: { x: -1 } })
  await expectInputs(page, [
    { x: 1, y: 0 },
    { x: 0, y: -1 },
  ])

  for (const [gone, comes] of [
    [second, second],
    [second, spare],
  ]) {
    await gone.plug(false)
    await inFrames(page, () => phaseOf(page)).toBe('paused')
    await expect(page.getByRole('alert')).toContainText('Player 2’s pad is unplugged.')
    await comes.plug(true)
    await comes.join()
    await expect(page.getByRole('alert')).toHaveCount(0)
    await expectPhase(page, 'paused')
    await comes.start()
    await comes.send({ axes: { y: 1 } })
    await expectInputs(page, [
      { x: 1, y: 0 },
      { x: 0, y: 1 },
    ])
  }
})

test("a team's halves have keys of their own, its best is its own, and it keeps its seats", async ({
  page,
}) => {
  const shell = { levels: 'separate', players: [{ name: '<b>Ann' }] }
  const controls = { aim: 'ship', halves: { right: { up: ['KeyI'] } } }
  await openParty(page, {
    players: { max: 2, together: true, share: ['lives'] },
    options: { shell, controls },
  })
  const [left, right] = halves(page)
  await openJoining(page)
  await right.join()
  await buttonNamed(page, 'Keys').click()
  // It is the left half's, which takes the other's key in exchange.
  await seatNamed(page, 'Right keys').getByRole('button', { name: 'Down' }).click()
  await page.keyboard.press('KeyS')
  await expect(seatNamed(page, 'Left keys').getByRole('button', { name: 'Down' })).toHaveText(
    'Down: ↓',
  )
  expect(await page.evaluate(() => JSON.parse(localStorage['orrery:fixture']))).toMatchObject({
    version: 1,
    data: { keys: { 'right:down': ['KeyS'], 'left:down': ['ArrowDown'] } },
  })
  await buttonNamed(page, 'Back').click()
  await left.join()
  await buttonNamed(page, 'Mouse').click()
  await seatNamed(page, 'Player 2').getByRole('button', { name: 'Mouse' }).click()
  await left.start()
  await frames(page, 2)

  for (const key of ['KeyI', 'ArrowDown']) await page.keyboard.down(key)
  const between = await toClient(page, { x: 290, y: 270 })
  await page.mouse.move(between.x, between.y)
  await expectInputs(page, [
    { y: -1, aim: undefined },
    { y: 1, aim: { x: -1 } },
  ])
  for (const key of ['KeyI', 'ArrowDown']) await page.keyboard.up(key)
  await fire(page, left, 1)
  await expect(page.getByRole('group', { name: 'Player 2' }).getByRole('img')).toHaveAccessibleName(
    'Score 1',
  )
  await expect(page.getByRole('img', { name: 'Lives' })).toHaveCount(1)
  await fire(page, right, 3)
  await expectResults(page)
  await expect(page.getByRole('listitem')).toHaveText([/<b>Ann 3$/, /Player 2 1$/])
  expect(await savedResults(page)).toEqual({ '0 2p': { best: 4, won: true, stars: 0 } })

  const expectSeatsKept = async (level) => {
    await right.send({ held: ['left'] })
    await expectInputs(page, [{ x: -1 }, { x: 0 }])
    await right.send({})
    await expectInputs(page, [{ x: 0 }, { x: 0 }])
    expect(await page.evaluate(() => handle.status(1).level)).toBe(level)
    await page.keyboard.press('Escape')
  }
  await buttonNamed(page, 'Next level').click()
  await expectSeatsKept(1)
  await buttonNamed(page, 'Restart').click()
  await expectSeatsKept(1)
  for (const name of ['Main menu', 'Levels']) await buttonNamed(page, name).click()
  await page.locator('.orrery-level').first().click()
  await expectSeatsKept(0)

  for (const name of ['Main menu', 'Play']) await buttonNamed(page, name).click()
  for (const key of ['KeyD', 'ArrowDown']) await page.keyboard.down(key)
  await expectInputs(page, [{ x: 1, y: 1 }])
  await expect(page.locator('.orrery-mark')).toHaveCount(0)
})

test('only the seat that was asked answers, and rivals who finish together draw', async ({
  page,
}) => {
  await openParty(page, { rules: [{ on: { press: 'up' }, do: [{ ask: 'gift' }] }] })
  const [pad] = await gamepads(page, ACTIONS, 1)
  const [left, right] = halves(page)
  await seatAndStart(page, [left, right, pad])
  await right.send({ pressed: ['up'] })
  const question = page.getByRole('dialog', { name: 'Player 2’s turn: Pick one' })
  await inFrames(page, () => question.count()).toBe(1)
  await frames(page, 4, 12)
  for (const key of ['KeyD', 'Space', 'Digit1']) await page.keyboard.press(key)
  await pad.tap(0)
  await expect(question.getByRole('button').first()).toBeFocused()
  await right.send({ pressed: ['right'] })
  await expect(question.getByRole('button').last()).toBeFocused()
  await right.start()
  await inFrames(page, () => question.count()).toBe(0)

  for (const half of [left, right]) await half.send({ pressed: ['fire', 'fire', 'fire'] })
  await expectResults(page)
  await expect(page.getByRole('heading')).toHaveText('A draw')
  await expect(page.getByRole('listitem')).toHaveText([/1 Drew 3/, /2 Drew 3/, /3 Lost 0/])
  const fragment = fragmentOf(encodeReplay(await replayOf(page)))
  await page.evaluate((hash) => Object.assign(location, { hash }), fragment)
  expect(await checkedCaption(page)).toMatch(
    /^Player 1 and Player 2 drew, 3 to 3 to 0, after \d+ seconds?\.$/,
  )
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('two thumbs take a seat each, a bot a third, and its win sets no record', async ({
    page,
  }) => {
    await openParty(page, { players: { min: 2 }, hasBot: true })
    await page.evaluate(() =>
      handle.app.everyTick.add((events) => Object.assign(window, { last: events.at(-1) })),
    )
    await buttonNamed(page, 'Play').tap()
    for (const name of ['Player 1', 'Player 2'])
      await seatNamed(page, name).getByRole('button', { name: 'Touch' }).tap()
    await buttonNamed(page, 'Start').tap()
    await frames(page, 2)
    const hand = await fingers(page)
    for (const [id, x] of [-40, 40].entries()) {
      const middle = await centreOf(page.locator('.orrery-stick:visible').nth(id))
      await hand.put(id, middle)
      await hand.put(id, { x: middle.x + x, y: middle.y })
    }
    await expectInputs(page, [{ x: -1 }, { x: 1 }])
    await hand.cancel()

    for (const name of ['Pause', 'Main menu', 'Play', 'Bot'])
      await buttonNamed(page, name).first().tap()
    await buttonNamed(page, 'Start').tap()
    await expectResults(page)
    await expect(page.getByRole('heading')).toHaveText('Player 3 wins!')
    expect(await page.evaluate(() => last)).toMatchObject({ type: 'end', outcome: 'lost' })
    expect(await savedResults(page)).toEqual({})
  })

  test('joining, the HUD and the results of four fit small screens', async ({ page }) => {
    await openParty(page, { hasBot: true, options: { controls: { aim: 'ship' } } })
    const show = await displayChanger(page)
    const expectFit = async () => {
      for (const display of [
        { width: 568, height: 320 },
        { width: 360, height: 640 },
      ]) {
        const safe = await show(display)
        await page.evaluate(() => handle.resume())
        await frames(page)
        expect(await page.evaluate(inspectLayout, safe)).toMatchObject({ faults: [], overflow: 0 })
      }
    }
    await openJoining(page)
    await buttonNamed(page, 'Touch').first().tap()
    for (const half of halves(page)) await half.join()
    await expectFit()
    await expectAccessible(page)
    await page.evaluate(() => {
      handle.start({ players: 4 })
      for (const player of [0, 1, 2, 3]) orrery.addScore(handle.world, -12_345, { player })
    })
    await expectFit()
    await expect(page.locator('.orrery-marker')).toHaveText(['1', '2', '3', '4'])
    await page.evaluate(() => orrery.endRun(handle.world, 'won', '', 3))
    await expectResults(page)
    await expectFit()
  })
})

test('a number of players given to play holds without joining, and a demo plays the least', async ({
  page,
}) => {
  await openParty(page, { options: { players: 3 } })
  await buttonNamed(page, 'Play').click()
  await page.keyboard.down('ArrowUp')
  await expectInputs(page, [{ y: 0 }, { y: -1 }, { y: 0 }])

  await page.evaluate(() => {
    handle.destroy()
    window.handle = window.inputs = undefined
    history.replaceState(null, '', '?demo')
  })
  await page.evaluate(mountParty, { players: { min: 2 }, hasBot: true })
  await whenLoaded(page)
  await expectInputs(page, [{ y: 0 }, { y: 0 }])
  await expect(page.locator('.orrery-marker')).toHaveText(['1', '2'])
})

test('keys for the halves, and markers, that cannot work are refused', async ({ page }) => {
  await openFixture(page)
  const faultOf = (options) =>
    page.evaluate((given) => mount(given).catch(({ message }) => message), options)
  const halves = { left: { fier: ['KeyQ'], up: ['w'] }, right: { down: ['KeyQ'] } }
  expect(await faultOf({ controls: { halves } })).toMatch(
    /left\.fier.*"fire".*left\.up.*"KeyW".*right\.down.*both halves/s,
  )
  expect(await faultOf({ shell: { markers: { over: 'bal' } } })).toMatch(/markers\.over.*"ball"/)
})
