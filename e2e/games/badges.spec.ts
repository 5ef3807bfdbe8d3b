import { inspectLayout } from '../harness/layout.ts'
import { playUntil } from '../harness/replays.ts'
import { drawSeldom, expect, openGame, PHONE, phaseOf, test } from '../harness/test.ts'

const [width, height] = [568, 320]

test.use({ ...PHONE, viewport: { width, height } })

test("Croc's results for two fit the lowest display with any number of new badges", async ({
  page,
}) => {
  await openGame(page, 'croc-saves-marshland')
  await drawSeldom(page, Infinity)
  await page.evaluate(() => handle.start({ players: 2 }))
  await playUntil(page, () => page.evaluate(() => handle.status().tick > 0))
  await page.evaluate(() => {
    for (const [{ name }, [values]] of handle.world.resources) {
      if (name === 'score') values.points = 88_888
      if (name === 'lives') values.count = 0
    }
  })
  await playUntil(page, async () => (await phaseOf(page)) === 'results')
  await page.evaluate(() => document.fonts.ready.then(() => {}))
  const total = await page.evaluate(() => handle.app.shell.badges.length)
  for (let count = 1; count <= total; count++) {
    await page.evaluate((earned) => {
      const { session, shell, menus } = handle.app
      session.newBadges.splice(0, Infinity, ...shell.badges.slice(0, earned))
      menus.refresh()
    }, count)
    const layout = await page.evaluate(inspectLayout, {
      left: 0,
      top: 0,
      right: width,
      bottom: height,
    })
    expect.soft(layout, `${count} badges`).toMatchObject({ faults: [], overflow: 0 })
  }
})
