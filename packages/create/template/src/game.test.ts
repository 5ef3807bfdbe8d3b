import { createWorld, spawn, status } from '@orrery/engine'
import { hold, playOut, playtest } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { createBot } from './bot.ts'
import { game } from './game.ts'

test('flying into a spark scores', () => {
  const world = createWorld(game)
  spawn(world, 'spark', { position: { x: 580, y: 400 } })
  hold(world, 'right', 0.5)
  expect(status(world).score).toBe(1)
})

test('the bot wins, and doing nothing loses', () => {
  expect(playOut(createWorld(game, { seed: 1 }), createBot(1)).outcome).toBe('won')
  expect(playOut(createWorld(game, { seed: 1 })).outcome).toBe('lost')
})

test('random input breaks nothing', () => {
  expect(playtest(game, { seeds: 5 }).failure?.message).toBeUndefined()
})
