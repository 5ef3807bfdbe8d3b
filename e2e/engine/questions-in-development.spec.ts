import { replacing, test } from '../harness/develop.ts'
import { buttonNamed, expect, frames, soon, statusOf, wait } from '../harness/test.ts'

test.use({ painted: false })

test('a question outlasts a hot reload, a rewind and a step', async ({ page, develop }) => {
  const edit = await develop({
    prepare(change) {
      change('src/game.ts', 'import', "import { asking } from '@orrery/engine/mechanics'\nimport")
      const rule = "{ on: { time: 0.2 }, do: [{ say: 'Hello' }] },"
      change('src/game.ts', 'rules: [', `mechanics: [asking], rules: [${rule}`)
    },
  })
  const after = (read) => soon(() => frames(page, 1, 3).then(read))
  const expectLine = (name, count) =>
    after(() => page.getByRole('dialog', { name }).count()).toBe(count)
  const tickNow = async () => (await statusOf(page)).tick
  await expectLine('Hello', 1)
  await replacing(page, () => edit('src/game.ts', 'Hello', 'Salut'))
  await expectLine('Salut', 1)

  await page.keyboard.press('Backquote')
  await page.getByLabel('Timeline').fill('11')
  await expectLine('Salut', 0)
  for (let i = 0; i < 2; i++) await buttonNamed(page, 'Step').click()
  await expect(page.getByText('The run waits for an answer')).toBeVisible()
  expect(await tickNow()).toBe(12)
  await buttonNamed(page, 'Play on').click()
  await wait(page, 1)
  await buttonNamed(page, 'Continue').click()
  await after(tickNow).toBeGreaterThan(12)
})
