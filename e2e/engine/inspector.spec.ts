import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { createServer } from 'vite'
import { game } from '../../apps/croc-saves-marshland/src/game.ts'
import { createTape, encodeReplay, verifyReplay } from '../../packages/engine/dist/replay.js'
import { toClient } from '../harness/devices.ts'
import { untilResults } from '../harness/playing.ts'
import { GAMES } from '../harness/site.ts'
import {
  test as base,
  buttonNamed,
  expect,
  frames,
  phaseOf,
  statusOf,
  stopClock,
  wait,
  whenLoaded,
} from '../harness/test.ts'

/** Opens a copy of a game under Vite's development server, and starts a run. */
const test = base.extend({
  develop: async ({ page }, use, info) => {
    const root = info.outputPath('game')
    let server = null
    await use(async (id = game.id) => {
      for (const name of ['src', 'art', 'index.html', 'package.json', 'vite.config.ts'])
        cpSync(`apps/${id}/${name}`, join(root, name), { recursive: true })
      symlinkSync(resolve(`apps/${id}/node_modules`), join(root, 'node_modules'))
      server = await createServer({
        root,
        cacheDir: info.outputPath('cache'),
        logLevel: 'silent',
        server: { host: '127.0.0.1', port: 0, fs: { allow: [resolve('.')] } },
      })
      await server.listen()
      await stopClock(page)
      await page.goto(server.resolvedUrls.local[0])
      await whenLoaded(page)
      await page.getByRole('button', { name: /^(Play|Start)$/ }).click()
      await frames(page, 2)
      return (file, from, to) =>
        writeFileSync(join(root, file), readFileSync(join(root, file), 'utf8').replace(from, to))
    })
    await page.close()
    await server?.close()
  },
})

const toggle = (page) => page.keyboard.press('Backquote').then(() => frames(page, 2))
const crocX = (page) =>
  page.evaluate(
    () => [...handle.world.stores].find(([{ name }]) => name === 'position')[1].columns.x[1],
  )
const field = (page, folder, label) =>
  page
    .locator('.tp-fldv .tp-fldv', { hasText: new RegExp(`^${folder}`) })
    .locator('.tp-lblv', { hasText: new RegExp(`^${label}`) })
    .first()
    .locator('input')

async function hold(page, key, seconds) {
  await page.keyboard.down(key)
  await wait(page, seconds)
  await page.keyboard.up(key)
}

test('scrubbing back and playing on differently gives a replay that verifies', async ({
  page,
  develop,
}) => {
  await develop()
  await hold(page, 'ArrowRight', 2)
  await toggle(page)
  await page.getByLabel('Timeline').fill('20')
  await buttonNamed(page, 'Step').click()
  await wait(page, 0.4)
  expect([(await statusOf(page)).tick, (await crocX(page)) < 600]).toEqual([21, true])
  await buttonNamed(page, '1×').click()
  await buttonNamed(page, 'Play on').click()
  await hold(page, 'ArrowLeft', 2)
  expect([Math.abs((await statusOf(page)).tick - 81) < 3, (await crocX(page)) < 400]).toEqual([
    true,
    true,
  ])
  expect(verifyReplay(game, await page.evaluate(() => handle.app.session.tape.toReplay())).ok).toBe(
    true,
  )
})

test("a clicked entity and the game's own resources can be edited, and that run sets no record", async ({
  page,
  develop,
}) => {
  await develop()
  await toggle(page)
  await expect
    .poll(async () => (await page.locator('canvas').boundingBox()).width)
    .toBeLessThan(700)
  const { x, y } = await toClient(page, { x: 480, y: 270 })
  await page.mouse.click(x, y)
  await frames(page, 2)
  await expect(page.getByRole('button', { name: 'Entity: croc' })).toBeVisible()
  await field(page, 'position', 'x').fill('800')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Resources' }).click()
  await page.getByRole('button', { name: 'tally' }).click()
  await field(page, 'tally', 'home').fill('7')
  await page.keyboard.press('Enter')
  await toggle(page)
  expect(await crocX(page)).toBe(800)
  await expect(page.getByRole('img', { name: 'Home 7 / 10' })).toBeVisible()
  await untilResults(page)
  await expect(page.getByText('This run sets no record.')).toBeVisible()
  await expect(buttonNamed(page, 'Copy link')).toHaveCount(0)
})

test('a change to the source takes effect at the same tick; a fault is shown and loses nothing', async ({
  page,
  develop,
  problems,
}) => {
  const edit = await develop()
  await hold(page, 'ArrowLeft', 0.6)
  await page.evaluate(() => Object.assign(window, { samePage: true }))
  const [{ tick }, before] = [await statusOf(page), await crocX(page)]

  edit('src/field.ts', 'CROC_SPEED = 340', 'CROC_SPEED = 100')
  await expect.poll(() => crocX(page)).toBeGreaterThan(before + 100)
  expect([
    (await statusOf(page)).tick,
    await phaseOf(page),
    await page.locator('canvas').count(),
  ]).toEqual([tick, 'playing', 1])

  edit('src/game.ts', "edges: 'stop'", "edges: 'stopp'")
  await expect(page.getByRole('alert')).toContainText('prefabs.croc.edges: expected one of')
  await wait(page, 2)
  const later = (await statusOf(page)).tick
  expect(later).toBeGreaterThan(tick + 100)
  edit('src/game.ts', "edges: 'stopp'", "edges: 'stop'")
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect((await statusOf(page)).tick).toBe(later)
  expect(problems.splice(0).join()).toContain('Failed to reload')

  edit('src/field.ts', 'ROUND_SECONDS = 60', 'ROUND_SECONDS = 1')
  await expect(page.getByText('The run now ends sooner, at tick 60.')).toBeVisible()
  expect([
    (await statusOf(page)).tick,
    await phaseOf(page),
    await page.evaluate(() => samePage),
  ]).toEqual([40, 'paused', true])
})

test('a replay that is dropped on the game opens in the timeline', async ({ page, develop }) => {
  const tape = createTape(game, { seed: 3 })
  for (let tick = 0; tick < 200; tick++) tape.record({ held: ['right'] })
  await develop()
  await toggle(page)
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer()
      dropped.items.add(new File([Uint8Array.from(bytes)], 'run.replay'))
      return dropped
    },
    [...encodeReplay(tape.toReplay())],
  )
  await page.locator('canvas').dispatchEvent('drop', { dataTransfer })
  await expect.poll(() => phaseOf(page)).toBe('watching')
  await frames(page)
  await page.getByLabel('Timeline').fill('200')
  await frames(page)
  await expect(page.getByText('tick 200 of 200')).toBeVisible()
  expect(await crocX(page)).toBeCloseTo(930)
})

for (const { id, title } of GAMES) {
  test(`it opens over ${title}, times its systems and steps it`, async ({ page, develop }) => {
    await develop(id)
    await toggle(page)
    await expect(page.getByLabel('Time of each system')).toContainText('collision')
    const { tick } = await statusOf(page)
    await buttonNamed(page, 'Step').click()
    await wait(page, 0.4)
    expect((await statusOf(page)).tick).toBe(tick + 1)
    await toggle(page)
    await expect(page.getByLabel('Inspector')).toHaveCount(0)
  })
}
