import { openFixture } from '../harness/fixture.ts'
import { expect, test } from '../harness/test.ts'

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
  const during = await page.evaluate(async () => {
    started.splice(0)
    await new Promise((done) => setTimeout(done, 600))
    return started.length
  })
  expect(during).toBe(0)
  await page.keyboard.press('Escape')
  await expect.poll(() => page.evaluate(() => started.length)).toBeGreaterThan(0)
})
