import {
  applyStatus,
  Collider,
  columns,
  createWorld,
  despawn,
  distance,
  findAll,
  get,
  loadGame,
  Position,
  restore,
  set,
  slotOf,
  snapshot,
  spawn,
  step,
} from '@orrery/engine'
import { nearestWithin } from '@orrery/engine/mechanics'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const DISC = { shape: 'circle', radius: 4, sensor: true }
const game = loadGame({
  id: 'nearest',
  arena: { width: 800, height: 800 },
  statuses: { marked: { tags: ['prey'] } },
  prefabs: {
    fish: { tags: ['prey'], collider: DISC, velocity: { x: 60 } },
    crate: { tags: ['prey'], collider: { shape: 'box', width: 9, height: 5 } },
    ghost: { tags: ['prey'] },
    kite: { tags: ['prey'], collider: { ...DISC, offsetY: -300 } },
    rope: { tags: ['prey'], collider: { shape: 'segment', x1: 200, x2: 240 } },
    weed: { collider: DISC },
  },
})

/** By looking at every match. Of two that are as near, the later counts. */
function expected(world, from, range) {
  const away = (entity) => distance(from, get(world, entity, Position))
  const within = findAll(world, 'prey').filter((each) => away(each) <= range)
  const least = Math.min(...within.map(away))
  return within.findLast((each) => away(each) === least)
}

// On a coarse grid, many are just as near as each other, or just at the range.
const place = fc
  .record({ x: fc.nat(40), y: fc.nat(40) })
  .map(({ x, y }) => ({ x: 10 * x, y: 10 * y }))
const search = fc.tuple(place, fc.constantFrom(0, 10, 50, Infinity))
const kind = fc.oneof(
  { arbitrary: fc.constantFrom('fish', 'crate', 'fish', 'weed'), weight: 15 },
  { arbitrary: fc.constantFrom('ghost', 'kite', 'rope'), weight: 1 },
)

const first = (world, name) => findAll(world, name)[0]
const CHANGES = [
  (world) => step(world),
  (world, position) => spawn(world, 'ghost', { position }),
  (world, position) => set(world, first(world, 'crate'), Position, position),
  (world) => set(world, first(world, 'fish'), Collider, null),
  (world) => set(world, first(world, 'crate'), Collider, { offsetX: 500 }),
  (world) => despawn(world, first(world, 'fish')),
  (world) => applyStatus(world, 'marked', first(world, 'weed')),
  (world, _, saved) => restore(world, saved),
  (world) => {
    columns(world, Collider).offsetX[slotOf(world, first(world, 'fish'))] = 500
  },
]

test('many searches in a row find what a look at every match would, whatever changes between them', () => {
  const scene = fc.array(fc.tuple(kind, place), { minLength: 300, maxLength: 400 })
  const searches = fc.array(search, { minLength: 30, maxLength: 30 })
  const rounds = fc.array(fc.tuple(fc.constantFrom(...CHANGES), place, searches), { minLength: 4 })
  const property = fc.property(scene, rounds, (things, all) => {
    const world = createWorld(game)
    for (const prefab of ['fish', 'crate', 'weed'])
      for (let i = 0; i < 12; i++) spawn(world, prefab, { position: { x: 30 * i, y: 405 } })
    for (const [prefab, position] of things) spawn(world, prefab, { position })
    const saved = snapshot(world)
    for (const [change, position, asked] of all) {
      const changeable = ['fish', 'crate'].map((name) => get(world, first(world, name), Position))
      change(world, position, saved)
      for (const [from, range] of [...asked, ...[position, ...changeable].map((at) => [at, 50])])
        expect(nearestWithin(world, from, 'prey', range)?.entity).toBe(expected(world, from, range))
    }
  })
  fc.assert(property, { seed: 1, numRuns: 25 })
})
