import { readFileSync } from 'node:fs'
import { decodeReplay } from '@orrery/engine/replay'
import { encode } from 'uqr'
import { openFixture } from '../harness/fixture.ts'
import { displayChanger, inspectLayout } from '../harness/layout.ts'
import {
  addGuest,
  copyIn,
  cutPackets,
  hold,
  makeRoom,
  openHost,
  phasesOf,
  playTo,
  playUntil,
  press,
  startMatch,
  textIn,
  ticksOf,
} from '../harness/rooms.ts'
import {
  buttonNamed,
  expect,
  expectAccessible,
  frames,
  siteUrl,
  test,
  whenLoaded,
} from '../harness/test.ts'

test.use({ painted: false })

const notesOf = (page, seat) => page.evaluate((at) => copies[at].notes, seat)

test('with no setting, a built game offers no online play, and a link to a room contacts nobody', async ({
  page,
}) => {
  const opened = []
  page.on('websocket', (socket) => opened.push(socket.url()))
  page.on(
    'request',
    (request) => /\/online-|\/bundler-/.test(request.url()) && opened.push(request.url()),
  )
  await page.goto(siteUrl(`croc-saves-marshland/#room=${'a'.repeat(32)}`))
  await whenLoaded(page)
  await expect(page.getByRole('heading', { name: 'No online play here' })).toBeVisible()
  await buttonNamed(page, 'Back').click()
  await expect(buttonNamed(page, 'Two players')).toBeVisible()
  await expect(buttonNamed(page, 'Play online')).toHaveCount(0)
  expect(opened).toEqual([])
})

test('a game for one is refused the option', async ({ page }) => {
  await openFixture(page)
  await expect(page.evaluate(() => mount({ online: true }))).rejects.toThrow('players.max')
})

test('a room warns of IP addresses first, shows its link, its code and who is there, and fits a phone', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await openHost(page)
  const host = copyIn(page, 0)
  await press(page, 0, 'Play online')
  await expect(host.getByRole('dialog')).toContainText('IP addresses')
  expect(await page.evaluate(() => board.addresses())).toEqual([])
  // This is what a gamepad sends, and it must lead out of a text field.
  await host.getByLabel('Your name').evaluate((field) => {
    field.focus()
    copies[0].app.menus.command('right')
  })
  await expect(buttonNamed(page, 'Make a room')).toBeFocused()
  await host.getByLabel('Your name').press('Escape')

  const link = await makeRoom(page, 'Ann')
  expect(new URL(link).hash).toMatch(/^#room=[0-9a-f]{32}$/)
  const modules = await host.getByRole('img', { name: 'QR code' }).evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    return [...data].filter((_, i) => i % 4 === 3).map(Boolean)
  })
  expect(modules).toEqual(encode(link, { border: 3 }).data.flat())

  for (const name of ['<img src=x>', 'W'.repeat(40), '']) await addGuest(page, link, name)
  await press(page, 1, 'Ready')
  await playUntil(page, () => host.getByRole('listitem').allTextContents(), 20).toEqual([
    'Ann host · you Not ready',
    expect.stringMatching(/^<img src=x> \d+ ms Ready$/),
    expect.stringMatching(/^W{16} \d+ ms Not ready$/),
    expect.stringMatching(/^Player 4 \d+ ms Not ready$/),
  ])
  await expect(host.getByRole('listitem').locator('img')).toHaveCount(0)
  await expectAccessible(page)
  const showOn = await displayChanger(page)
  for (const [width, height] of [
    [568, 320],
    [360, 640],
  ]) {
    const safe = await showOn({ width, height, hasMouse: true })
    expect(await page.evaluate(inspectLayout, safe)).toEqual({
      heading: 'Room',
      faults: [],
      overflow: 0,
    })
  }
  await press(page, 0, 'Leave')
  await playUntil(page, textIn(page, 3)).toContain('The host has left')
})

test("the host's level and options hold, and the guest is shown them", async ({ page }) => {
  await openHost(page, ({ defineOptions, field }) => {
    const values = [
      { value: false, label: 'Easy' },
      { value: true, label: 'Hard' },
    ]
    const choices = [{ option: 'hard', label: 'Mode', screen: 'title', values }]
    const options = defineOptions({ hard: field.boolean() })
    return {
      definition: { levels: [{ name: 'Pond' }, { name: 'Sea' }], resources: [options] },
      options: { shell: { levels: 'separate', choices }, options: { hard: copies.length === 0 } },
    }
  })
  await page.evaluate(() =>
    copies[0].app.save.update((progress) => Object.assign(progress, { reached: 1 })),
  )
  await addGuest(page, await makeRoom(page, 'Ann'), 'Bo')
  await playUntil(page, textIn(page, 1)).toContain('Level 2: Sea · Mode: Hard')
  await press(page, 0, 'Earlier level')
  await playUntil(page, textIn(page, 1)).toContain('Level 1: Pond · Mode: Hard')
  for (const seat of [0, 1]) await press(page, seat, 'Ready')
  await playUntil(page, async () => Math.min(...(await ticksOf(page)))).toBeGreaterThan(0)
  const setup = await page.evaluate(() => copies[1].app.session.tape.setup)
  expect(setup).toMatchObject({ level: 0, options: { hard: true } })
})

test('each failure to connect has its words and a way on', async ({ page, problems }) => {
  await openHost(page)
  await page.route('**/online-*.js', (route) => route.abort(), { times: 1 })
  await page.evaluate(() => Object.assign(location, { hash: `#room=${'a'.repeat(32)}` }) && 0)
  await expect(page.getByRole('heading', { name: 'That did not load' })).toBeVisible()
  expect(problems.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')])
  await Promise.all([page.waitForEvent('load'), buttonNamed(page, 'Reload').click()])
  await page.waitForFunction(() => 'mount' in window)
  await page.evaluate(() => {
    const listen = async () => () => Promise.reject(new Error('No.', { cause: window.cause }))
    void mount({ online: { listen } }, { players: { max: 2 } })
  })
  await buttonNamed(page, 'Join').click()
  for (const [cause, heading] of [
    ['absent', 'There is no such room'],
    ['timeout', 'That took too long'],
    ['no-route', 'Could not reach the other players'],
  ]) {
    await page.evaluate((next) => void Object.assign(window, { cause: next }), cause)
    await buttonNamed(page, 'Try again').click()
    await expect(page.getByRole('heading', { name: heading })).toBeVisible()
  }
  await buttonNamed(page, 'Back').click()
  await expect(buttonNamed(page, 'Play online')).toBeVisible()
})

/** At tick 100 the second player's button decides which prefab appears, and at 102 whether the team wins. */
function gamble({ defineEvent, emit, endRun, isHeld, spawn, status }, notes) {
  const Rang = defineEvent('rang')()
  function decide(world) {
    const { tick } = status(world)
    const isDown = isHeld(world, Fire, 1)
    if (tick === 98) emit(world, Rang, {})
    if (tick === 100) spawn(world, isDown ? 'red' : 'blue', { position: { x: 600, y: 270 } })
    if ((tick === 102 || tick === 170) && isDown) endRun(world, 'won')
  }
  const sprite = (name) => ({ sheet: 'dot', each: () => Object.assign(notes, { drawn: name }) })
  const music = (scene) => void (notes.includes(scene) || notes.push(scene))
  return {
    definition: {
      players: { max: 2, together: true },
      prefabs: { red: {}, blue: {} },
      levels: [{}],
      events: [Rang],
      systems: { input: [decide] },
    },
    options: {
      look: {
        sheets,
        sprites: { red: sprite('red'), blue: sprite('blue') },
        reactions: [({ type }) => ['rang', 'end'].includes(type) && notes.push(type)],
      },
      sound: { songs: { none: { tempo: 100, tracks: [] } }, music },
      shell: {
        badges: [
          {
            id: 'won',
            name: 'Winner',
            description: '',
            earned: (world) => status(world).outcome === 'won',
          },
        ],
      },
    },
  }
}

test('a predicted win brings no ending, badge or record; a real one does, and then a rematch', async ({
  page,
}) => {
  await startMatch(page, ['Ann', 'Bo'], gamble)
  const state = () =>
    page.evaluate(() => {
      const [{ app, notes, status }] = copies
      const { badges, results } = app.save.read()
      return {
        outcome: status().outcome,
        phase: app.phase,
        drawn: notes.drawn,
        notes: [...notes],
        badges,
        results: Object.keys(results).length,
      }
    })
  const unrewarded = {
    phase: 'playing',
    notes: ['title', 'playing', 'rang'],
    badges: [],
    results: 0,
  }
  await hold(page, 1, 'fire')
  await playTo(page, 90)
  await cutPackets(page, true)
  await hold(page, 1)
  await frames(page, 30)
  expect(await state()).toEqual({ ...unrewarded, outcome: 'won', drawn: 'red' })
  await cutPackets(page, false)
  await frames(page, 20)
  expect(await state()).toEqual({ ...unrewarded, outcome: 'playing', drawn: 'blue' })

  await hold(page, 1, 'fire')
  await page.keyboard.press('Escape')
  await playUntil(page, () => phasesOf(page), 30).toEqual(['results', 'results'])
  expect(await state()).toMatchObject({
    notes: ['title', 'playing', 'rang', 'end', 'won'],
    badges: ['won'],
    results: 1,
  })
  const seeds = () => page.evaluate(() => copies.map(({ app }) => app.session.tape.setup.seed))
  const [first] = await seeds()
  await press(page, 1, 'Rematch')
  await playUntil(page, textIn(page, 0)).toContain('Bo wants a rematch.')
  await press(page, 0, 'Rematch')
  await playUntil(page, () => phasesOf(page)).toEqual(['playing', 'playing'])
  await playUntil(page, async () => Math.min(...(await ticksOf(page)))).toBeGreaterThan(25)
  const [ours, theirs] = await seeds()
  expect([ours === theirs, ours === first]).toEqual([true, false])
})

test('a correction is eased over in the picture, but a teleport is not', async ({ page }) => {
  await startMatch(
    page,
    ['Ann', 'Bo'],
    ({ findAll, ownerOf, Position, set, wasPressed }, notes) => {
      const jump = (world) =>
        wasPressed(world, Fire, 1) && set(world, findAll(world, 'ball')[1], Position, { x: 800 })
      const each = (sprite, entity, { world }) =>
        ownerOf(world, entity) === 1 && notes.push(sprite.x)
      return {
        definition: { systems: { input: [jump] } },
        options: { look: { sheets, sprites: { ball: { sheet: 'dot', each } } } },
      }
    },
  )
  /** Where the host draws the guest in each frame, after an action that it hears of late. */
  async function drawnAfter(action) {
    await cutPackets(page, true)
    await hold(page, 1, action)
    await frames(page, 10)
    await hold(page, 1)
    await frames(page, 4)
    await page.evaluate(() => copies[0].notes.splice(0, copies[0].notes.length - 1))
    await cutPackets(page, false)
    await frames(page, 45)
    const path = await notesOf(page, 0)
    const stride = Math.max(...path.slice(1).map((x, i) => x - path[i]))
    return { stride, distance: path.at(-1) - path[0], end: path.at(-1) }
  }
  await playTo(page, 60)
  const walked = await drawnAfter('right')
  expect(walked.distance).toBeGreaterThan(30)
  expect(walked.stride).toBeLessThan(walked.distance / 3)
  expect(walked.end).toBe((await notesOf(page, 1)).at(-1))
  const jumped = await drawnAfter('fire')
  expect([jumped.end, jumped.stride]).toEqual([800, jumped.distance])
})

test('three play on through a menu and a hidden tab, are told whom they wait for, and outlast the host', async ({
  page,
}) => {
  await page.addInitScript(() =>
    // A hidden tab's timers fire once a second.
    addEventListener('DOMContentLoaded', () => {
      const every = setInterval
      window.setInterval = (work, wait) => every(work, Math.max(wait, 1000))
    }),
  )
  await startMatch(page, ['Ann', 'Bo', 'Cy'])
  async function expectFullSpeed(seat) {
    const before = (await ticksOf(page))[seat]
    await frames(page, 90)
    expect((await ticksOf(page))[seat] - before).toBeGreaterThan(80)
  }
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog', { name: 'Menu' })).toContainText('The match goes on')
  await expectFullSpeed(1)
  await press(page, 0, 'Resume')

  await cutPackets(page, true)
  await frames(page, 45, 4)
  await expect(copyIn(page, 0).getByText(/^Waiting for (Bo|Cy|Bo and Cy)…$/)).toBeVisible()
  for (const seat of [1, 2]) expect(await textIn(page, seat)()).toContain('Waiting for')
  await cutPackets(page, false)
  await playUntil(page, textIn(page, 0)).not.toContain('Waiting for')

  await page.evaluate(() => copies[2].app.everyFrame.clear())
  await frames(page, 30)
  await expectFullSpeed(1)

  await page.keyboard.press('Escape')
  await press(page, 0, 'Leave match')
  await playUntil(page, textIn(page, 1)).toContain('Ann has left')
  await frames(page, 30)
  await expectFullSpeed(1)
  await page.evaluate(() => copies[2].destroy())
  await playUntil(page, textIn(page, 1), 30).toContain('Bo wins!')
  await press(page, 1, 'Rematch')
  await press(page, 1, 'New room')
  await playUntil(page, textIn(page, 1)).toContain('Waiting for a friend')
})

test('a question shows only once it is certain, and waits for the player who was asked', async ({
  page,
}) => {
  await startMatch(page, ['Ann', 'Bo'], ({ asking }) => ({
    definition: {
      mechanics: [asking],
      choices: {
        gift: {
          text: 'Take one',
          options: [
            { name: 'gold', label: 'Gold' },
            { name: 'tin', label: 'Tin' },
          ],
        },
      },
      rules: [
        { on: { press: 'fire' }, do: [{ ask: 'gift' }] },
        { on: { answer: 'tin' }, do: [{ score: 7 }] },
      ],
    },
  }))
  await cutPackets(page, true)
  await hold(page, 1, 'fire')
  await frames(page, 15)
  expect(await textIn(page, 1)()).not.toContain('Take one')
  await cutPackets(page, false)
  await playUntil(page, textIn(page, 0)).toContain('Bo’s turn')
  const asked = await ticksOf(page)
  await page.keyboard.press('Digit1')
  await frames(page, 40, 3)
  expect(await ticksOf(page)).toEqual(asked)
  await page.evaluate(() => copies[1].app.question.answer(1))
  const scores = () => page.evaluate(() => copies.map((copy) => copy.status(1).score))
  await playUntil(page, scores).toEqual([7, 7])
  await playUntil(page, textIn(page, 0)).not.toContain('Take one')
})

test('after a desync both are told, and can save the replay', async ({ page }) => {
  await startMatch(page, ['Ann', 'Bo'], ({ addScore, status }) => {
    const isOdd = copies.length === 1
    return {
      definition: {
        systems: { input: [(world) => isOdd && status(world).tick === 40 && addScore(world, 1)] },
      },
    }
  })
  for (const seat of [0, 1]) {
    await playUntil(page, textIn(page, seat), 30).toContain('The match fell out of step')
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, seat, 'Save replay'),
    ])
    expect(decodeReplay(readFileSync(await download.path())).inputs.length).toBeGreaterThan(40)
  }
})
