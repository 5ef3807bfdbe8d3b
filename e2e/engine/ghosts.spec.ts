import { decodeReplay } from '@orrery/engine/replay'
import { arenaPixels, openFixture } from '../harness/fixture.ts'
import { expectNotice, listNotices } from '../harness/notices.ts'
import { gapOf, ghostPlace, startRace } from '../harness/races.ts'
import { captionOf, fragmentOf, playUntil } from '../harness/replays.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  expectPhase,
  fixtureUrl,
  frames,
  phaseOf,
  statusOf,
  test,
  wait,
  whenLoaded,
} from '../harness/test.ts'

/**
 * Gives the page `mountRace`. Its ball moves two pixels a tick, scores for each tick that it goes
 * right, and changes level when it fires. A run is won after three seconds.
 */
function installGame() {
  window.mountRace = (more = {}) => {
    const { addScore, axes, endRun, goToLevel, isHeld, status } = orrery
    const rules = (world) => {
      if (axes(world).x > 0) addScore(world, 1)
      if (isHeld(world, { name: 'fire' })) goToLevel(world, 1)
      if (status(world).tick >= 179) endRun(world, 'won')
    }
    const ball = { collider: { shape: 'circle', radius: 20 }, body: {}, control: { speed: 120 } }
    const level = { place: [{ prefab: 'ball', x: 100, y: 270 }] }
    const look = { background: '#000000', sprites: { ball: '#ff0000' }, ghost: 'ball' }
    void mount(
      { look, shell: { levels: 'separate', endDelay: 0, daily: true } },
      { prefabs: { ball }, levels: [level, level, level], systems: { input: [rules] }, ...more },
    )
  }
}

test.use({ viewport: { width: 568, height: 320 }, timezoneId: 'Pacific/Auckland', painted: false })
test.beforeEach(async ({ context, page }) => {
  await context.addInitScript(installGame)
  await listNotices(page)
})

async function open(page, mounting = () => mountRace(), options = {}) {
  await openFixture(page, options)
  await page.evaluate(mounting)
  await whenLoaded(page)
  await drawSeldom(page)
}

/** A friend's run, which goes right for so many ticks and may then fire. */
function friendsRun(page, ticks, { fires = false, ...setup } = {}) {
  return page.evaluate(
    ([right, fire, asked]) => {
      const tape = createTape(handle.app.game, { seed: 9, ...asked })
      for (let tick = 0; tick < 180; tick++) {
        const held = tick < right ? ['right'] : fire && tick === right ? ['fire'] : []
        tape.record({ held, answer: 0 })
      }
      return tape.toReplay()
    },
    [ticks, fires, setup],
  )
}

async function watch(page, replay) {
  await page.goto(fixtureUrl(fragmentOf(replay)))
  await expect(captionOf(page)).toBeVisible()
}

/** Plays on to the result screen, after going right for so many ticks. Gives the score. */
async function finish(page, right = 0) {
  if (right > 0) await page.keyboard.down('ArrowRight')
  await frames(page, right / 6, 6)
  await page.keyboard.up('ArrowRight')
  await playUntil(page, () =>
    frames(page, 4, 12).then(async () => (await phaseOf(page)) === 'results'),
  )
  return (await statusOf(page)).score
}

const stored = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, `orrery:fixture${name}`)
const setupOf = (page) => page.evaluate(() => handle.app.session.tape.setup)

test.describe(() => {
  test.use({ painted: true })

  test('a ghost keeps step through a question, a pause and a restart, and the loser sends a link back', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write'])
    await open(page, () =>
      mountRace({
        mechanics: [orrery.asking],
        rules: [{ on: { time: 1 }, do: [{ say: { text: 'Hoo' } }] }],
      }),
    )
    const friend = await friendsRun(page, 180)
    await watch(page, friend)
    await startRace(page)
    await page.evaluate(() => {
      window.heard = []
      handle.app.audio.hear = ({ type }) => heard.push(type)
    })
    const expectInStep = async () => {
      const { tick } = await statusOf(page)
      await expect(gapOf(page)).toHaveAccessibleName(`Vs ghost -${tick}`)
      // The picture is up to a tick behind.
      expect(Math.abs((await ghostPlace(page)).x - (99 + 2 * tick))).toBeLessThan(1.01)
    }
    await playUntil(page, () => buttonNamed(page, 'Continue').isVisible())
    await wait(page, 1)
    await expectInStep()
    await buttonNamed(page, 'Continue').click()
    await drawSeldom(page, 1)
    await frames(page, 2, 6)
    const [at, { x, y }] = [await arenaPixels(page), await ghostPlace(page)]
    expect(at(100, y)[0]).toBeGreaterThan(at(x, y)[0] * 1.5)
    expect(at(x, y)[0]).toBeGreaterThan(at(x + 60, y)[0] + 8)
    await drawSeldom(page)
    await page.keyboard.press('Escape')
    await expectPhase(page, 'paused')
    await wait(page, 1)
    await expectInStep()

    await buttonNamed(page, 'Restart').click()
    await frames(page, 2, 6)
    expect((await statusOf(page)).tick).toBeLessThan(15)
    await expectInStep()
    await wait(page, 2)
    await buttonNamed(page, 'Continue').click()
    await finish(page)
    await expect(page.getByRole('dialog')).toContainText(
      `The ghost beat you by ${friend.result.score} points.`,
    )
    expect(await page.evaluate(() => heard.filter((type) => type === orrery.Scored.name))).toEqual(
      [],
    )
    await buttonNamed(page, 'Copy link to send back').click()
    await expectNotice(page, 'Link copied')
    const [, text] = (await page.evaluate(() => navigator.clipboard.readText())).split('#replay=')
    expect(decodeReplay(Buffer.from(text, 'base64url'))).toMatchObject({
      seed: 9,
      result: { score: 0 },
    })
  })
})

test('only a true run of one player is raced, a ghost elsewhere is hidden, and a locked level stays locked', async ({
  page,
}) => {
  await open(page, () => mountRace({ players: { max: 2 } }))
  const friend = await friendsRun(page, 30, { fires: true, level: 2 })
  for (const [replay, words] of [
    [{ ...friend, result: { ...friend.result, score: 999 } }, 'It does not play as recorded'],
    [{ ...friend, version: 7, inputs: friend.inputs.slice(9) }, 'The rules have changed since'],
    [await friendsRun(page, 30, { players: 2 }), 'It is a run of 2 players'],
  ]) {
    await watch(page, replay)
    await buttonNamed(page, 'Race this run').click()
    await playUntil(page, () => page.getByRole('alert').isVisible())
    await expect(page.getByRole('dialog', { name: 'This run cannot be raced' })).toContainText(
      words,
    )
  }
  await watch(page, { ...friend, version: 7 })
  await startRace(page)
  await expectNotice(page, 'The rules have changed, but this run ends the same.')
  await frames(page)
  expect(await ghostPlace(page)).not.toBeNull()
  await wait(page, 0.6)
  expect(await ghostPlace(page)).toBeNull()
  const score = await finish(page, 60)
  await expect(page.getByRole('dialog')).toContainText(
    `You beat the ghost by ${score - 30} points.`,
  )
  await expect(page.getByRole('dialog')).toContainText('This run sets no record.')
  expect(await page.evaluate(() => localStorage.length)).toBe(0)
})

test('a best is kept to race, through another tab, damage and a full storage', async ({ page }) => {
  await open(page)
  await buttonNamed(page, 'Play').click()
  const best = await finish(page, 30)
  await startRace(page, 'Race your best')
  // Another tab keeps a run meanwhile.
  const other = { score: 500, won: true, ticks: 180, replay: 'T1JQ', isStale: false }
  await page.evaluate((run) => {
    const ghosts = JSON.parse(localStorage['orrery:fixture:ghosts'])
    ghosts.data.runs[1] = run
    ghosts.data.runs[2] = { ...run, replay: 'A'.repeat(399_990) }
    localStorage['orrery:fixture:ghosts'] = JSON.stringify(ghosts)
  }, other)
  const better = await finish(page, 60)
  await expect(page.getByRole('dialog')).toContainText(`by ${better - best} points`)
  const { runs } = await stored(page, ':ghosts')
  // The longest has gone, to keep within the limit.
  expect(runs).toEqual({ 0: expect.objectContaining({ score: better }), 1: other })

  await buttonNamed(page, 'Main menu').click()
  await buttonNamed(page, 'Race your best').click()
  await expect(page.getByRole('alert')).toContainText(/is cut short.*next run will take its place/)
  await buttonNamed(page, 'Back').click()
  await buttonNamed(page, 'Play').click()
  const small = await finish(page, 6)
  const before = await stored(page, ':ghosts')
  expect(before.runs[1]).toMatchObject({ score: small, isStale: false })

  await page.evaluate(() => {
    try {
      for (let i = 0; ; i++) localStorage.setItem(`filler ${i}`, ' '.repeat(40_000))
    } catch {
      localStorage['filler 0'] = ' '.repeat(39_000)
    }
  })
  await buttonNamed(page, 'Play again').click()
  const last = await finish(page, 90)
  await expectNotice(page, 'There is no room to keep this run')
  expect(await stored(page, ':ghosts')).toEqual(before)
  expect((await stored(page, '')).results[1].best).toBe(last)
})

test('a best can be raced where storage is refused, and the code for it comes after the run', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Refused', 'SecurityError')
      },
    }),
  )
  const slow = []
  await page.route('**/replay-tools-*', (route) => slow.push(route))
  await open(page)
  await buttonNamed(page, 'Play').click()
  await finish(page, 12)
  await expect.poll(() => slow.length).toBe(1)
  await slow[0].continue()
  await startRace(page, 'Race your best')
  await wait(page, 1)
  await expect(gapOf(page)).toHaveAccessibleName(/-\d+$/)
})

test('a daily run goes by the UTC date on which it began, and old days make room', async ({
  page,
}) => {
  await open(page)
  await page.clock.setSystemTime('2027-03-01T23:59:58Z')
  await page.evaluate(() => {
    const days = Array.from({ length: 31 }, (_, i) => `2027-01-${String(i + 1).padStart(2, '0')}`)
    const bests = Object.fromEntries(days.map((day) => [day, 5]))
    localStorage['orrery:fixture:daily'] = JSON.stringify({ version: 1, data: { bests } })
  })
  await buttonNamed(page, 'Daily run').click()
  await expect(page.getByRole('dialog')).toContainText(/March 1, 2027.*until 1:00\sPM your time/)
  await buttonNamed(page, 'Play').click()
  const first = await setupOf(page)
  // Everyone has this run on this date, in every release.
  expect(first).toMatchObject({ seed: 1_130_142_486, level: 1 })
  const score = await finish(page, 30)
  await expect(page.getByRole('dialog')).toContainText('A new daily best!')
  const { bests } = await stored(page, ':daily')
  expect([bests['2027-03-01'], bests['2027-01-01'], Object.keys(bests).length]).toEqual([
    score,
    undefined,
    31,
  ])
  expect(await stored(page, '')).toBeUndefined()

  await buttonNamed(page, 'Play again').click()
  await expectNotice(page, 'A new day has begun')
  const second = await setupOf(page)
  expect(second.seed).not.toBe(first.seed)
  const next = await finish(page, 12)
  await buttonNamed(page, 'Main menu').click()
  await buttonNamed(page, 'Daily run').click()
  await expect(page.getByRole('dialog')).toContainText(`Daily best: ${next}`)
  await startRace(page, 'Race your best')
  expect(await setupOf(page)).toEqual(second)
  const raced = await finish(page, 24)
  expect((await stored(page, ':daily')).bests).toMatchObject({
    '2027-03-01': score,
    '2027-03-02': raced,
  })
})
