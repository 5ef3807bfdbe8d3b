import { createWorld, loadGame, spawn, step } from '@orrery/engine'
import { run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  anyAngle,
  at,
  box,
  circle,
  mover,
  polar,
  real,
  segment,
  solid,
} from '../../testing/scenes.fixture.ts'

test('a line that is drawn across a body does not put it out of a cage whose gaps are too narrow', () => {
  const world = createWorld()
  // The gap on the left is 20 px wide, and the body 100.
  for (const ends of [
    [-55, -55, 55, -55],
    [55, -55, 55, 55],
    [-55, 55, 55, 55],
    [-55, -55, -55, -10],
    [-55, 10, -55, 55],
  ])
    solid(world, segment(...ends))
  const body = mover(world, circle(50), [0, 0], [0, 0])
  step(world)
  spawn(world, { collider: segment(20, -20, 20, 20) })
  run(world, 0.5)
  expect(Math.abs(at(world, body).x)).toBeLessThan(55)
})

test('a turned box bounces off a thin wall at any speed', () => {
  fc.assert(
    fc.property(anyAngle, real(-1, 1), real(100, 20_000), (angle, course, speed) => {
      const world = createWorld()
      solid(world, box(2, 1e5), 100, 0)
      const body = mover(world, box(60, 10, { angle }), [0, 0], polar(speed, course))
      run(world, 2)
      expect(at(world, body).x).toBeLessThan(100)
    }),
  )
})

test('a segment or a polygon may fall as a sensor, but is no solid body', () => {
  const withBody = (collider) => () =>
    loadGame({
      id: 'a',
      arena: { width: 9, height: 9 },
      prefabs: { stick: { collider, body: {} } },
    })
  expect(withBody(segment(0, 0, 9, 0))).toThrow(
    'prefabs.stick.body: a segment cannot be a solid body',
  )
  expect(withBody(segment(0, 0, 9, 0, { sensor: true }))).not.toThrow()
})
