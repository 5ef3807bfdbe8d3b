import { openFixture } from '../harness/fixture.ts'
import { startRace } from '../harness/races.ts'
import { checkedCaption, playUntil } from '../harness/replays.ts'
import {
  buttonNamed,
  drawSeldom,
  expect,
  frames,
  phaseOf,
  test,
  whenLoaded,
} from '../harness/test.ts'

test.use({ viewport: { width: 568, height: 320 } })

const stored = (page, suffix = '') =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, `orrery:fixture${suffix}`)

async function open(page, mounting) {
  await openFixture(page)
  await page.evaluate(mounting)
  await whenLoaded(page)
  await drawSeldom(page)
}

/** Has the run on the screen end in its next tick, and returns its result screen. */
async function finish(page, score, outcome = 'won') {
  await page.evaluate((ending) => Object.assign(window, ending), { score, outcome })
  await playUntil(page, async () => (await phaseOf(page)) === 'results')
  return page.getByRole('dialog')
}

test('a negative score can be the best, and a game with no score shows none', async ({ page }) => {
  await open(page, () => {
    const ending = () => ({ heading: 'Over', score: window.score })
    const rules = [{ on: { time: 0.1 }, do: [{ end: 'won' }] }]
    mount({ shell: { ending, endDelay: 0 } }, { rules })
  })
  await buttonNamed(page, 'Play').click()
  await expect(await finish(page, undefined)).not.toContainText(/\b0\b|best/i)
  await page.evaluate(() => orrery.openProgress('fixture').update((save) => delete save.results[0]))
  await buttonNamed(page, 'Play again').click()
  await expect(await finish(page, -7)).toContainText('-7 A new best!')
  await buttonNamed(page, 'Play again').click()
  await expect(await finish(page, -9)).toContainText('-9 Best: -7')
  await page.evaluate(() => {
    handle.restart()
    handle.app.session.tape.record({})
    window.score = -1
    handle.quit()
  })
  await expect(page.getByText('Best: -7')).toBeVisible()
})

test('the lowest time of a win is the record everywhere, beside an older save', async ({
  page,
}) => {
  await open(page, () => {
    const results = { 0: { best: 3, won: true, stars: 2 } }
    orrery.openProgress('fixture').update((save) => Object.assign(save, { results }))
    const record = { best: 'lowest', label: 'Time', format: (seconds) => `${seconds} s` }
    const ending = () => ({ heading: 'Over', score: window.score })
    const end = (world) => orrery.status(world).tick > 40 && orrery.endRun(world, window.outcome)
    const shell = { record, ending, endDelay: 0, daily: true, levels: 'separate' }
    mount({ shell, look: { ghost: 'ball' } }, { systems: { input: [end] } })
  })
  for (const name of ['Daily run', 'Play']) await buttonNamed(page, name).click()
  await expect(await finish(page, 1, 'lost')).not.toContainText(/1 s|best/i)
  expect((await stored(page)).results).toEqual({ 0: { best: 3, won: true, stars: 2 } })
  await buttonNamed(page, 'Try again').click()
  await expect(await finish(page, 14)).toContainText('Time 14 s A new daily best!')
  await expect(page.locator('[aria-live]')).toHaveText('Over Time 14 s.')

  await startRace(page, 'Race your best')
  await frames(page)
  await expect(page.getByRole('img', { name: 'Ghost 14 s' })).toBeVisible()
  await expect(await finish(page, 12)).toContainText('You beat the ghost, 12 s to 14 s.')
  await buttonNamed(page, 'Play again').click()
  await expect(await finish(page, 13)).toContainText('Time 13 s Daily best: 12 s')
  expect((await stored(page)).results).toEqual({ 0: { best: 3, lowest: 12, won: true, stars: 2 } })
  expect((await stored(page, ':ghosts:lowest')).runs[0].score).toBe(12)
  expect(await stored(page, ':daily')).toBeUndefined()

  await buttonNamed(page, 'Levels').click()
  await expect(page.locator('.orrery-level')).toContainText('Best: 12 s')
  for (const name of ['Back', 'Watch replay']) await buttonNamed(page, name).click()
  await expect(page.getByRole('group', { name: 'Replay' })).toBeAttached()
  expect(await checkedCaption(page)).toBe('Won in 0 seconds. Time 13 s.')
})
