import { spawn, status } from '@orrery/engine'
import { hunting } from '@orrery/engine/mechanics'
import { run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { arena } from '../../testing/scenes.fixture.ts'

test.each([0.025, 0.1, 0.5])('a hangar keeps a rate of one in %d seconds', (every) => {
  const world = arena(9, 9, {
    mechanics: [hunting],
    prefabs: { prey: {}, hunter: { lifetime: 0.1 } },
    rules: [{ on: { event: 'launch' }, do: [{ score: 1 }] }],
  })
  spawn(world, 'prey')
  spawn(world, { hangar: { hunter: 'hunter', target: 'prey', stock: 9999, every } })
  run(world, 20)
  expect(status(world).score).toBe(20 / every)
})
