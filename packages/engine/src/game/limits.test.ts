// Data that is huge or wild is refused with its cause, or runs in bounded time. A hang fails by timeout.
import {
  applyStatus,
  createWorld,
  DataError,
  findAll,
  loadGame,
  MAX_PARTICLES,
  particles,
  resource,
  step,
  the,
} from '@orrery/engine'
import {
  chasing,
  healthKeeping,
  laneChanging,
  portals,
  Rows,
  rowSpawning,
  splitting,
} from '@orrery/engine/mechanics'
import { run } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { at, box, circle, velocityOf } from '../testing/scenes.fixture.ts'

const load = (data) => loadGame({ id: 'limits', arena: { width: 800, height: 600 }, ...data })
const start = (data) => createWorld(load(data))
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i))
const table = (count, make) => Object.fromEntries(many(count, (i) => [`p${i}`, make(i)]))

function errorOf(data) {
  try {
    load(data)
  } catch (error) {
    return error
  }
}

describe('a flood of faults is cut to the first fifty', () => {
  test.each([
    ['placements', () => ({ levels: [{ place: many(2e5, () => ({ x: '1', y: '1' })) }] })],
    ['levels', () => ({ levels: many(500, () => ({ place: many(500, () => ({ x: null })) })) })],
    ['colliders', () => ({ levels: [{ place: many(2e4, () => ({ collider: {} })) }] })],
    ['prefabs', () => ({ prefabs: table(7e4, () => ({ pace: 'slow', keep: 0 })) })],
    ['statuses', () => ({ statuses: table(7e4, () => ({ duration: -1, keep: 0 })) })],
    ['unknown fields', () => table(2e5, () => 1)],
    ['tags', () => ({ prefabs: { a: { tags: many(1e6, () => 0) } } })],
    ['declarations', () => ({ components: many(2e5, () => 0) })],
    ['ancestors', () => ({ prefabs: table(2e4, (i) => ({ extends: `p${(i + 1) % 2e4}` })) })],
  ])('in %s', (_, data) => {
    const error = errorOf(data())
    expect(error).toBeInstanceOf(DataError)
    expect(error.faults).toHaveLength(50)
    expect(error.message).toMatch(/^The game "limits" has more than 50 faults/)
  })
})

test('a long text is cut short in a fault', () => {
  const long = 'x'.repeat(1e6)
  expect(errorOf({ lives: long, [long]: 1 }).message.length).toBeLessThan(500)
})

test.each(['__proto__', 'constructor', 'toString'])('%s is a name like any other', (name) => {
  const data = (speed) =>
    JSON.parse(`{
      "prefabs": { "${name}": { "velocity": { "x": ${speed} } } },
      "levels": [{ "place": [{ "prefab": "${name}" }] }]
    }`)
  expect(errorOf(data('"fast"')).faults).toMatchObject([{ path: `prefabs.${name}.velocity.x` }])
  const statuses = JSON.parse(`{ "${name}": { "duration": "long" } }`)
  expect(errorOf({ statuses }).faults).toMatchObject([{ path: `statuses.${name}.duration` }])
  const world = start(data(60))
  step(world)
  expect(at(world, the(world, name)).x).toBe(1)
})

describe('a step that would never end is refused', () => {
  test('rows that come too thickly, as defined or as changed in play', () => {
    const mechanics = [laneChanging, rowSpawning]
    expect(() => load({ mechanics, rows: { speed: 1e12 } })).toThrow('rows.speed')
    expect(() => load({ mechanics, lanes: 1e6 })).toThrow('lanes: expected')
    const world = start({ mechanics })
    resource(world, Rows).speed = 1e12
    expect(() => step(world)).toThrow('more than 1000 rows a tick')
  })

  test('spawns that set off more spawns', () => {
    const world = start({
      prefabs: { a: {} },
      rules: [
        { on: { time: 0 }, do: [{ spawn: 'a' }] },
        { on: { event: 'spawn' }, do: [{ spawn: { prefab: 'a', count: 10_000 } }] },
      ],
    })
    expect(() => step(world)).toThrow('without end, through the "spawn" event')
  })

  test('a rule that spawns a crowd at each of a crowd', () => {
    const world = start({
      prefabs: { a: {} },
      rules: [{ on: { every: 0.01 }, do: [{ spawn: { prefab: 'a', count: 10_000, at: 'a' } }] }],
      levels: [{ place: [{ prefab: 'a' }] }],
    })
    expect(() => run(world, 1)).toThrow('spawns "a" would make 100010000 entities at once')
  })

  test('pieces that split again', () => {
    const world = start({
      mechanics: [healthKeeping, splitting],
      prefabs: { a: { health: 1, splits: { into: 'a', count: 1000 } } },
      rules: [{ on: { every: 0.01 }, do: [{ damage: { to: 'a', amount: 1 } }] }],
      levels: [{ place: [{ prefab: 'a' }] }],
    })
    expect(() => run(world, 1)).toThrow('Splitting would make 1000000 entities at once')
  })
})

describe('a step stays short', () => {
  test.each([
    [{ width: 800, height: 600 }, 100, 1e12],
    [{ width: 800, height: 600 }, -1e14, 1e14],
    [{ width: 1e13, height: 200 }, 100, 1e12],
  ])('for a chaser that avoids walls in %o, from %d to %d', (arena, from, to) => {
    const chase = { target: 'mouse', speed: 60, avoidsWalls: true }
    const world = start({
      arena,
      mechanics: [chasing],
      prefabs: { mouse: {}, cat: { collider: circle(3), chase } },
      levels: [
        {
          place: [
            { prefab: 'cat', x: from, y: 100 },
            { prefab: 'mouse', x: to, y: 100 },
          ],
        },
      ],
    })
    step(world)
    expect(velocityOf(world, the(world, 'cat')).x).toBeCloseTo(60)
  })

  test('for a speck that a portal can put nowhere', () => {
    const world = start({
      mechanics: [portals],
      prefabs: { speck: { collider: circle(1e-6), body: {} } },
      levels: [
        {
          place: [
            { prefab: 'speck', x: 10, y: 300 },
            { collider: circle(5, { sensor: true }), portal: 'x', x: 10, y: 300 },
            { collider: box(1400, 2000), x: 800, y: 300 },
          ],
        },
      ],
    })
    step(world)
    expect(at(world, the(world, 'speck'))).toEqual({ x: 10, y: 300 })
  })

  test('for more particles than a world holds', () => {
    const world = start({
      statuses: { wild: { affects: 'a', multiply: { emitter: { rate: 1e12 } } } },
      prefabs: { a: { emitter: {} } },
      rules: [{ on: { every: 0.01 }, do: [{ burst: { at: 'a', count: MAX_PARTICLES } }] }],
      levels: [{ place: many(20_000, () => ({ prefab: 'a' })) }],
    })
    applyStatus(world, 'wild')
    step(world)
    expect([findAll(world, 'a').length, particles(world).count]).toEqual([20_000, MAX_PARTICLES])
  })
})
