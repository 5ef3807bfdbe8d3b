import { distance, levelTime, status } from '@orrery/engine'
import { checkPurity, playOut, playtest } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { createBot, HAND_SPEED } from './bot.ts'
import { game } from './game.ts'
import { invariants } from './invariants.ts'
import { seeds, start } from './space.fixture.ts'
import { travel } from './travel.fixture.ts'

describe.each(['cord', 'lines'])('by %s', (mode) => {
  test('its pointer moves no faster than a hand, and its run goes on alike from a snapshot', () => {
    const bot = createBot(1)
    let last = { x: 640, y: 360 }
    const watched = (world) => {
      const input = bot(world)
      if (status(world).tick > 0)
        expect(distance(last, input.pointer)).toBeLessThan(HAND_SPEED / 60 + 1e-6)
      last = input.pointer
      return input
    }
    checkPurity(game, { options: { mode }, player: watched, seconds: 20 })
  })

  test('a player who does nothing, or circles on the spot, is lost before a second map', () => {
    const circle = (world) => ({
      pointer: {
        x: 640 + 70 * Math.cos(levelTime(world) * 5),
        y: 360 + 70 * Math.sin(levelTime(world) * 5),
        down: true,
      },
    })
    for (const player of [undefined, circle]) {
      expect(seeds(3).map((seed) => playOut(start(mode, { seed }), player))).toMatchObject(
        Array(3).fill({ outcome: 'lost', level: 0 }),
      )
    }
  })
})

test.each(game.levels.map((name, level) => [name, level]))('the bot gets out of %s', (_, level) => {
  expect(
    seeds(4).some((seed) => travel(start('cord', { seed, level }), createBot(seed), 1).arrived),
  ).toBe(true)
})

test('over an hour of random input, across restarts, every invariant holds and entities do not pile up', () => {
  let ticks = 0
  for (let seed = 1; ticks < 3600 * 60; seed++) {
    const { runs, failure } = playtest(game, {
      seeds: [seed],
      level: seed % 12,
      options: { mode: seed % 5 ? 'lines' : 'cord' },
      invariants,
      maxEntities: 160,
      seconds: 600,
    })
    expect(failure?.message).toBeUndefined()
    ticks += runs[0].tick
  }
}, 400_000)

test('an orb that grows among its own lines breaks no invariant', () => {
  const run = { level: 11, seeds: [2], seconds: 31, options: { mode: 'lines' } }
  expect(playtest(game, { ...run, createBot, invariants }).failure).toBeUndefined()
})
