import { findAll, get, isAlive, resource, Spawned, status, step, Velocity } from '@orrery/engine'
import { Cursor } from '@orrery/engine/mechanics'
import { checkRollback, only, playOut, playtest, run } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { createBot } from './bot.ts'
import { game } from './game.ts'
import { invariants } from './invariants.ts'
import { at, emptySpace, health, put, seeds, speed, start } from './space.fixture.ts'
import { Guard } from './systems/crew.ts'
import { Voyage } from './systems/voyage.ts'

const bots = (seed) => [createBot(seed, 0), createBot(seed, 1)]

describe.each([
  ['cord', 0, 1],
  ['lines', 1, 0],
])('when the first of two steers by %s', (mode, leader, drawer) => {
  const inputs = (lead, draw) => (leader === 0 ? [lead, draw] : [draw, lead])
  const drag = (x, y) => ({ pointer: { x, y, down: true } })

  /** Draws an upright line to the right of the orb, with a joint level with it. */
  function drawWall(world) {
    for (const y of [260, 360, 460]) step(world, inputs({}, drag(800, y)))
  }

  test('one leads the orb and draws nothing, and the other draws and does not pull it', () => {
    const world = emptySpace(mode, 1, 2)
    drawWall(world)
    expect([findAll(world, 'line').length, speed(world)]).toEqual([2, 0])
    step(world, inputs(drag(500, 200), {}))
    run(world, 2.5, inputs(drag(400, 200), {}))
    expect(at(world)).toEqual({ x: expect.closeTo(400, -1), y: expect.closeTo(200, -1) })
    expect(findAll(world, 'line')).toHaveLength(2)
  })

  test('keys move each their own cursor, and the button draws', () => {
    const world = emptySpace(mode, 1, 2)
    step(world)
    run(world, 0.3, inputs({}, { held: ['up'] }))
    run(world, 0.3, inputs({ held: ['left'] }, { held: ['right', 'pen'] }))
    expect(resource(world, Cursor, leader)).toMatchObject({ x: expect.closeTo(412), y: 360 })
    expect(resource(world, Cursor, drawer).x).toBeCloseTo(760 + 228)
    expect(findAll(world, 'line').length).toBeGreaterThan(5)
  })

  test('a line turns a rock back, once even at a joint, and stops a shot', () => {
    const world = emptySpace(mode, 1, 2)
    drawWall(world)
    const rock = put(world, 'asteroid', 300, 0, { velocity: { x: -190 } })
    const shot = put(world, 'shot', 300, 50, { velocity: { x: -230 } })
    run(world, 1)
    expect(get(world, rock, Velocity).x).toBeCloseTo(190, 0)
    expect([isAlive(world, shot), health(world)]).toEqual([false, 100])
    expect(resource(world, Guard).parries).toBe(2)
  })

  test('if the leader leaves, the other steers by lines, and the extra rocks stop', () => {
    const world = emptySpace(mode, 1, 2)
    expect(only(run(world, 6.5, inputs(drag(600, 300), {})), Spawned)).toHaveLength(2)
    step(world, inputs({ quit: true }, {}))
    expect(only(run(world, 6), Spawned)).toEqual([])
    expect(playOut(world, bots(1), 10).outcome).toBe('playing')
    expect(speed(world)).toBeCloseTo(235, -2)
    expect(status(world, leader)).toMatchObject({ outcome: 'lost', reason: 'quit' })
  })

  test('if the one who draws leaves, the other keeps the cord until they leave too', () => {
    const world = emptySpace(mode, 1, 2)
    drawWall(world)
    step(world, inputs({}, { quit: true }))
    run(world, 3, inputs(drag(900, 360), {}))
    expect(at(world).x).toBeCloseTo(900, -1)
    step(world, inputs({ quit: true }, {}))
    expect(status(world)).toMatchObject({ outcome: 'lost', reason: 'quit' })
  })

  test('two bots reach a second map, with one orb, and parry on the way', () => {
    const [world, players] = [start(mode, { players: 2 }), bots(1)]
    while (status(world).outcome === 'playing' && resource(world, Voyage).jumps === 0)
      run(world, 1, players)
    expect([resource(world, Voyage).jumps, findAll(world, 'orb').length]).toEqual([1, 1])
    expect(resource(world, Guard).parries).toBeGreaterThan(10)
  })
})

test('when one plays, a rock goes through a line', () => {
  const world = emptySpace('lines')
  for (const y of [20, 120]) step(world, { pointer: { x: 200, y, down: true } })
  const rock = put(world, 'asteroid', -350, -290, { velocity: { x: -190 } })
  run(world, 1)
  expect(at(world, rock).x).toBeLessThan(150)
})

test('two who do nothing are lost on the first map, and a bot that draws keeps a still orb going', () => {
  for (const seed of seeds(2)) {
    const idle = playOut(start('cord', { seed, players: 2 }))
    expect(idle).toMatchObject({ outcome: 'lost', level: 0 })
    const guarded = start('cord', { seed, players: 2 })
    expect(playOut(guarded, [{}, createBot(seed, 1)], idle.tick / 60 + 10).outcome).toBe('playing')
  }
})

test('a run for two survives rollback, and random input breaks no invariant', () => {
  checkRollback(game, { createBot, seconds: 6 })
  const { failure } = playtest(game, { players: 2, seeds: seeds(1), invariants, seconds: 20 })
  expect(failure?.message).toBeUndefined()
})
