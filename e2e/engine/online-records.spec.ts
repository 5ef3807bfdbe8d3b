import { addGuest, makeRoom, openHost, playUntil, press, ticksOf } from '../harness/rooms.ts'
import { expect, test } from '../harness/test.ts'

/** The host's `play` is given the terms, and the guest has only its menus. */
function extrasFor(terms) {
  return `({ defineOptions, field }) => ({
    definition: {
      players: { max: 2, together: true },
      levels: [{}, {}],
      resources: [defineOptions({ mode: field.enum(['easy', 'hard', 'secret']) })],
    },
    options: {
      shell: {
        choices: [{ option: 'mode', label: 'Mode', screen: 'title', values: ['easy', 'hard'].map((value) => ({ value, label: value })) }],
      },
      ...(copies.length === 0 && ${JSON.stringify(terms)}),
    },
  })`
}

for (const [name, terms] of [
  ['a level', { level: 1 }],
  ["an option's value", { options: { mode: 'secret' } }],
]) {
  test(`a match on ${name} that a guest's menus do not offer counts only for the host`, async ({
    page,
  }) => {
    await openHost(page, extrasFor(terms))
    await addGuest(page, await makeRoom(page, 'Ann'), 'Bo')
    for (const seat of [0, 1]) await press(page, seat, 'Ready')
    await playUntil(page, async () => Math.min(...(await ticksOf(page)))).toBeGreaterThan(0)
    const ranked = await page.evaluate(() =>
      copies.map(({ app }) => app.session.driver.online.isRanked),
    )
    expect(ranked).toEqual([true, false])
  })
}
