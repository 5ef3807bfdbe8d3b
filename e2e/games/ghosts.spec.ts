import { createWorld, hash, status } from '@orrery/engine'
import { createTape } from '@orrery/engine/replay'
import { mirror } from '../harness/playing.ts'
import { gapOf, ghostPlace, recordRun, startRace } from '../harness/races.ts'
import { GAMES } from '../harness/site.ts'
import {
  drawSeldom,
  expect,
  expectPhase,
  frames,
  siteUrl,
  statusOf,
  stopClock,
  test,
  unplugSpeakers,
  wait,
  whenLoaded,
} from '../harness/test.ts'

const CAT = 'cat-butt-disco'

test.use({ viewport: { width: 568, height: 320 }, painted: false })
test.beforeEach(async ({ page }) => {
  await stopClock(page)
  await unplugSpeakers(page)
})

// Isabeau has no avatar, and a ghost's gaze would give its tunes away.
for (const { id, title } of GAMES.filter((each) => each.id !== 'isabeau')) {
  test(`a run of ${title} has the same hash with a ghost and without`, async ({ page }) => {
    const { game } = await import(`../../apps/${id}/src/game.ts`)
    const { createBot } = await import(`../../apps/${id}/src/bot.ts`)
    const bot = createBot(3)
    // The cat's road waits for a key, and this friend is slow to press one.
    const friend = (world) => (id === CAT && status(world).tick < 200 ? {} : bot(world))
    await page.goto(siteUrl(`${id}/${recordRun(game, { seed: 3 }, friend, 600)}`))
    await whenLoaded(page)
    await drawSeldom(page)
    await startRace(page)
    await frames(page)
    const start = await ghostPlace(page)
    await page.keyboard.press('ArrowLeft')
    await wait(page, 2.4)
    await expect(gapOf(page)).toBeVisible()
    const ghost = await page.evaluate(() => {
      const { challenge, tape } = handle.app.session
      return [...challenge.race.ghost(tape).world.resources].find(
        ([{ name }]) => name === 'run',
      )[1][0].tick
    })
    const { tick } = await statusOf(page)
    if (id === CAT) expect(ghost).toBeGreaterThan(tick + 150)
    else expect([ghost, await ghostPlace(page)]).toEqual([tick, expect.not.objectContaining(start)])
    expect(await ghostPlace(page)).not.toBeNull()

    const { inputs } = await page.evaluate(() => handle.app.session.tape.toReplay())
    const alone = createTape(game, { seed: 3 }, inputs)
    alone.seek(inputs.length)
    expect(hash(await mirror(page, game, createWorld(game)))).toBe(hash(alone.world))
  })
}

test("the front page leads straight into today's run, and shows today's best", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.clock.setSystemTime('2027-03-01T23:59:00Z')
  await page.goto(siteUrl())
  const links = page.getByRole('navigation', { name: 'Daily run' }).getByRole('link')
  await expect(links).toHaveText(GAMES.map(({ title }) => `${title} No score yet`))
  const croc = links.filter({ hasText: 'Croc' })
  await croc.click()
  await whenLoaded(page)
  await drawSeldom(page)
  await expectPhase(page, 'playing')
  await frames(page, 2)
  await page.evaluate(() => {
    for (const [{ name }, [score]] of handle.world.resources)
      if (name === 'score') score.points = 1200
    handle.quit()
  })
  await page.getByRole('link', { name: 'All games' }).click()
  await expect(croc).toContainText("Today's best: 1,200")
  await page.clock.fastForward(61_000)
  await expect(page.locator('time')).toHaveText('March 2, 2027')
  await expect(croc).toContainText('No score yet')
})
