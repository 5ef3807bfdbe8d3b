import { createWorld, findAll, Lifetime, set, step } from '@orrery/engine'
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
