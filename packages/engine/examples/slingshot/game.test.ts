import { createWorld, status, step } from '@orrery/engine'
import { expect, test } from 'vitest'
import { game } from './game'

test('the sun pulls an idle ship in', () => {
  const world = createWorld(game, { seed: 1 })
  for (let i = 0; i < 360; i++) step(world)
  expect(status(world).lives).toBe(2)
})
