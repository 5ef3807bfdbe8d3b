import {
  addScore,
  axes,
  Body,
  borrowColumns,
  Collider,
  columns,
  defineAction,
  defineGame,
  get,
  isHeld,
  length,
  Position,
  query,
  set,
  spawn,
  status,
  the,
  Velocity,
} from '@orrery/engine'
import { encodeReplay } from '@orrery/engine/replay'
import { checkInvariants, checkReplay, playtest } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { box, circle } from './scenes.fixture.ts'

const Kick = defineAction('kick')
const wall = (x, y, width, height) => ({ collider: box(width, height), x, y })
const SOUND_WALLS = [
  wall(0, 100, 10, 210),
  wall(200, 100, 10, 210),
  wall(100, 0, 210, 10),
  wall(100, 200, 210, 10),
]

const room = (system = () => {}, walls = SOUND_WALLS, late = () => {}) =>
  defineGame({
    id: 'room',
    arena: { width: 200, height: 200 },
    actions: [Kick],
    prefabs: { hero: { collider: circle(8), body: {}, control: { speed: 200 } } },
    levels: [{ place: [{ prefab: 'hero', x: 100, y: 100 }, ...walls] }],
    systems: { control: [system], cleanup: [late] },
  })

const invariants = {
  'the hero stays in the room': (world) =>
    Object.values(get(world, the(world, 'hero'), Position)).every(
      (value) => value > 0 && value < 200,
    ),
}

let secret = 0
const FAULTS = [
  [
    'snapshot and restore change nothing',
    'outside the world',
    20,
    room((world) => isHeld(world, Kick) && addScore(world, ++secret % 100)),
  ],
  [
    'finite values',
    'of hero is NaN',
    40,
    room((world) => {
      // It divides by the stick's length, which is nothing when left and right cancel out.
      const { x, y } = axes(world)
      const isRare =
        isHeld(world, Kick) &&
        isHeld(world, { name: 'left' }) &&
        get(world, the(world, 'hero'), Position).y < 30
      if (isRare) columns(world, Velocity).x[query(world, [Velocity])[0]] += x / length(x, y)
    }),
  ],
  [
    'the hero stays in the room',
    'does not hold',
    90,
    room(undefined, [...SOUND_WALLS.slice(0, 3), wall(85, 200, 180, 10)]),
  ],
  [
    'a bounded number of entities',
    'more than 50',
    50,
    room((world) => isHeld(world, Kick) && spawn(world, {})),
  ],
  ['nothing throws', 'Ouch', 1, room((world) => isHeld(world, Kick) && JSON.parse('Ouch'))],
]

describe.each(FAULTS)('a planted fault against "%s"', (invariant, detail, mostTicks, game) => {
  test('is found and shrunk, and the short replay brings it back', () => {
    const checks = { invariants, maxEntities: 50 }
    const { failure } = playtest(game, { ...checks, seeds: 30, seconds: 30 })
    expect(failure).toMatchObject({ invariant, detail: expect.stringContaining(detail) })
    expect(failure.replay.inputs.length).toBeLessThanOrEqual(mostTicks)
    const file = encodeReplay(failure.replay)
    expect(() => checkInvariants(game, file, checks)).toThrow(invariant)
    checkInvariants(room(), file, checks)
  })
})

const putBack = (world) => set(world, the(world, 'hero'), Position, { x: 100, y: 100 })

test('a body that stays inside a solid is found', () => {
  // Collision would take it out, but it is put back after every tick.
  const { failure } = playtest(room(undefined, [wall(100, 100, 900, 900)], putBack), {
    createBot: () => () => ({}),
  })
  expect(failure.message).toMatch(
    /^Seed 1: "nothing inside a solid" failed at tick 60: hero is inside entity/,
  )
})

test('a sound game passes, with a report of each run', () => {
  const { runs, failure } = playtest(room(), { invariants, seeds: [4, 9], seconds: 20 })
  expect(failure).toBeUndefined()
  expect(runs).toMatchObject([{ seed: 4, tick: 1200, outcome: 'playing' }, { seed: 9 }])
})

test('a replay is a one-line regression test', () => {
  const { replay } = playtest(FAULTS[2][3], { invariants }).failure
  checkReplay(FAULTS[2][3], replay)
  expect(() => checkReplay(room(), replay)).toThrow('made under other rules')
})

test('a bot that throws is reported with its tick, seed and level', () => {
  const game = defineGame({ id: 'a', arena: { width: 9, height: 9 }, levels: [{}, {}] })
  const createBot = () => (world) => (status(world).tick === 4 ? undefined.held : {})
  expect(() => playtest(game, { seeds: [7], level: 1, createBot })).toThrow(
    'The bot threw at tick 4 of seed 7, started from level 1. Cannot read',
  )
})

test.each([
  ['borrowed columns', (world, slot) => borrowColumns(world, Body).mass.fill(Number.NaN, slot)],
  ['kept columns', (world, slot) => columns(world, Collider).radius.fill(Number.NaN, slot)],
])('a NaN that is written to %s is found in that very tick', (_, spoil) => {
  const spoilOnce = (world) => status(world).tick === 20 && spoil(world, 1)
  const game = defineGame({
    id: 'spoilt',
    arena: { width: 99, height: 99 },
    levels: [{ place: [{ collider: { shape: 'circle', radius: 4 }, body: {} }] }],
    systems: { cleanup: [spoilOnce] },
  })
  expect(playtest(game, { seeds: 1 }).failure).toMatchObject({
    invariant: 'finite values',
    tick: 20,
  })
})
