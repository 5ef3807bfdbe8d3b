// Music from files, and held sounds.
import { openFixture } from '../harness/fixture.ts'
import { buttonNamed, drawSeldom, expect, expectPhase, soon, test } from '../harness/test.ts'
import { clickIn, dipIn, peakOf, pitchOf, render, serve, tone, wavOf } from '../harness/tones.ts'

test.use({ painted: false })

const playSong = (song) => ({ songs: { song }, music: () => 'song' })
const withIntro = (time) => tone(time < 0.2 ? 880 : 440)(time)

test('a loop has no gap or click in any sample, at any rate and with any padding', async ({
  page,
}) => {
  await openFixture(page)
  await serve(page, 'exact.wav', wavOf(tone(440), 0.25, 48_000))
  await serve(page, 'resampled.wav', wavOf(tone(440), 0.25, 22_000))
  await serve(page, 'intro.wav', wavOf(withIntro, 0.5, 44_100))
  await serve(page, 'ragged.wav', wavOf(tone(440), 0.2505, 48_000))
  // padded.mp3 is the exact file, encoded by `lame -t -b 96`: with no header to say what is padding.
  for (const [song, sampleRate, mostClick, leastDip] of [
    [{ src: 'exact.wav' }, 48_000, 0.001, 0.99],
    [{ src: 'exact.wav' }, 44_100, 0.002, 0.99],
    [{ src: 'resampled.wav' }, 48_000, 0.002, 0.99],
    [{ src: 'intro.wav', loop: [0.225, 0.475] }, 48_000, 0.002, 0.99],
    [{ src: 'intro.wav', loop: [0.25, 0.5] }, 48_000, 0.002, 0.99],
    [{ src: 'ragged.wav' }, 48_000, 0.005, 0.7],
    [{ src: 'padded.mp3', loop: [0, 0.2] }, 48_000, 0.01, 0.98],
    [{ src: 'padded.mp3' }, 48_000, 0.02, 0.95],
  ]) {
    const rounds = (await render(page, playSong, song, { seconds: 1.1, sampleRate }))(0.4, 1.1)
    const name = `${JSON.stringify(song)} at ${sampleRate}`
    expect.soft(clickIn(rounds, 440, sampleRate), name).toBeLessThan(mostClick)
    expect.soft(dipIn(rounds, 440, sampleRate), name).toBeGreaterThan(leastDip)
  }
  // rest.mp3 is 0.2 s of the tone and 0.05 s of silence, with the header. Its rest is not padding.
  const part = await render(page, playSong, { src: 'rest.mp3' }, { seconds: 0.8 })
  expect(peakOf(part(0.72, 0.745))).toBeLessThan(0.05 * peakOf(part(0.76, 0.78)))
})

test('a song from a file has its intro once, waits in a pause, and plays on in a still world', async ({
  page,
}) => {
  await openFixture(page)
  await serve(page, 'intro.wav', wavOf(withIntro, 0.5, 44_100))
  const interrupted = (loop) => ({
    songs: { song: { src: 'intro.wav', loop } },
    music: () => 'song',
    each: (tick) => (tick >= 6 && tick < 30 ? 'paused' : 'still'),
  })
  const part = await render(page, interrupted, [0.25, 0.5], { seconds: 1.5 })
  expect(peakOf(part(0.25, 0.5))).toBeLessThan(1e-4)
  for (const from of [0.02, 0.52]) expect(pitchOf(part(from, from + 0.07))).toBeCloseTo(880, -1)
  expect(clickIn(part(0.05, 0.59), 880)).toBeLessThan(0.01)
  expect(pitchOf(part(0.62, 1.5))).toBeCloseTo(440, 0)
  expect(dipIn(part(0.8, 1.5), 440)).toBeGreaterThan(0.99)
  const once = await render(page, interrupted, false, { seconds: 1.2 })
  expect([once(0.8, 0.9), once(0.95, 1.2)].map((each) => peakOf(each) > 0.01)).toEqual([
    true,
    false,
  ])
})

test('a held sound follows its condition, pitch and volume, without a click', async ({ page }) => {
  await openFixture(page)
  await serve(page, 'hum.wav', wavOf(tone(440), 0.25, 44_100))
  const define = (source) => {
    let time = 0
    const hum = { waves: [{ type: 'sine' }], envelope: [0, 0, 1, 0], room: 0, volume: 0.1 }
    const when = () => time > 0.1 && time < 1.8 && !(time > 0.2 && time < 0.23)
    const transpose = () => (time < 0.6 ? 0 : time < 0.9 ? -12 : NaN)
    const volume = () => (time < 0.9 ? 1 : time < 1 ? 0.5 : NaN)
    const each = (tick) => {
      time = tick / 60
      return time > 1.2 && time < 1.5 ? 'still' : undefined
    }
    return { instruments: { hum }, held: [{ ...source, when, transpose, volume }], each }
  }
  for (const source of [{ instrument: 'hum', note: 'A4' }, { src: 'hum.wav' }]) {
    const part = await render(page, define, source, { seconds: 2.1 })
    const full = peakOf(part(0.45, 0.6))
    const levels = [0, 0.75, 1.1, 1.4, 2].map((from) => peakOf(part(from, from + 0.1)) / full)
    expect(levels).toEqual([0, 1, 0.5, 0, 0].map((level) => expect.closeTo(level, 1)))
    expect(peakOf(part(1.65, 1.8))).toBeGreaterThan(0.4 * full)
    const pitches = [0.45, 0.78, 1.08].map((from) => pitchOf(part(from, from + 0.1)))
    expect(pitches).toEqual([440, 220, 440].map((hertz) => expect.closeTo(hertz, -0.5)))
    expect(clickIn(part(0, 2.1), 440)).toBeLessThan(0.01)
  }
})

/** Has `heard()` name what is in the page's output, and notes where each song starts from. */
function listen() {
  const { connect } = AudioNode.prototype
  AudioNode.prototype.connect = function (into) {
    if (into instanceof AudioDestinationNode) {
      window.ear = new AnalyserNode(this.context, { smoothingTimeConstant: 0 })
      connect.call(this, ear)
    }
    return connect.call(this, into)
  }
  const { start } = AudioBufferSourceNode.prototype
  AudioBufferSourceNode.prototype.start = function (time, offset) {
    window.songFrom = offset
    start.call(this, time, offset)
  }
  window.heard = () => {
    const levels = new Float32Array(ear.frequencyBinCount)
    ear.getFloatFrequencyData(levels)
    const has = (hertz) => levels[Math.round((hertz * ear.fftSize) / ear.context.sampleRate)] > -60
    return [has(440) && 'song', has(1760) && 'held'].filter(Boolean).join(' and ')
  }
}

test('in play they obey the player, and a bad file is named while the game goes on', async ({
  page,
  problems,
}) => {
  await openFixture(page, { realTime: true })
  await serve(page, 'song.wav', wavOf(tone(440), 10, 8000))
  await serve(page, 'words.mp3', 'These are words.')
  const requests = []
  await page.route('**/gone.mp3', (route) => requests.push(route))
  await page.evaluate(listen)
  await page.evaluate(async () => {
    const sound = {
      instruments: { beam: { waves: [{ type: 'sine' }], room: 0 } },
      songs: {
        song: { src: 'song.wav' },
        gone: { src: 'gone.mp3' },
        short: { src: 'song.wav', loop: [1, 12] },
      },
      music: () => 'song',
      held: [
        { instrument: 'beam', note: 'A6', when: () => !window.isOff },
        { src: 'words.mp3', when: () => true },
      ],
    }
    await mount({ sound })
  })
  await drawSeldom(page)
  const expectHeard = (what) => soon(() => page.evaluate(() => heard())).toBe(what)
  const songFrom = () => page.evaluate(() => window.songFrom)
  await soon(() => requests.length).toBe(1)
  await requests[0].fulfill({ status: 404 })
  await expect(page.getByText('The sound gone.mp3 could not be loaded.')).toBeVisible()
  await page.keyboard.press('KeyQ')
  await expectHeard('song')
  await buttonNamed(page, 'Play').press('Enter')
  await expectHeard('song and held')

  await page.keyboard.press('Escape')
  await expectHeard('')
  await page.keyboard.press('Escape')
  await expectHeard('song and held')
  expect(await songFrom()).toBeGreaterThan(0)
  await page.evaluate(() => handle.restart())
  await soon(songFrom).toBe(0)

  for (const [music, effects, left] of [
    [0, 1, 'held'],
    [1, 0, 'song'],
    [1, 1, 'song and held'],
  ]) {
    await page.evaluate((both) => handle.app.audio.setVolumes(...both), [music, effects])
    await expectHeard(left)
  }

  await page.evaluate(() =>
    ear.context
      .suspend()
      .then(() => Object.assign(window, { isOff: true }))
      .then(() => {}),
  )
  await page.keyboard.press('KeyQ')
  await expectHeard('song')
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await expectHeard('')
  await expectPhase(page, 'paused')
  await page.evaluate(() => handle.destroy())
  await soon(() => page.evaluate(() => ear.context.state)).toBe('closed')

  await soon(() => problems.map((each) => each.split('\n')[0]).sort()).toEqual([
    'Error: The sound gone.mp3 could not be loaded. The server answered 404.',
    'Error: The sound song.wav could not be loaded. Its loop ends at 12 s, and it is only 10.00 s long.',
    'Error: The sound words.mp3 could not be loaded. It is missing, or is no sound that this browser can decode.',
    expect.stringContaining('404'),
  ])
  problems.length = 0
})

test('during a question the song plays on unbroken, and held sounds wait', async ({ page }) => {
  await openFixture(page, { realTime: true })
  await serve(page, 'song.wav', wavOf(tone(440), 1, 8000))
  await page.evaluate(listen)
  await page.evaluate(async () => {
    const sound = {
      instruments: { beam: { waves: [{ type: 'sine' }], room: 0 } },
      songs: { song: { src: 'song.wav' } },
      music: () => 'song',
      held: [{ instrument: 'beam', note: 'A6', when: () => true }],
    }
    const rules = [{ on: { press: 'up' }, do: [{ say: 'Hoo' }] }]
    await mount({ sound }, { mechanics: [orrery.asking], rules })
  })
  await drawSeldom(page)
  const expectHeard = (what) => soon(() => page.evaluate(() => window.ear && heard())).toBe(what)
  await buttonNamed(page, 'Play').press('Enter')
  await expectHeard('song and held')
  await page.evaluate(() => delete window.songFrom)
  await page.keyboard.press('ArrowUp')
  await expect(page.getByRole('dialog', { name: 'Hoo' })).toBeVisible()
  await expectHeard('song')
  // A question takes no answer in its first moments.
  await expect(async () => {
    await buttonNamed(page, 'Continue')
      .click({ timeout: 1000 })
      .catch(() => {})
    await expect(page.getByRole('dialog')).toHaveCount(0, { timeout: 300 })
  }).toPass()
  await expectHeard('song and held')
  expect(await page.evaluate(() => window.songFrom)).toBeUndefined()
})
