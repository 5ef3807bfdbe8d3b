import { the } from '@orrery/engine'
import { Entered, entering } from '@orrery/engine/mechanics'
import { only, run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { arena, at, speedOf, velocityOf } from '../../testing/scenes.fixture.ts'

const start = (level) =>
  arena(400, 300, {
    mechanics: [entering],
    prefabs: { rock: { entrance: { speed: 100, margin: 20, spread: 0 } } },
    levels: [level],
  })

test('what is spawned in the arena is moved beyond any of its sides in that tick, and heads in', () => {
  const world = start({ spawners: [{ prefab: 'rock', every: 0.1 }] })
  const entered = only(run(world, 4), Entered)
  const sides = entered.map(({ x, y }) =>
    [x === -20, x === 420, y === -20, y === 320].indexOf(true),
  )
  expect([entered.length, new Set(sides)]).toEqual([40, new Set([0, 1, 2, 3])])
  for (const { entity, x, y } of entered) {
    const velocity = velocityOf(world, entity)
    expect(speedOf(world, entity)).toBeCloseTo(100)
    expect(velocity.x * (200 - x) + velocity.y * (150 - y)).toBeGreaterThan(0)
  }
})

test.each([
  [-50, 10, 100, 0],
  [450, 10, -100, 0],
  [10, -50, 0, 100],
  [10, 350, 0, -100],
])('what is placed at %d, %d crosses straight over', (x, y, across, down) => {
  const world = start({ place: [{ prefab: 'rock', x, y }] })
  run(world, 1)
  expect(at(world, the(world, 'rock'))).toEqual({
    x: expect.closeTo(x + across),
    y: expect.closeTo(y + down),
  })
})
