import { get, the } from '@orrery/engine'
import { Lane } from '@orrery/engine/mechanics'
import { createBot } from '../../apps/cat-butt-disco/src/bot.ts'
import { game } from '../../apps/cat-butt-disco/src/game.ts'
import { fingers, keyboard } from '../harness/devices.ts'
import { openFixture } from '../harness/fixture.ts'
import { forEachDevice, mirror, playThrough, untilResults } from '../harness/playing.ts'
import {
  buttonNamed,
  expect,
  expectPhase,
  frames,
  openGame,
  PHONE,
  soon,
  statusOf,
  test,
  wait,
} from '../harness/test.ts'

test.use({ painted: false })

async function laneAfterFrames(page) {
  await frames(page, 4)
  const world = await mirror(page, game)
  return get(world, the(world, 'cat'), Lane).index
}

forEachDevice(
  'the cat waits for a first press, changes lane, and reaches the sad ending',
  async (page, connect) => {
    await openGame(page, game.id)
    const device = await connect(page, game)
    await device.choose('Start')
    await expectPhase(page, 'playing')
    await wait(page, 0.4)
    await expect(page.locator('.orrery-banner')).toContainText('to strut')
    await device.send({ held: ['left'] })
    await wait(page, 0.4)
    await device.send({})
    await soon(() => laneAfterFrames(page)).toBe(1)
    await expect(page.locator('.orrery-banner')).toBeEmpty()
    await untilResults(page)
    await expect(page.getByRole('dialog', { name: 'No disco tonight' })).toContainText(
      'Made with the Orrery engine',
    )
  },
)

test.describe('on a phone', () => {
  test.use(PHONE)

  test('a swipe changes lane once', async ({ page }) => {
    await openGame(page, game.id)
    await buttonNamed(page, 'Start').tap()
    await expectPhase(page, 'playing')
    const hand = await fingers(page)
    for (const x of [100, 140, 200, 300]) await hand.put(0, { x, y: 280 })
    await hand.lift(0)
    await soon(() => laneAfterFrames(page)).toBe(3)
    expect(await laneAfterFrames(page)).toBe(3)
  })
})

test('a win raises the skyline, shows the disco and opens the Encore', async ({ page }) => {
  const skylineTop = () =>
    page.evaluate(
      () => handle.app.view.stage.container.children.find(({ zIndex }) => zIndex === -996).y,
    )
  await openGame(page, game.id)
  await expect(buttonNamed(page, 'Encore')).toBeDisabled()
  const device = keyboard(page, game)
  await device.choose('Start')
  await expectPhase(page, 'playing')
  await frames(page, 2)
  const atStart = await skylineTop()
  await playThrough(page, game, device, createBot(1))
  expect(await skylineTop()).toBeLessThan(atStart - 100)
  await untilResults(page)
  const { outcome, score } = await statusOf(page)
  expect([outcome, Math.floor(score / 1000)]).toEqual(['won', 6])
  const results = page.getByRole('dialog', { name: 'Welcome to the kitty disco!' })
  for (const words of [score.toLocaleString('en'), 'Encore is open', 'Made with the Orrery engine'])
    await expect(results).toContainText(words)
  await device.choose('Main menu')
  await expectPhase(page, 'title')
  await device.choose('Encore')
  await expect(buttonNamed(page, 'Encore')).toHaveAttribute('aria-pressed', 'true')
  await device.choose('Start')
  await expectPhase(page, 'playing')
  expect(await page.evaluate(() => handle.app.session.tape.setup.options)).toEqual({ encore: true })
})

test('items start as specks at the horizon, and are full size in their lanes before the cat', async ({
  page,
}) => {
  await openGame(page, game.id)
  const spots = await page.evaluate(() =>
    [
      [65, 100],
      [325, 500],
      [65, 900],
      [65, 1085],
    ].map(([x, y]) => {
      const spot = { x, y, scale: 1 }
      handle.app.view.stage.camera.project(spot)
      return spot
    }),
  )
  expect(spots).toMatchObject([
    { x: expect.closeTo(477, 0), y: expect.closeTo(192, 0), scale: expect.closeTo(0.01) },
    { x: 480 },
    { x: 220, scale: 1 },
    { x: 220, y: expect.closeTo(504, 0), scale: 1 },
  ])
})

/** Renders the song while the bot plays and pauses once. Notes when each note is due and each row arrives. */
async function renderRun() {
  const source = (table, file) => table[`../../apps/cat-butt-disco/src/${file}.ts`]()
  const [sound, game, createBot] = await Promise.all([
    source(sounds, 'sound'),
    source(games, 'game'),
    source(bots, 'bot'),
  ])
  const world = orrery.createWorld(game, { seed: 1, options: { encore: true } })
  const bot = createBot(1)
  const song = sound.songs.playing
  const log = { notes: [], bars: [0], rows: [], records: [] }
  // An instrument's volume is read once for each note that it plays, just before the note is started.
  let playing = -1
  const instruments = song.tracks.map(({ instrument }, index) => {
    const own = sound.instruments[instrument]
    const get = () => {
      playing = index
      return own.volume
    }
    return Object.defineProperty({ ...own }, 'volume', { get })
  })
  for (const kind of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = kind.prototype
    kind.prototype.start = function (time) {
      log.notes.push({ track: playing, time })
      start.call(this, time)
    }
  }
  const tracks = song.tracks.map((track, instrument) => ({ ...track, instrument }))
  const layerOf = tracks.map(({ when }) =>
    [0, 1, 2, 3, 4, 5, 6].find((records) => {
      const other = orrery.createWorld(game)
      for (const [{ name }, [values]] of other.resources)
        if (name === 'playlist') values.records = records
      return when(other)
    }),
  )
  const each = (tick) => {
    if (tick >= 1000 && tick < 1097) return 'paused'
    const before = song.beat(world)
    orrery.step(world, bot(world))
    const now = song.beat(world)
    const time = (tick - (now % 1) / (now - before)) / 60
    if (Math.floor(now / 4) > Math.floor(before / 4)) log.bars.push(time)
    const arriving = orrery.findAll(world, 'obstacle').some((item) => {
      const y = orrery.get(world, item, orrery.Position).y - 1040
      return y >= 0 && y < orrery.get(world, item, orrery.Velocity).y / 60
    })
    if (arriving) log.rows.push(tick / 60)
    if (orrery.events(world).some(({ type }) => type === 'collect')) log.records.push(tick / 60)
  }
  const spied = { ...sound, instruments, songs: { playing: { ...song, tracks } } }
  const samples = (
    await orrery.renderMusic(spied, { world, scene: 'playing', seconds: 64, each })
  ).getChannelData(0)
  const level = (from, to) =>
    Math.sqrt(
      samples
        .subarray(from * 32_000, to * 32_000)
        .reduce((sum, each, _, all) => sum + (each * each) / all.length, 0),
    )
  return {
    ...log,
    notes: log.notes.map(({ track, time }) => ({ layer: layerOf[track], time })),
    peak: samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0),
    levels: [0, ...log.records.slice(0, 6)].map((time) => level(time + 2.5, time + 6)),
    inPause: level(17.9, 18.2),
  }
}

test('the song gains a layer on the bar after each record, and the rows keep to its beat through a pause', async ({
  page,
}) => {
  await openFixture(page, { realTime: true })
  const { notes, bars, rows, records, peak, levels, inPause } = await page.evaluate(renderRun)
  for (const layer of [1, 2, 3, 4, 5, 6]) {
    const first = Math.min(...notes.filter((note) => note.layer === layer).map(({ time }) => time))
    // Notes are handed over a fifth of a second early, so a record just on a bar line waits for the next.
    const bar = bars.findIndex((time) => time > records[layer - 1] + 0.2)
    expect(first, `layer ${layer}`).toBeGreaterThan(bars[bar] - 0.02)
    expect(first, `layer ${layer}`).toBeLessThan(bars[bar + 1])
  }
  const clicks = notes.filter(({ layer }) => layer === 0).map(({ time }) => time)
  expect(rows.length).toBeGreaterThan(50)
  for (const row of rows)
    expect(Math.min(...clicks.map((click) => Math.abs(click - row)))).toBeLessThan(0.03)
  expect(levels[6]).toBeGreaterThan(3 * levels[0])
  expect(inPause).toBeLessThan(0.002)
  expect(peak).toBeLessThan(1)
})
