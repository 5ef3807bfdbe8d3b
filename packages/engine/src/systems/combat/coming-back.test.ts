import { createWorld, loadGame, status, the } from '@orrery/engine'
import { Damaged, healthKeeping, healthOf } from '@orrery/engine/mechanics'
import { only, run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { circle } from '../../testing/scenes.fixture.ts'

function worldWith(hero, rules, hazard = { damage: 1 }) {
  const prefabs = {
    hero: { collider: circle(5), ...hero },
    thorn: { collider: circle(5, { sensor: true }), hazard },
  }
  const place = [
    { prefab: 'hero', x: 9, y: 9 },
    { prefab: 'thorn', x: 9, y: 9 },
  ]
  const arena = { width: 99, height: 99 }
  return createWorld(
    loadGame({
      id: 'a',
      arena,
      lives: { count: 3, safeTime: 0 },
      mechanics: [healthKeeping],
      prefabs,
      levels: [{ place }],
      rules,
    }),
  )
}

test("a hazard's damage is one whole hit for each safe time, beside its drain", () => {
  const world = worldWith({ health: { max: 10, safeTime: 1 } }, [], { damage: 2, perSecond: 1 })
  const hits = only(run(world, 2.5), Damaged).filter(({ gradual }) => !gradual)
  expect(hits.map(({ amount, cause }) => [amount, cause])).toEqual(Array(3).fill([2, 'thorn']))
  expect(healthOf(world, the(world, 'hero'))).toBeCloseTo(1.5)
})

test.each([{ respawn: 'hero' }, { level: 'again' }])(
  'one that dies and comes back by %j can die again',
  (way) => {
    const world = worldWith({ health: { max: 2, safeTime: 0.5 }, keep: true }, [
      { on: { event: 'death', of: 'hero' }, do: [{ lives: -1 }, way] },
    ])
    run(world, 0.75)
    expect([status(world).lives, healthOf(world, the(world, 'hero'))]).toEqual([2, 2])
    run(world, 3)
    expect(status(world)).toMatchObject({ lives: 0, outcome: 'lost' })
  },
)

test('a respawn heals none who is still alive', () => {
  const world = worldWith({ health: { max: 3, safeTime: 9 } }, [
    { on: { time: 1 }, do: [{ respawn: 'hero' }] },
  ])
  run(world, 2)
  expect(healthOf(world, the(world, 'hero'))).toBe(2)
})
