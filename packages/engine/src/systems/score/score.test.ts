import { addScore, applyStatus, events, score, status } from '@orrery/engine'
import { expect, test } from 'vitest'
import { arena } from '../../testing/scenes.fixture.ts'

test('multipliers multiply what is won, and never a penalty', () => {
  const world = arena(9, 9, {
    score: { multiplier: 1.5 },
    statuses: { doubled: { multiplyScore: 2 } },
  })
  applyStatus(world, 'doubled')
  expect([addScore(world, 10, { at: { x: 1, y: 2 } }), addScore(world, -10)]).toEqual([30, -10])
  expect(status(world).score).toBe(20)
  expect(events(world)[1]).toEqual({ type: 'score', points: 30, total: 30, combo: 0, x: 1, y: 2 })
})

test('a combo grows to its limit and ends when its window passes', () => {
  const world = arena(9, 9, { score: { comboWindow: 0.5, comboStep: 0.5, comboLimit: 2 } })
  const after = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) score(world)
    return addScore(world, 100, { combo: true })
  }
  expect([0, 30, 1, 1, 31].map(after)).toEqual([100, 150, 200, 200, 100])
})
