import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { createBot } from '../../apps/croc-saves-marshland/src/bot.ts'
import { game } from '../../apps/croc-saves-marshland/src/game.ts'
import { status } from '../../packages/engine/dist/index.js'
import { createTape, decodeReplay, encodeReplay } from '../../packages/engine/dist/replay.js'
import { keyboard } from '../harness/devices.ts'
import { startFixture } from '../harness/fixture.ts'
import { playThrough, untilResults } from '../harness/playing.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  frames,
  openGame,
  phaseOf,
  siteUrl,
  statusOf,
  stopClock,
  test,
  wait,
  whenLoaded,
} from '../harness/test.ts'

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
  await playThrough(page, game, keyboard(page, game), createBot(5), {
    until: (world) => status(world).tick > 600,
  })
  await untilResults(page)
  const result = await statusOf(page)
  expect(result.score).toBeGreaterThan(500)
  await buttonNamed(page, 'Copy link').click()
  await expect(page.getByText('Link copied')).toBeAttached()

  const stranger = await browser.newPage()
  await stranger.addInitScript(() =>
    addEventListener('orrery:ready', (event) => Object.assign(window, { handle: event.detail })),
  )
  await stopClock(stranger)
  await stranger.goto(await page.evaluate(() => navigator.clipboard.readText()))
  await whenLoaded(stranger)
  await drawSeldom(stranger)
  for (const speed of [1, 2, 4])
    await buttonNamed(stranger, `Speed ${speed}×`)
      .click()
      .then(() => frames(stranger))
  await wait(stranger, 8)
  expect(await statusOf(stranger)).toEqual(result)
  await stranger.getByRole('slider').fill('3')
  await buttonNamed(stranger, 'Pause').click()
  await wait(stranger, 1)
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
  expect([await phaseOf(page), await statusOf(page)]).toEqual(['results', result])
})

test('a replay from other rules opens and says so; a bad one is refused with the reason', async ({
  page,
}) => {
  const tape = createTape(game, { seed: 1 })
  for (let tick = 0; tick < 300; tick++) tape.record()
  const replay = tape.toReplay()
  const link = (change, length) =>
    siteUrl(
      `${game.id}/#replay=${Buffer.from(encodeReplay({ ...replay, ...change }))
        .toString('base64url')
        .slice(0, length)}`,
    )
  await openGame(page, game.id)
  for (const [address, words] of [
    [link({}, 101), 'is cut short'],
    [link({ game: '<b>chess</b>' }), 'of another game: "<b>chess</b>"'],
    [siteUrl(`${game.id}/#replay=%%`), 'link is damaged'],
  ]) {
    await page.goto(address)
    await expect(page.getByRole('alert')).toContainText(words)
    await buttonNamed(page, 'Back').click()
  }
  await page.goto(
    link({
      version: 0,
      checks: replay.checks.with(1, '000000'),
      result: { ...replay.result, score: 4321 },
    }),
  )
  await expect(page.getByRole('group', { name: 'Replay' })).toContainText(
    '4321 points at tick 300. It was made under other rules. It first differs at tick 240.',
  )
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
  await wait(page, 0.4)
  await expect(page.getByRole('alert')).toContainText('There is no prefab "ghost"')
  expect(problems.splice(0)).toHaveLength(1)
  const { inputs } = await saveReplay(page, info.outputPath('fault.replay'))
  expect(inputs.findIndex(([held]) => held !== 0)).toBe(inputs.length - 1)
})
