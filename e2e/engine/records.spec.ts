import { openFixture, startFixture } from '../harness/fixture.ts'
import { fragmentOf, playUntil } from '../harness/replays.ts'
import { buttonNamed, expect, phaseOf, statusOf, test, whenLoaded } from '../harness/test.ts'

test.use({ painted: false })

/** A game with no end, which scores 7 and shows ten times that. Its ending counts on the run being over. */
function mountEndless() {
  const ending = (world) => {
    const { outcome, score } = orrery.status(world)
    return {
      heading: { won: 'Up', lost: 'Down' }[outcome].toUpperCase(),
      score: score * 10,
      stars: 3,
    }
  }
  const rules = [{ on: { time: 0.1 }, do: [{ score: 7 }] }]
  mount({ shell: { ending, endDelay: 0 } }, { rules })
}

const savedResults = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('orrery:fixture'))?.data.results)

async function startAndScore(page, mounting = mountEndless) {
  await startFixture(page, mounting)
  await playUntil(page, async () => (await statusOf(page)).score === 7)
}

async function pauseAndChoose(page, name) {
  await page.keyboard.press('Escape')
  await buttonNamed(page, name).click()
}

const hide = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
    delete document.hidden
  })

const WAYS_OUT = {
  'is left for the main menu': (page) => pauseAndChoose(page, 'Main menu'),
  'is restarted': (page) => pauseAndChoose(page, 'Restart'),
  'is destroyed': (page) => page.evaluate(() => handle.destroy()),
  'loses its page': (page) => page.reload(),
  'gives way to a replay': async (page) => {
    const replay = await page.evaluate(() => handle.app.session.tape.toReplay())
    await page.goto(page.url() + fragmentOf(replay))
  },
}

for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`a run that ${way} keeps its score, and wins nothing`, async ({ page }) => {
    await startAndScore(page)
    await leave(page)
    await expect.poll(() => savedResults(page)).toEqual({ 0: { best: 70, won: false, stars: 0 } })
  })
}

test('a run keeps its score when its page is hidden, and is still a new best at its end', async ({
  page,
}) => {
  await startAndScore(page)
  await hide(page)
  await expect.poll(() => savedResults(page)).toEqual({ 0: { best: 70, won: false, stars: 0 } })
  await buttonNamed(page, 'Resume').click()
  await page.evaluate(() => orrery.endRun(handle.world, 'lost'))
  await playUntil(page, async () => (await phaseOf(page)) === 'results')
  await expect(page.getByText('70 A new best!')).toBeVisible()
})

test("a run keeps its own score if the game's ending knows no way to leave", async ({ page }) => {
  await startAndScore(page, () => {
    const ending = (world) => ({ heading: { lives: 'Out' }[orrery.status(world).reason].trim() })
    mount({ shell: { ending } }, { rules: [{ on: { time: 0.1 }, do: [{ score: 7 }] }] })
  })
  await pauseAndChoose(page, 'Main menu')
  await expect(page.getByText('Best: 7')).toBeVisible()
})

test('with checkpoints, the best is that from any level, with the same options', async ({
  page,
}) => {
  const result = (best) => ({ best, won: false, stars: 0 })
  await openFixture(page)
  await page.evaluate(
    (results) => {
      orrery.openProgress('fixture').update((progress) => Object.assign(progress, { results }))
      const rules = [{ on: { time: 0.1 }, do: [{ score: 500 }, { end: 'lost' }] }]
      mount({ shell: { levels: 'checkpoints', endDelay: 0 } }, { levels: [{}, {}], rules })
    },
    { 0: result(240), 1: result(8060), '1 mode=easy': result(9999) },
  )
  await whenLoaded(page)
  await expect(page.getByText('Best: 8,060')).toBeVisible()
  await buttonNamed(page, 'Play').click()
  await playUntil(page, async () => (await phaseOf(page)) === 'results')
  await expect(page.getByText('500 Best: 8,060')).toBeVisible()
})
