import {
  addScore,
  Collider,
  columns,
  createWorld,
  defineGame,
  despawn,
  hash,
  Position,
  query,
  restore,
  set,
  slotOf,
  snapshot,
  spawn,
  step,
} from '@orrery/engine'
import { checkPurity, createMonkey, playtest, run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { games, MECHANICS, PARTS } from './every-mechanic.fixture.ts'
import { arena, box, circle } from './scenes.fixture.ts'

function hashesOf(world, seed, ticks = 60) {
  const monkey = createMonkey(seed)
  return Array.from({ length: ticks }, () => {
    step(world, monkey(world))
    return hash(world)
  })
}

test('the random scenes use every component that a prefab can have', () => {
  const internal = ['sortie', 'justArrived', 'inRow', 'childOf', 'upToDate', 'readable']
  const declared = MECHANICS.flatMap(({ components = [] }) => components.map(({ name }) => name))
  expect(declared.filter((name) => !(name in PARTS)).sort()).toEqual(internal.sort())
})

test('a run goes on alike in its own world, a fresh one, and one with a long, different past', () => {
  fc.assert(
    fc.property(games, fc.nat(), fc.nat(90), (game, seed, ticks) => {
      const [own, fresh] = [createWorld(game, { seed }), createWorld(game)]
      const used = createWorld(game, { seed: seed + 1, level: 1 })
      for (let i = 0; i < 100; i++) spawn(used, 'ball', { position: { x: 4 * i, y: 2 * i } })
      run(used, 2.5, createMonkey(seed + 1))
      run(own, ticks / 60, createMonkey(seed))
      restore(fresh, snapshot(own))
      restore(used, snapshot(own))
      const expected = hashesOf(own, seed)
      expect(hashesOf(fresh, seed)).toEqual(expected)
      expect(hashesOf(used, seed)).toEqual(expected)
    }),
    { numRuns: Number(process.env.FC_RUNS ?? 20), endOnFailure: true },
  )
})

function pileOf(count) {
  const balls = Array.from({ length: count }, (_, i) => ({
    prefab: 'ball',
    x: 32 + (i % 6) * 15,
    y: 272 - Math.floor(i / 6) * 15,
  }))
  const walls = [
    { collider: box(400, 20), x: 200, y: 290 },
    { collider: box(24, 300), x: 12, y: 150 },
  ]
  return arena(400, 300, {
    gravity: { y: 700 },
    prefabs: { ball: { collider: circle(8), body: { bounce: 0.3 } } },
    levels: [{ place: [...walls, ...balls] }],
  })
}

// Buffers grow in a world's first tick, and only some sizes of pile fill one at a telling moment.
test('a pile of any size falls alike before and after the buffers have grown', () => {
  for (let count = 1; count <= 40; count++) {
    const world = pileOf(count)
    const start = snapshot(world)
    const first = hashesOf(world, 1, 10)
    restore(world, start)
    expect(hashesOf(world, 1, 10), `${count} balls`).toEqual(first)
  }
})

test('a column holds zero wherever the entity lacks the component, whatever was there before', () => {
  const world = arena(99, 99)
  const ball = () => spawn(world, { collider: circle(7) })
  const [first, gone, stripped, last] = [ball(), ball(), ball(), ball()]
  const before = snapshot(world)
  despawn(world, gone)
  set(world, stripped, Collider, null)
  step(world)
  const entities = [first, spawn(world, {}), stripped, last]
  const radii = () => entities.map((each) => columns(world, Collider).radius[slotOf(world, each)])
  expect(radii()).toEqual([7, 0, 0, 7])
  const after = snapshot(world)
  restore(world, before)
  restore(world, after)
  expect(radii()).toEqual([7, 0, 0, 7])
})

describe('a game that remembers the most entities that a world has had', () => {
  const most = new WeakMap()
  const remember = (world) => {
    most.set(world, Math.max(most.get(world) ?? 0, query(world, [Position]).length))
    addScore(world, most.get(world))
  }
  const game = defineGame({
    id: 'hoarder',
    arena: { width: 99, height: 99 },
    prefabs: { dot: {} },
    systems: { react: [remember] },
  })

  test('fails checkPurity', () => {
    expect(() => checkPurity(game, { seconds: 1 })).toThrow('into a used world')
  })

  test('fails a playtest', () => {
    const { failure } = playtest(game, { seeds: 1, seconds: 1 })
    expect(failure.invariant).toBe('snapshot and restore change nothing')
  })
})
