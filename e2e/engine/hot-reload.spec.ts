// The starter under Vite's development server, with the mistakes that its users make.
import { replacing, test } from '../harness/develop.ts'
import { buttonNamed, expect, phaseOf, statusOf, wait } from '../harness/test.ts'

test.use({ painted: false })

const faultOf = (page) => page.locator('.orrery-fault')

test('a fault that is there when the page opens is shown with its file, until it is mended', async ({
  page,
  serveProject,
  problems,
}) => {
  const edit = await serveProject({
    prepare(change) {
      change('src/main.ts', './game.ts', './gaem.ts')
      change('src/main.ts', 'LifeLost, Scored', 'LifeLost, Scroed as Scored')
      change('src/game.ts', 'thrust', 'thurst')
    },
  })
  await expect(faultOf(page)).toContainText(/src\/main\.ts.*gaem\.ts/s)
  edit('src/main.ts', './gaem.ts', './game.ts')
  await expect(faultOf(page)).toContainText(/^src\/main\.ts.*export named 'Scroed'/s)
  edit('src/main.ts', 'Scroed as Scored', 'Scored')
  await expect(faultOf(page)).toContainText(/^src\/game\.ts.*firefly\.control\.thurst.*"thrust"/s)
  edit('src/game.ts', 'thurst', 'thrust')
  await expect(buttonNamed(page, 'Play')).toBeVisible()
  await expect(faultOf(page)).toHaveCount(0)
  expect(problems.splice(0).join()).toContain('thurst')
})

const MISTAKES = [
  ['src/main.ts', './game.ts', './gaem.ts', /src\/main\.ts.*gaem\.ts/s],
  ['src/game.ts', "'@orrery/engine'", "'@orrery/engin'", /src\/game\.ts.*@orrery\/engin/s],
  ['src/game.ts', 'lives: 3,', 'lives: 3,,', /src\/game\.ts/],
  ['src/game.ts', 'thrust', 'thurst', /^src\/game\.ts.*thurst/s],
  [
    'src/game.ts',
    'rules: [',
    'systems: { control: [() => oops] }, rules: [',
    /^src\/game\.ts.*oops/s,
  ],
  ['src/main.ts', 'shell })', 'shell, plugins: [() => oops] })', /^src\/main\.ts.*oops/s],
]

test('under a base, the run waits through every kind of fault, and is there when it is mended', async ({
  page,
  develop,
  problems,
}) => {
  const edit = await develop({ base: '/games/firefly/' })
  await wait(page, 0.4)
  await replacing(page, () => edit('src/game.ts', 'speed: 320', 'speed: 300'))
  await wait(page, 0.2)
  const { tick } = await statusOf(page)
  expect([await phaseOf(page), problems]).toEqual(['playing', []])

  for (const [file, right, wrong, shown] of MISTAKES) {
    const running = await page.evaluateHandle(() => handle)
    edit(file, right, wrong)
    await expect(faultOf(page)).toContainText(shown)
    await page.evaluate((handle) => Object.assign(window, { handle }), running)
    await wait(page, 0.4)
    expect((await statusOf(page)).tick, wrong).toBe(tick)
    await replacing(page, () => edit(file, wrong, right))
    await expect(faultOf(page)).toHaveCount(0)
    await expect(page.locator('.orrery')).toHaveCount(1)
    expect((await statusOf(page)).tick, wrong).toBe(tick)
  }
  await buttonNamed(page, 'Resume').click()
  await expect.poll(() => phaseOf(page)).toBe('playing')
  expect(problems.splice(0).join()).toContain('Failed to reload')
})

test('a game with a new id takes the place of the old one, and the keyboard', async ({
  page,
  develop,
}) => {
  const edit = await develop()
  const entries = []
  page.on('request', (request) => request.url().includes('/main.ts') && entries.push(request.url()))
  await replacing(page, () => edit('src/game.ts', "id: 'my-game'", "id: 'ferry'"))
  await expect(page.locator('.orrery')).toHaveCount(1)
  await expect(buttonNamed(page, 'Play')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect
    .poll(() => page.evaluate(() => [handle.app.game.id, handle.app.phase]))
    .toEqual(['ferry', 'playing'])
  expect(entries).toHaveLength(1)
})
