import { createWorld, get, Heading, spawn, Velocity } from '@orrery/engine'
import { hold } from '@orrery/engine/testing'
import { expect, test } from 'vitest'

test.each([0, 0.5, 1, 2])('at pace %f, thrust and turning go at that pace', (pace) => {
  const world = createWorld()
  const [rocket, top] = [{ thrust: 600 }, { turn: 3 }].map((control) =>
    spawn(world, { pace, control }),
  )
  hold(world, 'right', 1)
  expect(get(world, rocket, Velocity).x).toBeCloseTo(600 * pace)
  expect(get(world, top, Heading).angle).toBeCloseTo(3 * pace)
})
