import { createWorld, is, loadGame, the } from '@orrery/engine'
import { ContactTimeUp, contactTiming } from '@orrery/engine/mechanics'
import { only, run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { box, circle } from '../../testing/scenes.fixture.ts'

const gameWith = (contactTimer) =>
  loadGame({
    id: 'a',
    arena: { width: 400, height: 99 },
    mechanics: [contactTiming],
    statuses: { muddy: {} },
    prefabs: {
      car: { collider: circle(2), velocity: { x: 100 }, contactTimer },
      mud: { collider: box(100, 20, { sensor: true }) },
    },
    levels: [{ place: [{ prefab: 'car' }, { prefab: 'mud', x: 100 }, { prefab: 'mud', x: 200 }] }],
  })

test('with only a status, it gives that across adjoining zones, and never runs out', () => {
  const world = createWorld(gameWith({ with: 'mud', status: 'muddy' }))
  const states = [0.2, 0.8, 1, 1].map((seconds) => {
    expect(only(run(world, seconds), ContactTimeUp)).toEqual([])
    return is(world, the(world, 'car'), 'muddy')
  })
  expect(states).toEqual([false, true, true, false])
  expect(() => gameWith({ with: 'mud' })).toThrow('needs seconds or a status')
})
