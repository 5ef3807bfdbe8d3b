import {
  createWorld,
  findAll,
  get,
  isGrounded,
  Position,
  queryPoint,
  set,
  status,
  the,
  Velocity,
} from '@orrery/engine'
import { checkPurity, playOut, press, run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { game } from './game'

function leapAtEdges(world) {
  const { x } = get(world, the(world, 'hero'), Position)
  const groundAhead = queryPoint(world, { x: x + 10, y: 470 }).length > 0
  return { held: ['right'], pressed: groundAhead ? [] : ['jump'] }
}

test('the hero jumps up through a ledge, takes its coin and stands on it', () => {
  const world = createWorld(game)
  const hero = the(world, 'hero')
  set(world, hero, Position, { x: 300 })
  run(world, 0.5)
  press(world, 'jump')
  run(world, 1)
  expect([get(world, hero, Position).y, isGrounded(world, hero), status(world).score]).toEqual([
    expect.closeTo(335),
    true,
    100,
  ])
})

test('a crate that is shoved slides on, and stops', () => {
  const world = createWorld(game)
  const [crate] = findAll(world, 'crate').slice(-1)
  set(world, crate, Velocity, { x: 120 })
  run(world, 1)
  expect(get(world, crate, Position).x).toBeCloseTo(39, 0)
})

test('the press costs a life to a hero who stands under it', () => {
  const world = createWorld(game)
  set(world, the(world, 'hero'), Position, { x: 2130 })
  run(world, 3)
  expect(status(world).lives).toBe(2)
})

test('leaping each gap reaches the flag, and running blindly does not', () => {
  expect(playOut(createWorld(game), leapAtEdges)).toMatchObject({ outcome: 'won', lives: 3 })
  expect(playOut(createWorld(game), { held: ['right'] }).outcome).toBe('lost')
  checkPurity(game, { player: leapAtEdges })
})
