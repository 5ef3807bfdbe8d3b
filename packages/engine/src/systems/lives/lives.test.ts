import { addLives, events, isSafe, LifeLost, lives, respawn, spawn, status } from '@orrery/engine'
import { run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { arena, at, velocityOf } from '../../testing/scenes.fixture.ts'

test('a hit is followed by a safe time, and the last one loses the run', () => {
  const world = arena(9, 9, { lives: { count: 2, safeTime: 0.5 } })
  for (let tick = 0; tick < 30; tick++) {
    addLives(world, -1)
    expect(isSafe(world)).toBe(true)
    lives(world)
  }
  expect(events(world, LifeLost)).toMatchObject([{ lives: 1 }])
  addLives(world, -1)
  lives(world)
  expect(status(world)).toMatchObject({ lives: 0, outcome: 'lost', reason: 'lives' })
})

test('a life can be gained in the safe time', () => {
  const world = arena(9, 9, { lives: 3 })
  addLives(world, -1)
  addLives(world, 2)
  expect(status(world).lives).toBe(4)
})

test('respawn puts an entity back as it started', () => {
  const world = arena(9, 9)
  const ship = spawn(world, {
    position: { x: 1, y: 2 },
    velocity: { x: 3 },
    acceleration: { y: 50 },
  })
  run(world, 1)
  respawn(world, ship)
  expect([at(world, ship), velocityOf(world, ship)]).toEqual([
    { x: 1, y: 2 },
    { x: 3, y: 0 },
  ])
})
