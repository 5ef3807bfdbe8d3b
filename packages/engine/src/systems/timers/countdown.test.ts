import { resource, status } from '@orrery/engine'
import { countdown, TimeLimit } from '@orrery/engine/mechanics'
import { run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { arena } from '../../testing/scenes.fixture.ts'

test('time is up once when a penalty takes more than is left, and again after a bonus', () => {
  const rules = [{ on: { event: 'timeUp' }, do: [{ score: 1 }] }]
  const world = arena(9, 9, { mechanics: [countdown], timeLimit: 5, rules })
  const scores = [0, -4, 4, 0].map((change) => {
    resource(world, TimeLimit).seconds += change
    run(world, 1 + 1 / 3)
    return status(world).score
  })
  expect(scores).toEqual([0, 1, 1, 2])
})
