import { despawn, findAll, Spawned, spawners } from '@orrery/engine'
import { only, run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { arena, at, box, circle } from '../../testing/scenes.fixture.ts'

const start = (list, place = []) =>
  arena(100, 100, {
    prefabs: { star: { collider: circle(5, { sensor: true }) }, moon: {} },
    levels: [{ spawners: list, place }],
  })

test('a spawner keeps its interval and its max', () => {
  const world = start([{ prefab: 'star', every: 2, max: 3 }])
  const after = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) spawners(world)
    return findAll(world, 'star').length
  }
  expect([119, 1, 1200].map(after)).toEqual([0, 1, 3])
  despawn(world, findAll(world, 'star')[0])
  expect([119, 1].map(after)).toEqual([2, 3])
})

test('start, stop, total and place are kept to', () => {
  const world = start([
    { prefab: 'star', every: 1, start: 0.5, stop: 4, x: 200, y: [10, 20] },
    { prefab: 'moon', every: [0.1, 0.2], total: 7 },
  ])
  run(world, 9)
  expect([findAll(world, 'star').length, findAll(world, 'moon').length]).toEqual([4, 7])
  for (const star of findAll(world, 'star'))
    expect(at(world, star)).toEqual({ x: 200, y: expect.closeTo(15, -1) })
})

test('each spawner has its own random stream', () => {
  const stars = (moonEvery) => {
    const world = start([
      { prefab: 'star', every: [0.5, 1] },
      { prefab: 'moon', every: moonEvery },
    ])
    return only(run(world, 9), Spawned)
      .filter((each) => each.prefab === 'star')
      .map(({ x, y }) => [x, y])
  }
  expect(stars(0.1)).toEqual(stars(3))
})

test('things appear inside the arena and clear of solids', () => {
  const world = start([{ prefab: 'star', every: 0.1 }], [{ collider: box(20, 100), x: 10, y: 50 }])
  const xs = only(run(world, 10), Spawned).map((each) => each.x)
  expect(Math.min(...xs)).toBeGreaterThan(25)
  expect(Math.max(...xs)).toBeLessThan(95)
})
