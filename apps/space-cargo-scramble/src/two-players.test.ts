import {
  createWorld,
  despawn,
  find,
  findAll,
  get,
  ownerOf,
  Position,
  prefabOf,
  set,
  spawn,
  status,
  step,
} from '@orrery/engine'
import { ContactTimer, contactLeft } from '@orrery/engine/mechanics'
import {
  checkRollback,
  hold,
  only,
  playOut,
  playtest,
  press,
  run,
  runUntil,
} from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { createBot } from './bot.ts'
import { game } from './game.ts'
import { invariants } from './invariants.ts'
import { AIR, craftOf, Ejected, Rescued } from './systems/rescue.ts'
import { Beeped } from './systems/signals.ts'

const start = (level, players = 2) =>
  createWorld(game, { level, players, seed: 1, particles: false })
const ship = (world, player) => craftOf(world, 'ship', player)
const at = (world, entity) => get(world, entity, Position)
const put = (world, prefab, position, more = {}) => spawn(world, prefab, { position, ...more })
const shields = (world) => [0, 1].map((player) => contactLeft(world, ship(world, player)))
const bots = () => [createBot(1, 0), createBot(1, 1)]
const rockOn = (world, entity) =>
  put(world, 'asteroid', at(world, entity), { patrol: { speed: 0 } })
const pirateOn = (world, entity) => put(world, 'basic', at(world, entity), { chase: { speed: 0 } })

/** The first level with no pirates or crates. The ships are at (160, 256) and (160, 336). */
function emptySpace() {
  const world = start(0)
  for (const each of [...findAll(world, 'pirate'), ...findAll(world, 'crate')]) despawn(world, each)
  return world
}

function wreck(world, player) {
  const rock = rockOn(world, ship(world, player))
  const happened = run(world, 1 / 60)
  despawn(world, rock)
  return happened
}

/** Flies the other ship to a player's lifeboat. */
function fetch(world, player) {
  const seats = player === 0 ? [{}, { held: ['up'] }] : [{ held: ['down'] }, {}]
  run(world, 1.5)
  return runUntil(world, () => ship(world, player), { player: seats, limit: 1 })
}

test('each player flies and dashes only their own ship', () => {
  const world = emptySpace()
  hold(world, 'up', 0.5, 0)
  press(world, 'dashRight', 1)
  run(world, 0.5)
  expect([0, 1].map((player) => at(world, ship(world, player)))).toEqual([
    { x: expect.closeTo(160), y: expect.closeTo(256 - 115) },
    { x: expect.closeTo(160 + 172.5), y: expect.closeTo(336) },
  ])
})

test('the ships bump, and do not pass through each other', () => {
  const world = emptySpace()
  hold(world, 'down', 0.6, 0)
  expect(at(world, ship(world, 1)).y - at(world, ship(world, 0)).y).toBeGreaterThan(29.9)
})

test('both fill one hold, for one score, with one bonus if they reach the pod together', () => {
  const world = emptySpace()
  for (const player of [0, 1, 1]) put(world, 'crate', at(world, ship(world, player)))
  run(world, 20)
  expect([status(world, 0).score, status(world, 1).score]).toEqual([1500, 1500])
  set(world, ship(world, 0), Position, { x: 460, y: 256 })
  set(world, ship(world, 1), Position, { x: 500, y: 256 })
  step(world)
  expect(status(world, 0)).toMatchObject({ outcome: 'won', score: 2500 })
})

test('a pirate chases the nearer ship, and never a lifeboat', () => {
  const world = emptySpace()
  const pirate = put(world, 'basic', { x: 400, y: 336 })
  run(world, 0.5)
  expect(at(world, pirate).y).toBeCloseTo(336)
  wreck(world, 1)
  run(world, 2)
  expect(contactLeft(world, ship(world, 0))).toBeLessThan(1)
})

describe.each([0, 1])("when player %i's ship is wrecked", (lost) => {
  const other = 1 - lost

  test('the level goes on, and they steer a slow lifeboat that nothing harms', () => {
    const world = emptySpace()
    const { x, y } = at(world, ship(world, lost))
    expect(only(wreck(world, lost), Ejected)).toMatchObject([{ x, y }])
    const lifeboat = craftOf(world, 'lifeboat', lost)
    rockOn(world, lifeboat)
    hold(world, 'right', 1, lost)
    expect([at(world, lifeboat).x, at(world, ship(world, other)).x]).toEqual([
      expect.closeTo(210),
      160,
    ])
    expect(status(world, lost).outcome).toBe('playing')
  })

  test("the other rescues them, and the two split the rescuer's shield", () => {
    const world = emptySpace()
    const prefab = prefabOf(world, ship(world, lost))
    set(world, ship(world, other), ContactTimer, { ticks: 60 })
    wreck(world, lost)
    const [rescued] = only(fetch(world, lost), Rescued)
    expect([rescued.prefab, ownerOf(world, rescued.entity)]).toEqual([prefab, lost])
    expect([find(world, 'lifeboat'), ...shields(world)]).toEqual([undefined, 0.4, 0.4])
  })

  test('the air lasts ten seconds, with a beep for each, and then both lose', () => {
    const world = emptySpace()
    wreck(world, lost)
    const beeps = only(run(world, 2 * AIR), Beeped).map(({ seconds }) => seconds)
    expect(beeps).toEqual([8, 7, 6, 5, 4, 3, 2, 1])
    expect(status(world, other)).toMatchObject({ outcome: 'lost', reason: 'air', tick: 601 })
  })

  test('both lose if the other is wrecked too, or leaves', () => {
    for (const befall of [
      wreck,
      (world) =>
        step(
          world,
          [0, 1].map((each) => ({ quit: each === other })),
        ),
    ]) {
      const world = emptySpace()
      wreck(world, lost)
      befall(world, other)
      step(world)
      expect(status(world)).toMatchObject({ outcome: 'lost', reason: 'crew' })
    }
  })

  test('a bot comes to the rescue among pirates, and the two go on to win', () => {
    const world = start(3)
    const crew = bots()
    run(world, 3, crew)
    wreck(world, lost)
    expect(only(run(world, AIR, crew), Rescued)).toHaveLength(1)
    expect(playOut(world, crew, 60).outcome).toBe('won')
  })
})

describe('a rescue', () => {
  test.each([
    ['an asteroid', rockOn, (world) => find(world, 'lifeboat') !== undefined],
    ['a pirate', pirateOn, (world) => shields(world)[1] < 0.5],
  ])('guards the new ship for a moment from %s that it is on', (_, place, isHarmed) => {
    const world = emptySpace()
    wreck(world, 1)
    fetch(world, 1)
    set(world, ship(world, 0), Position, { x: 600 })
    place(world, ship(world, 1))
    run(world, 1.2)
    expect(isHarmed(world)).toBe(false)
    run(world, 0.2)
    expect(isHarmed(world)).toBe(true)
  })

  test('does not keep two who huddle alive for longer than their shields', () => {
    const world = emptySpace()
    set(world, ship(world, 1), ContactTimer, { ticks: 200 })
    put(world, 'basic', { x: 160, y: 296 }, { chase: { speed: 0 }, collider: { radius: 120 } })
    const huddle = [{ held: ['down'] }, { held: ['up'] }]
    const chase = (player) => () => {
      const [own, other] = [player, 1 - player].map(
        (each) => craftOf(world, 'ship', each) ?? craftOf(world, 'lifeboat', each),
      )
      return huddle[Number(at(world, own).y > at(world, other).y)]
    }
    expect(only(run(world, 8, [chase(0), chase(1)]), Rescued)).not.toEqual([])
    expect(status(world)).toMatchObject({ outcome: 'lost', reason: 'crew' })
  })

  test('brings back the pod, which leaves while a pilot is adrift', () => {
    const world = emptySpace()
    for (let i = 0; i < 3; i++) put(world, 'crate', at(world, ship(world, 0)))
    const pods = () => findAll(world, 'pod').length
    const steps = [() => run(world, 20), () => wreck(world, 0), () => fetch(world, 0)]
    expect(steps.map((each) => each() && pods())).toEqual([1, 0, 1])
  })
})

test('two ships that are wrecked in one tick both lose', () => {
  const world = emptySpace()
  for (const player of [0, 1]) rockOn(world, ship(world, player))
  expect(playOut(world)).toMatchObject({ outcome: 'lost', reason: 'crew', tick: 1 })
})

test.each([0, 1])('if player %i leaves, the other can win alone', (leaver) => {
  const world = start(0)
  step(
    world,
    [0, 1].map((each) => ({ quit: each === leaver })),
  )
  expect(playOut(world, bots(), 60).outcome).toBe('won')
})

describe.each(game.levels.map((_, level) => level))('level %i for two', (level) => {
  test('has more pirates than for one', () => {
    const [one, two] = [1, 2].map((players) => findAll(start(level, players), 'pirate').length)
    expect(two).toBeGreaterThan(one)
  })

  test('is won by two bots, and not by two who do nothing', () => {
    const outcomes = [bots(), []].map((crew) => playOut(start(level), crew, 90).outcome)
    expect(outcomes).toEqual(['won', 'lost'])
  })

  test('keeps its invariants under random input', () => {
    const { failure } = playtest(game, { level, players: 2, invariants, seeds: 2 })
    expect(failure?.message).toBeUndefined()
  })
})

test('a match survives rollback', () => {
  checkRollback(game, { level: 6, seconds: 8 })
})
