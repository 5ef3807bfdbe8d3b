import { createWorld, findAll, Lifetime, set, step } from '@orrery/engine'
import { playOut } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { createBot } from './bot.ts'
import { game } from './game.ts'

/** What the bot presses on the last level, with every marker's timer held at some seconds. */
function inputsWith(seconds) {
  const [world, bot] = [createWorld(game, { level: 9, seed: 1 }), createBot(1)]
  return Array.from({ length: 300 }, () => {
    for (const marker of findAll(world, 'marker')) set(world, marker, Lifetime, seconds)
    const input = bot(world)
    step(world, input)
    return input
  })
}

test('the bot can tell a bright marker from a dim one, and no more of its timer', () => {
  expect(inputsWith(1)).toEqual(inputsWith(4.5))
  expect(inputsWith(6)).toEqual(inputsWith(30))
  expect(inputsWith(4.5)).not.toEqual(inputsWith(6))
})

// A seed sets only the moment at which the bot starts. From these, the pack can pin it in a corner.
test.each([
  [8, 9],
  [8, 12],
  [8, 15],
  [8, 17],
  [9, 8],
])('the bot wins level %i with seed %i', (level, seed) => {
  const world = createWorld(game, { level, seed, particles: false })
  expect(playOut(world, createBot(seed), 90).outcome).toBe('won')
})
