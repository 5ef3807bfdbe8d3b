import { openFixture } from '../harness/fixture.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  expectPhase,
  frames,
  phaseOf,
  test,
  whenLoaded,
} from '../harness/test.ts'

test.use({ painted: false })

/** Mounts a game with a note on every beat and a cue in every tick, and notes each sound that starts. */
async function mountNoisy(page) {
  await openFixture(page, { realTime: true })
  await page.evaluate(async () => {
    Object.assign(window, { started: [], contexts: [] })
    window.AudioContext = class extends AudioContext {
      constructor() {
        super()
        contexts.push(this)
      }
    }
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (time) {
      started.push({ type: this.type, time, late: this.context.currentTime - time })
      start.call(this, time)
    }
    const sound = orrery.defineSound({
      instruments: { tune: { waves: [{ type: 'sine' }] }, blip: { waves: [{ type: 'square' }] } },
      songs: { only: { tempo: 480, tracks: [{ instrument: 'tune', notes: 'C4 E4 G4 E4' }] } },
      music: () => 'only',
      cues: [orrery.cue(orrery.Scored, { instrument: 'blip' })],
    })
    const parent = box({ width: '200px', height: '200px' })
    window.game = await mount(
      { sound, parent },
      { rules: [{ on: { every: 0.25 }, do: [{ score: 1 }] }] },
    )
    game.start()
  })
}

const ticksPass = async (page, count) => {
  const tick = () => page.evaluate(() => game.status().tick)
  const from = await tick()
  await expect.poll(tick, { intervals: [50] }).toBeGreaterThan(from + count)
}

test('sound starts at the first gesture and resumes at the next, with no backlog', async ({
  page,
}) => {
  await mountNoisy(page)
  for (const blocked of ['at first', 'later']) {
    if (blocked === 'later') await page.evaluate(() => contexts[0].suspend())
    await page.evaluate(() => started.splice(0))
    await ticksPass(page, 90)
    expect(await page.evaluate(() => started)).toEqual([])
    await page.keyboard.press('KeyQ')
    await expect
      .poll(() => page.evaluate(() => new Set(started.map(({ type }) => type)).size), {
        intervals: [50],
      })
      .toBe(2)
    const sounds = await page.evaluate(() => started)
    const notes = sounds.filter(({ type }) => type === 'sine').map(({ time }) => time)
    // Twelve notes and six cues went by in silence. A backlog would start them all at once.
    expect(notes.filter((time) => time < notes[0] + 0.1).length).toBeLessThanOrEqual(2)
    expect(sounds.filter(({ time }) => time < sounds[0].time + 0.05).length).toBeLessThanOrEqual(4)
  }
})

test('music stops with a pause', async ({ page }) => {
  await mountNoisy(page)
  await page.keyboard.press('KeyQ')
  await expect.poll(() => page.evaluate(() => started.length)).toBeGreaterThan(2)
  await page.keyboard.press('Escape')
  await expectPhase(page, 'paused')
  const during = await page.evaluate(async () => {
    started.splice(0)
    await new Promise((done) => setTimeout(done, 600))
    return started.length
  })
  expect(during).toBe(0)
  await page.keyboard.press('Escape')
  await expect.poll(() => page.evaluate(() => started.length)).toBeGreaterThan(0)
})

/**
 * Plays the sound that `define` makes in the page, with a point every quarter of a second. The audio
 * clock follows the page's stopped one, so that the time of each note is exact.
 */
async function playOnStoppedClock(page, define, latency = 0) {
  await openFixture(page)
  await page.evaluate((outputLatency) => {
    const zero = performance.now()
    Object.assign(window, { started: [], audioNow: () => (performance.now() - zero) / 1000 })
    Object.defineProperties(AudioContext.prototype, {
      state: { value: 'running' },
      currentTime: { get: audioNow },
      baseLatency: { value: 0 },
      outputLatency: { value: outputLatency },
    })
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (time) {
      started.push({ type: this.type, time })
      start.call(this, time)
    }
  }, latency)
  const sound = await page.evaluateHandle(define)
  await page.evaluate((sound) => {
    const parent = box({ width: '200px', height: '200px' })
    void mount({ sound, parent }, { rules: [{ on: { every: 0.25 }, do: [{ score: 1 }] }] })
  }, sound)
  await whenLoaded(page)
  await drawSeldom(page)
  await frames(page)
  await buttonNamed(page, 'Play').press('Enter')
  await expectPhase(page, 'playing')
}

const takeStarted = (page) => page.evaluate(() => started.splice(0))

test('no value that a function returns stops the run, and the sound comes back after it', async ({
  page,
}) => {
  await playOnStoppedClock(page, () => {
    window.wild = {}
    const or =
      (name, usual) =>
      (...given) =>
        name in wild ? wild[name] : usual(...given)
    const instrument = (type) => ({ waves: [{ type }], bend: [0, -12] })
    const tracks = [{ instrument: 'tune', notes: 'C4 E4 G4 E4', when: or('when', () => true) }]
    const beat = or('beat', (world) => (orrery.status(world).tick / 60) * 8)
    const [transpose, pan] = ['transpose', 'pan'].map((name) => or(name, () => 0))
    return orrery.defineSound({
      instruments: { tune: instrument('sine'), blip: instrument('square') },
      songs: {
        only: { tempo: or('tempo', () => 480), volume: or('volume', () => 1), beat, tracks },
      },
      music: or('music', () => 'only'),
      cues: [orrery.cue(orrery.Scored, { instrument: 'blip', transpose, pan })],
    })
  })
  const values = [NaN, Infinity, -Infinity, 1e300, -1e300, 1e17, 5e8, 1e-320, 0, null, 'toString']
  for (const names of [['tempo'], ['beat'], ['volume', 'transpose', 'pan'], ['when'], ['music']]) {
    for (const value of values) {
      const wild = Object.fromEntries(names.map((name) => [name, value]))
      await page.evaluate((wild) => Object.assign(window, { wild }), wild)
      await frames(page, 1, 15)
      expect(await phaseOf(page), `${names} = ${value}`).toBe('playing')
    }
    await page.evaluate(() => Object.assign(window, { wild: {}, started: [] }))
    await frames(page, 4, 12)
    const heard = new Set((await takeStarted(page)).map(({ type }) => type))
    expect(heard, `after ${names}`).toEqual(new Set(['sine', 'square']))
  }
})

for (const latency of [0, 0.18]) {
  test(`with ${latency} s of output latency, each note is heard in its tick`, async ({ page }) => {
    const define = () =>
      orrery.defineSound({
        instruments: { tune: { waves: [{ type: 'sine' }] } },
        songs: { only: { tempo: 120, tracks: [{ instrument: 'tune', notes: 'C4 E4 G4 E4' }] } },
        music: (scene) => (scene === 'playing' ? 'only' : undefined),
      })
    await playOnStoppedClock(page, define, latency)
    await frames(page, 2)
    await frames(page, 20, 6)
    const began = await page.evaluate(() => audioNow() - handle.status().tick / 60)
    const [first, ...rest] = (await takeStarted(page)).map(({ time }) => time + latency - began)
    expect(first).toBeLessThan(0.05 + latency)
    expect(rest.slice(0, 3)).toEqual([0.5, 1, 1.5].map((time) => expect.closeTo(time, 1)))
  })
}

for (const [id, type] of [
  ['cat-butt-disco', 'playback'],
  ['isabeau', 'playback'],
  ['croc-saves-marshland', 'auto'],
]) {
  test(`the audio session of ${id} is "${type}" for as long as it is on the page`, async ({
    page,
  }) => {
    const sessionType = () => page.evaluate(() => navigator.audioSession.type)
    await openFixture(page)
    await page.evaluate(async (id) => {
      Object.defineProperty(navigator, 'audioSession', { value: { type: 'auto' } })
      const sound = await sounds[`../../apps/${id}/src/sound.ts`]()
      void mount({ sound: { ...sound, cues: [], music: undefined } })
    }, id)
    await whenLoaded(page)
    expect(await sessionType()).toBe('auto')
    await buttonNamed(page, 'Play').click()
    await expectPhase(page, 'playing')
    expect(await sessionType()).toBe(type)
    await page.evaluate(() => handle.destroy())
    expect(await sessionType()).toBe('auto')
  })
}
