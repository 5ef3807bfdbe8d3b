import { addScore, createWorld, findAll, get, Position, status } from '@orrery/engine'
import { checkPurity, playOut, run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { createBot } from './bot'
import { game } from './game'

const bots = (seed) => [createBot(seed, 0), createBot(seed, 1)]

test.each([0, 1])('a bot in seat %d beats a player who stands aside', (player) => {
  const world = createWorld(game)
  const seats = [{ held: ['up'] }, { held: ['up'] }].with(player, createBot(1, player))
  playOut(world, seats, 120)
  expect(status(world, player)).toMatchObject({ outcome: 'won', score: 3 })
  expect(status(world, 1 - player).outcome).toBe('lost')
})

test('two bots finish a match', () => {
  for (const seed of [1, 2, 3])
    expect(playOut(createWorld(game), bots(seed)).outcome).not.toBe('playing')
  checkPurity(game, { player: bots(1) })
})

test('a mallet keeps to its own half', () => {
  const world = createWorld(game)
  run(world, 0.4, [{ held: ['up'] }, { held: ['down'] }])
  run(world, 2, [{ held: ['right'] }, { held: ['left'] }])
  const places = findAll(world, 'mallet').map((each) => Math.round(get(world, each, Position).x))
  expect(places).toEqual([444, 516])
})

test.each([
  [0, ['draw', 'draw']],
  [1, ['lost', 'won']],
])('after three minutes, with player 1 ahead by %d, it is %j', (lead, outcomes) => {
  const world = createWorld(game)
  addScore(world, lead, { player: 1 })
  expect(playOut(world)).toMatchObject({ tick: 180 * 60, reason: 'time' })
  expect([0, 1].map((player) => status(world, player).outcome)).toEqual(outcomes)
})
