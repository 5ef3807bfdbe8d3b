import { createWorld, findAll, spawn, status } from '@orrery/engine'
import { checkPurity, playOut, press, run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { game } from './game'

const spinAndFire = (world) => ({
  held: ['right'],
  pressed: status(world).tick % 5 ? [] : ['fire'],
})

test('a shot splits a large rock in two', () => {
  const world = createWorld(game)
  spawn(world, 'large', { position: { x: 700, y: 270 } })
  press(world, 'fire')
  run(world, 0.5)
  expect([findAll(world, 'large').length, findAll(world, 'medium').length]).toEqual([3, 2])
})

test('clearing all 21 rocks wins, and waiting loses', () => {
  expect(playOut(createWorld(game), spinAndFire)).toMatchObject({ outcome: 'won', score: 21 * 50 })
  expect(playOut(createWorld(game)).outcome).toBe('lost')
  checkPurity(game, { player: spinAndFire })
})
