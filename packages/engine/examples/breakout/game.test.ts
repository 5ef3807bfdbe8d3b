import { createWorld, get, Position, the } from '@orrery/engine'
import { checkPurity, keysToward, playOut } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { game } from './game'

function followTheBall(world) {
  const [ball, paddle] = ['ball', 'paddle'].map((name) => get(world, the(world, name), Position))
  return { held: keysToward({ x: ball.x - paddle.x, y: 0 }, 20) }
}

test('following the ball clears both walls', () => {
  expect(playOut(createWorld(game), followTheBall)).toMatchObject({ outcome: 'won', level: 1 })
  checkPurity(game, { player: followTheBall })
})

test('a paddle that hides in a corner loses three balls', () => {
  expect(playOut(createWorld(game), { held: ['left'] })).toMatchObject({
    outcome: 'lost',
    lives: 0,
  })
})
