import { openFixture } from '../harness/fixture.ts'
import { expectNotice, listNotices } from '../harness/notices.ts'
import { playUntil } from '../harness/replays.ts'
import { buttonNamed, expect, test, whenLoaded } from '../harness/test.ts'

test.use({ painted: false })

const KEY = 'orrery:fixture'

test.beforeEach(({ page }) => listNotices(page))

async function mountLevels(page) {
  await page.evaluate(() => {
    const rules = [{ on: { time: 0.1 }, do: [{ score: 7 }, { end: 'won' }] }]
    mount({ shell: { levels: 'separate', endDelay: 0 } }, { levels: [{}, {}, {}], rules })
  })
  await whenLoaded(page)
}

async function win(page, level) {
  await page.evaluate((which) => handle.start({ level: which }), level)
  await playUntil(page, () => page.getByRole('heading', { name: 'You win!' }).isVisible())
}

const stored = (page) => page.evaluate(() => ({ ...localStorage }))

const BROKEN = {
  'throws when read': () =>
    Object.defineProperty(window, 'localStorage', { get: () => new URL('') }),
  'is full': () => {
    for (let size = 1 << 22, i = 0; size >= 1; i++) {
      try {
        localStorage.setItem(String(i), 'x'.repeat(size))
      } catch {
        size >>= 1
      }
    }
  },
}

for (const [how, breakIt] of Object.entries(BROKEN)) {
  test(`when storage ${how}, play goes on and the player is told once`, async ({ page }) => {
    await openFixture(page)
    await page.evaluate(`void (${breakIt})()`)
    await mountLevels(page)
    await win(page, 0)
    await win(page, 0)
    await expectNotice(page, 'will not be saved')
    await expect(page.getByText('Best: 7')).toBeVisible()
  })
}

for (const text of [
  '{"version":1,"data":{"mus',
  '{"version":1,"data":{"music":"loud"}}',
  '{"version":2,"data":{"gems":9}}',
]) {
  test(`the save ${text} is set aside, never overwritten`, async ({ page }) => {
    await openFixture(page)
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text])
    await mountLevels(page)
    await expectNotice(page, 'set aside')
    await win(page, 0)
    await openFixture(page, { realTime: true })
    await mountLevels(page)
    expect(await page.evaluate(() => handle.app.save.current.reached)).toBe(1)
    const all = await stored(page)
    expect(all[text.includes('gems') ? KEY : `${KEY}:damaged:1`]).toBe(text)
  })
}

test('two tabs that finish different levels both keep their results', async ({ page, context }) => {
  const other = await context.newPage()
  await openFixture(page)
  await openFixture(other, { realTime: true })
  for (const tab of [page, other]) await mountLevels(tab)
  await win(page, 2)
  await expect.poll(async () => (await stored(other))[KEY]).toBeTruthy()
  await win(other, 0)
  const { data } = JSON.parse((await stored(other))[KEY])
  expect([Object.keys(data.results), data.reached]).toEqual([['0', '2'], 3])
})

test('a save in format 1 opens whole', async ({ page }) => {
  const data = {
    music: 0.3,
    effects: 1,
    motion: 'reduced',
    keys: { fire: ['KeyJ'] },
    options: { mode: 'lines' },
    badges: ['first'],
    reached: 2,
    results: { '1 mode=lines': { best: 90, won: true, stars: 3 } },
  }
  await openFixture(page)
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [KEY, JSON.stringify({ version: 1, data })],
  )
  await mountLevels(page)
  expect(await page.evaluate(() => handle.app.save.current)).toEqual(data)
  await buttonNamed(page, 'Settings').click()
  await expect(page.getByLabel('Music')).toHaveValue('3')
})

test('migrations bring an older store up to date, in order', async ({ page }) => {
  await openFixture(page)
  const result = await page.evaluate(() => {
    localStorage.setItem('gems', '{"version":2,"data":5}')
    const store = orrery.openStore(
      {
        key: 'gems',
        schema: z.number(),
        fresh: () => 0,
        migrations: [() => -1, (n) => n * 10, (n) => n + 1],
      },
      () => {},
    )
    store.update(() => {})
    return localStorage.getItem('gems')
  })
  expect(result).toBe('{"version":4,"data":51}')
})
