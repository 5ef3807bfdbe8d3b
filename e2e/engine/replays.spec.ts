import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { status } from '@orrery/engine'
import { createTape, decodeReplay, encodeReplay } from '@orrery/engine/replay'
import { createBot } from '../../apps/croc-saves-marshland/src/bot.ts'
import { game } from '../../apps/croc-saves-marshland/src/game.ts'
import { keyboard } from '../harness/devices.ts'
import { startFixture } from '../harness/fixture.ts'
import { expectNotice, listNotices } from '../harness/notices.ts'
import { playThrough, untilResults } from '../harness/playing.ts'
import { captionOf, checkedCaption, fragmentOf, playUntil } from '../harness/replays.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  fixtureUrl,
  openGame,
  phaseOf,
  statusOf,
  stopClock,
  test,
  wait,
  whenLoaded,
} from '../harness/test.ts'

test.use({ painted: false })

test.beforeEach(({ page }) => listNotices(page))

const verify = (file) =>
  spawnSync(
    process.execPath,
    ['packages/engine/bin/orrery.js', 'verify', 'apps/croc-saves-marshland/src/game.ts', file],
    { encoding: 'utf8' },
  )

async function saveReplay(page, path) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    buttonNamed(page, 'Save replay').click(),
  ])
  await download.saveAs(path)
  return decodeReplay(readFileSync(path))
}

test('a run played with real keys plays again from its link, and verifies unless its score is raised', async ({
  page,
  context,
  browser,
}, info) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await openGame(page, game.id, 5)
  await buttonNamed(page, 'Play').click()
  await expect.poll(() => phaseOf(page)).toBe('playing')
  await playThrough(page, game, keyboard(page, game), createBot(5), {
    until: (world) => status(world).tick > 600,
  })
  await untilResults(page)
  const result = await statusOf(page)
  expect(result.score).toBeGreaterThan(500)
  await buttonNamed(page, 'Copy link').click()
  await expectNotice(page, 'Link copied')

  const stranger = await browser.newPage()
  await stranger.addInitScript(() =>
    addEventListener('orrery:ready', (event) => Object.assign(window, { handle: event.detail })),
  )
  await stopClock(stranger)
  await stranger.goto(await page.evaluate(() => navigator.clipboard.readText()))
  await whenLoaded(stranger)
  await drawSeldom(stranger)
  for (const speed of [1, 2, 4]) await buttonNamed(stranger, `Speed ${speed}×`).click()
  await playUntil(stranger, () => buttonNamed(stranger, 'Watch again').isVisible())
  expect(await statusOf(stranger)).toEqual(result)
  await buttonNamed(stranger, 'Pause').click()
  await expect(buttonNamed(stranger, 'Resume')).toBeVisible()
  await stranger.getByRole('slider').fill('3')
  await playUntil(stranger, async () => (await statusOf(stranger)).tick === 180)
  await wait(stranger, 1)
  await expect(buttonNamed(stranger, 'Watch again')).toHaveCount(0)
  expect([
    (await statusOf(stranger)).tick,
    await stranger.evaluate(() => localStorage.length),
  ]).toEqual([180, 0])
  await stranger.close()

  const [honest, forged] = ['honest', 'forged'].map((name) => info.outputPath(`${name}.replay`))
  const replay = await saveReplay(page, honest)
  writeFileSync(forged, encodeReplay({ ...replay, result: { ...replay.result, score: 999_999 } }))
  expect(verify(honest)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`True score: ${result.score}\n`),
  })
  expect(verify(forged)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`True score: ${result.score}\n`),
  })

  await buttonNamed(page, 'Watch replay').click()
  await buttonNamed(page, 'Close').click()
  await expect
    .poll(async () => [await phaseOf(page), await statusOf(page)])
    .toEqual(['results', result])
})

/** A game that is lost after 61 seconds with one point, which its ending shows as a thousand. */
function mountBrief() {
  const ending = (world) => ({ heading: 'Time up', score: orrery.status(world).score * 1000 })
  const rules = [{ on: { time: 61 }, do: [{ score: 1 }, { end: 'lost' }] }]
  mount({ shell: { ending, endDelay: 0 } }, { rules })
}

/** Plays it to its result screen. A wild pointer makes a replay that packs badly. */
async function finishBrief(page, { wildTicks = 0 } = {}) {
  await startFixture(page, mountBrief)
  await page.evaluate((wild) => {
    const place = (n) => Math.abs(Math.sin(n * n)) * 500
    for (let tick = 0; tick < 3640; tick++)
      handle.app.session.tape.record(
        tick < wild ? { pointer: { x: place(tick), y: place(tick + 0.5), down: false } } : {},
      )
  }, wildTicks)
  await playUntil(page, async () => (await phaseOf(page)) === 'results')
}

test('a shared run is captioned with the score that was shown, ends, and leads to the game', async ({
  page,
}, info) => {
  await finishBrief(page)
  const replay = await saveReplay(page, info.outputPath('brief.replay'))
  await page.goto(fixtureUrl(`${fragmentOf(replay)}).`))
  expect(await checkedCaption(page)).toBe('Lost with 1,000 points after 1 minute 1 second.')
  await page.getByRole('slider').fill('60')
  await playUntil(page, () => page.getByRole('dialog', { name: 'Time up' }).isVisible())
  await expect(page.getByRole('dialog')).toContainText('1,000')
  await buttonNamed(page, 'Watch again').click()
  await playUntil(page, () => page.getByRole('dialog').isHidden())
  await page.getByRole('slider').fill('61')
  await playUntil(page, () => buttonNamed(page, 'Play').isVisible())
  await buttonNamed(page, 'Play').click()
  await expect.poll(() => phaseOf(page)).toBe('playing')
  await expect(page).toHaveURL(fixtureUrl())
})

test('a replay says whether it plays as recorded, and closing it clears its link', async ({
  page,
}, info) => {
  await finishBrief(page)
  const replay = await saveReplay(page, info.outputPath('brief.replay'))
  const recorded = 'Lost with 1,000 points after 1 minute 1 second.'
  const changed = 'The rules have changed since,'
  const sooner = { shownScore: 1, result: { ...replay.result, outcome: 'won', tick: 120 } }
  for (const [change, caption] of [
    [{ shownScore: undefined }, recorded],
    [{ checks: replay.checks.with(1, '000000') }, `${recorded} It does not play as recorded.`],
    [
      { shownScore: 5 },
      'Lost with 5 points after 1 minute 1 second. It does not play as recorded: it scores 1,000.',
    ],
    [{ engine: 1, checks: [] }, `${recorded} ${changed} but it still ends that way.`],
    [
      { ...sooner, version: 0 },
      `Won with 1 point in 2 seconds. ${changed} and it now plays differently.`,
    ],
  ]) {
    await page.goto(fixtureUrl(fragmentOf({ ...replay, ...change })))
    expect(await checkedCaption(page)).toBe(caption)
    await buttonNamed(page, 'Close').click()
    await expect(page).toHaveURL(fixtureUrl())
  }
  for (const [fragment, words] of [
    [
      fragmentOf({ ...replay, version: 0, level: 9 }),
      `${recorded} ${changed} and it no longer plays through.`,
    ],
    [fragmentOf(replay).slice(0, 101), 'is cut short'],
    [fragmentOf({ ...replay, game: '<b>chess</b>' }), 'of another game: "<b>chess</b>"'],
    ['#replay=%%', 'link is damaged'],
  ]) {
    await page.goto(fixtureUrl(fragment))
    await expect(page.getByRole('alert')).toContainText(words)
    await page.keyboard.press('Escape')
    await expect(page).toHaveURL(fixtureUrl())
  }
})

test('a long replay is checked, and sought in, a slice a frame', async ({ page }) => {
  await startFixture(page)
  const replay = await page.evaluate(() => handle.app.session.tape.toReplay())
  const ticksPlayed = () => page.evaluate(() => seen.splice(0).length)
  const inputs = Array(20_000).fill(replay.inputs[0])
  await page.goto(fixtureUrl(fragmentOf({ ...replay, inputs })))
  await expect(captionOf(page)).toContainText('Checking')
  expect(await ticksPlayed()).toBeLessThan(2000)
  await playUntil(page, async () => (await statusOf(page)).tick > 0)
  await buttonNamed(page, 'Pause').click()
  await ticksPlayed()
  await page.getByRole('slider').fill('300')
  await playUntil(page, async () => {
    expect(await ticksPlayed()).toBeLessThan(4000)
    return (await statusOf(page)).tick === 18_000
  })
})

test('where the clipboard is refused, the link is shown ready to copy', async ({
  page,
  context,
}) => {
  await context.grantPermissions([])
  await finishBrief(page)
  await buttonNamed(page, 'Copy link').click()
  const box = page.getByRole('textbox', { name: 'Link to this run' })
  await expect(box).toBeFocused()
  const selected = await box.evaluate(({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd),
  )
  await page.keyboard.press('Escape')
  await expect(buttonNamed(page, 'Try again')).toBeVisible()
  await page.goto(selected)
  expect(await checkedCaption(page)).toBe('Lost with 1,000 points after 1 minute 1 second.')
})

test('a run whose link a chat would cut is offered as a file first', async ({
  page,
  context,
}, info) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await finishBrief(page, { wildTicks: 1000 })
  await buttonNamed(page, 'Copy link').click()
  await expect(buttonNamed(page, 'Save replay')).toBeFocused()
  const replay = await saveReplay(page, info.outputPath('long.replay'))
  await buttonNamed(page, 'Copy link anyway').click()
  await expectNotice(page, 'Link copied')
  const [, text] = (await page.evaluate(() => navigator.clipboard.readText())).split('#replay=')
  expect(decodeReplay(Buffer.from(text, 'base64url'))).toEqual(replay)
})

test('when a game throws, the player is told and can save the run that leads there', async ({
  page,
  problems,
}, info) => {
  await startFixture(
    page,
    () =>
      void mount(
        {},
        {
          systems: { react: [(world) => orrery.axes(world).x > 0 && orrery.spawn(world, 'ghost')] },
        },
      ),
  )
  await wait(page, 0.4)
  await page.keyboard.down('ArrowRight')
  await playUntil(page, () => page.getByRole('alert').isVisible())
  await expect(page.getByRole('alert')).toContainText('There is no prefab "ghost"')
  await expect.poll(() => problems.length).toBe(1)
  const replay = await saveReplay(page, info.outputPath('fault.replay'))
  const { inputs } = replay
  expect(inputs.findIndex(([held]) => held !== 0)).toBe(inputs.length - 1)

  await page.goto(fixtureUrl(fragmentOf(replay)))
  await playUntil(page, () =>
    page.getByRole('dialog', { name: 'The game stopped here' }).isVisible(),
  )
  await expect(page.getByRole('dialog')).toContainText('There is no prefab "ghost"')
  await expect.poll(() => problems.length).toBe(2)
  problems.splice(0)
})

test('the code for replays is fetched when it is wanted, and a failed download can be tried again', async ({
  page,
  problems,
}) => {
  const tape = createTape(game, { seed: 5 })
  for (let tick = 0; tick < 60; tick++) tape.record()
  const asked = []
  await page.route('**/replay-tools-*', (route) =>
    asked.push(route.request().url()) === 1 ? route.abort() : route.continue(),
  )
  await openGame(page, game.id)
  expect(asked).toEqual([])
  await page.goto(page.url() + fragmentOf(tape.toReplay()))
  await expect(page.getByRole('alert')).toContainText('did not download')
  expect(problems.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')])
  await buttonNamed(page, 'Try again').click()
  await expect(captionOf(page)).toContainText('Stopped after 1 second.')
})
