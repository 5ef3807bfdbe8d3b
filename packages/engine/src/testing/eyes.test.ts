import { expect, test } from 'vitest'
import { get, set } from '../ecs/access.ts'
import { Position, Velocity } from '../ecs/core.ts'
import { despawn } from '../ecs/spawn.ts'
import { restore, snapshot } from '../game/snapshot.ts'
import { is, the } from '../game/targets.ts'
import { createWorld, spawn, status, step } from '../systems/defaults.ts'
import { defineGame } from '../systems/define-game.ts'
import { applyStatus } from '../systems/statuses/statuses.ts'
import { createEyes, extrapolate } from './eyes.ts'

/** The ball's x is the number of the tick, so a sighting's place tells when it was made. */
const game = defineGame({
  id: 'eyes',
  arena: { width: 400, height: 100 },
  statuses: { swollen: { multiply: { pace: 0.5, collider: { radius: 2 } } } },
  prefabs: {
    ball: { collider: { shape: 'circle', radius: 5, sensor: true }, velocity: { x: 60 } },
    crate: { collider: { shape: 'box', width: 6, height: 8, sensor: true } },
    mark: {},
  },
  levels: [{ place: [{ prefab: 'ball', x: 0, y: 50 }] }],
})

/** Looks, then steps, so many times. Gives what was seen at each look. */
function watch(world, see, name, looks, ticksApart = 1) {
  return Array.from({ length: looks }, () => {
    const seen = see(world, name)
    for (let i = 0; i < ticksApart; i++) step(world)
    return seen
  })
}

const placesOf = (looks) => looks.map((seen) => seen[0] && Math.round(seen[0].x))

test.each([
  [1, 12],
  [4, 12],
  [5, 15],
  [30, 30],
])('looking every %i ticks, a bot sees the world of %i ticks ago', (apart, age) => {
  const looks = watch(createWorld(game), createEyes(), 'ball', 13 + age / apart, apart)
  expect(looks.slice(0, age / apart).flat()).toEqual([])
  expect(looks.slice(age / apart)).toMatchObject(
    Array.from({ length: 13 }, (_, i) => [{ x: expect.closeTo(i * apart), age: age / 60 }]),
  )
})

test('looking many times in a tick shows nothing sooner', () => {
  const [world, see] = [createWorld(game), createEyes()]
  watch(world, see, 'ball', 20)
  expect(placesOf(watch(world, see, 'ball', 30, 0))).toEqual(Array(30).fill(8))
})

test('a turn, a change of look, an arrival and a departure each show 12 ticks late', () => {
  const world = createWorld(game)
  const see = createEyes(0.2, (at, entity) => is(at, entity, 'swollen'))
  const ball = the(world, 'ball')
  const afterChange = (change) => {
    change()
    return watch(world, see, 'ball', 13).slice(11)
  }
  watch(world, see, 'ball', 20)
  expect(afterChange(() => set(world, ball, Velocity, { y: 8 }))).toMatchObject([
    [{ velocity: { y: 0 } }],
    [{ velocity: { y: 8 } }],
  ])
  expect(afterChange(() => applyStatus(world, 'swollen', ball))).toMatchObject([
    [{ velocity: { x: 60 }, radius: 5, detail: false }],
    [{ velocity: { x: 30 }, radius: 10, detail: true }],
  ])
  expect(afterChange(() => despawn(world, ball))).toMatchObject([
    [{ entity: ball, prefab: 'ball', radius: 10 }],
    [],
  ])
  expect(afterChange(() => spawn(world, 'ball'))).toMatchObject([[], [{ x: 0 }]])
})

test('after a rewind it shows nothing of the future that it saw', () => {
  const [world, see] = [createWorld(game), createEyes()]
  watch(world, see, 'ball', 20)
  const saved = snapshot(world)
  set(world, the(world, 'ball'), Position, { x: 300 })
  for (const ticks of [5, 40]) {
    watch(world, see, 'ball', ticks)
    restore(world, saved)
    const places = placesOf(watch(world, see, 'ball', 14))
    expect(places.filter((x, i) => x > 8 + i)).toEqual([])
    expect([status(world).tick, places.slice(12)]).toEqual([34, [20, 21]])
  }
})

test('it sees only the arena, and gives any shape a radius', () => {
  const [world, see] = [createWorld(game), createEyes(0)]
  for (const x of [-1, 10, 401]) spawn(world, 'crate', { position: { x, y: 10 } })
  spawn(world, 'mark')
  expect(see(world, 'crate')).toMatchObject([{ x: 10, radius: 5, age: 0 }])
  expect(see(world, 'mark')).toMatchObject([{ radius: 0 }])
})

test('extrapolating finds a thing that has kept its course', () => {
  const [world, see] = [createWorld(game), createEyes()]
  watch(world, see, 'ball', 6, 7)
  const [{ x, age }] = see(world, 'ball').map(extrapolate)
  expect([x, age]).toEqual([expect.closeTo(get(world, the(world, 'ball'), Position).x), 0])
})
