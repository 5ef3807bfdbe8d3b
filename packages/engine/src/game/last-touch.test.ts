import {
  applyStatus,
  createWorld,
  Despawned,
  defineGame,
  despawn,
  Expired,
  events,
  find,
  hash,
  Lifetime,
  restore,
  set,
  snapshot,
  status,
  step,
  Touched,
  the,
} from '@orrery/engine'
import { only, run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { arena, at, box, circle, real } from '../testing/scenes.fixture.ts'

const removeOnTouch = (world) => events(world, Touched).length && despawn(world, the(world, 'shot'))

/** A shot crosses two lines in the first tick, and is removed in the same. */
function lastTick(way, rules, speed = 3000) {
  return arena(100, 100, {
    statuses: { hot: {} },
    prefabs: {
      shot: { collider: circle(1, { sensor: true }), ...way.shot },
      line: { collider: box(1, 100) },
    },
    systems: way.systems,
    levels: [
      {
        place: [
          { prefab: 'shot', x: 90, y: 50, velocity: { x: speed } },
          { prefab: 'line', x: 95, y: 50 },
          { prefab: 'line', x: 99, y: 50 },
        ],
      },
    ],
    rules,
  })
}

const touch = { touch: ['shot', 'line'] }
const EDGES = { shot: { edges: 'despawn' } }
const LIFETIME = { shot: { lifetime: 0.01 } }

describe.each([
  ['the edge', EDGES],
  ['its lifetime', LIFETIME],
  ['both', { shot: { edges: 'despawn', lifetime: 0.01 } }],
  ["a game's system", { systems: { react: [removeOnTouch] } }],
])('a shot that %s removes in the tick of its hits', (_, way) => {
  test('runs the rule for each, at any speed, and is gone by the end of the tick', () => {
    fc.assert(
      fc.property(real(800, 50_000), (speed) => {
        const world = lastTick(way, [{ on: touch, do: [{ score: 1 }] }], speed)
        const happened = run(world, 1 / 60)
        expect([status(world).score, only(happened, Despawned).length]).toEqual([2, 1])
        expect(find(world, 'shot')).toBeUndefined()
      }),
      { numRuns: 10 },
    )
  })

  test('is still spent by a rule that removes it', () => {
    const world = lastTick(way, [{ on: touch, do: [{ despawn: 'shot' }, { score: 1 }] }])
    run(world, 1)
    expect(status(world).score).toBe(1)
  })
})

test.each([EDGES, LIFETIME])('the rules see the statuses of such a shot: %o', (way) => {
  const world = lastTick(way, [{ on: touch, if: { shot: 'hot' }, do: [{ score: 1 }] }])
  applyStatus(world, 'hot', the(world, 'shot'))
  const happened = run(world, 1)
  expect([status(world).score, only(happened, Expired).length]).toEqual([
    2,
    Number(way === LIFETIME),
  ])
})

test('a ball that a rule respawns as it leaves the arena stays', () => {
  const world = lastTick(EDGES, [{ on: touch, do: [{ respawn: 'shot' }] }])
  run(world, 1 / 60)
  expect(at(world, the(world, 'shot'))).toEqual({ x: 90, y: 50 })
})

test('a removal that waited in a step that threw is forgotten by a restore', () => {
  let throws = true
  const game = defineGame({
    id: 'test',
    arena: { width: 99, height: 99 },
    prefabs: {
      shot: { collider: { shape: 'circle', radius: 5, sensor: true }, lifetime: 0.01 },
      wall: { collider: { shape: 'circle', radius: 5 } },
    },
    levels: [{ place: [{ prefab: 'shot' }, { prefab: 'wall' }] }],
    systems: {
      react: [
        () => {
          if (throws) throw new Error('Oops.')
        },
      ],
    },
  })
  const [used, fresh] = [createWorld(game), createWorld(game)]
  set(fresh, the(fresh, 'shot'), Lifetime, 9)
  expect(() => step(used)).toThrow('Oops.')
  throws = false
  restore(used, snapshot(fresh))
  for (const world of [used, fresh]) step(world)
  expect(hash(used)).toBe(hash(fresh))
})
