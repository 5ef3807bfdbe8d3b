import { createWorld, get, Position, spawn, status, the } from '@orrery/engine'
import { checkPurity, run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { game } from './game'

test('the basket goes to the pointer, and catches the plum there', () => {
  const world = createWorld(game, { seed: 1 })
  spawn(world, 'plum', { position: { x: 40, y: 260 } })
  run(world, 1, { pointer: { x: 40, y: 0 } })
  expect(get(world, the(world, 'basket'), Position).x).toBeCloseTo(40, 1)
  expect(status(world).score).toBe(1)
})

test('a run is a pure function of its seed and input', () => {
  expect(() => checkPurity(game)).not.toThrow()
})
