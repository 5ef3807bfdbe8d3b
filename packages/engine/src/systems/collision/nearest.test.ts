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
  Origin,
  Position,
  queryPoint,
  restore,
  set,
  slotOf,
  snapshot,
  spawn,
  step,
  Velocity,
} from '@orrery/engine'
import { chasing, nearestWithin } from '@orrery/engine/mechanics'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const DISC = { shape: 'circle', radius: 4, sensor: true }
const game = loadGame({
  id: 'nearest',
  arena: { width: 800, height: 800 },
  mechanics: [chasing],
  statuses: { marked: { tags: ['prey'] } },
  prefabs: {
    fish: { tags: ['prey'], collider: DISC, velocity: { x: 60 } },
    crate: { tags: ['prey'], collider: { shape: 'box', width: 9, height: 5 } },
    ghost: { tags: ['prey'] },
    kite: { tags: ['prey'], collider: { ...DISC, offsetY: -300 } },
    rope: { tags: ['prey'], collider: { shape: 'segment', x1: 200, x2: 240 } },
    weed: { collider: DISC },
    shark: { tags: ['prey'], collider: DISC, chase: { target: 'prey', speed: 1, turn: 1000 } },
  },
})

/** By looking at every match. Of two that are as near, the later counts. */
function expected(world, name, from, range, seeker) {
  const away = (entity) => distance(from, get(world, entity, Position))
  const within = findAll(world, name).filter((each) => each !== seeker && away(each) <= range)
  const least = Math.min(...within.map(away))
  return within.findLast((each) => away(each) === least)
}

// On a coarse grid, many are just as near as each other, or just at the range.
const place = fc
  .record({ x: fc.nat(40), y: fc.nat(40) })
  .map(({ x, y }) => ({ x: 10 * x, y: 10 * y }))
const search = fc.tuple(place, fc.constantFrom(0, 10, 50, Infinity))
/** A crowd that the broad phase covers, and few or many that it does not. */
const scene = fc
  .tuple(
    fc.array(fc.tuple(fc.constantFrom('fish', 'crate', 'fish', 'weed'), place), {
      minLength: 300,
      maxLength: 400,
    }),
    fc.array(fc.tuple(fc.constantFrom('ghost', 'kite', 'rope'), place), {
      size: 'max',
      maxLength: 25,
    }),
  )
  .map((lists) => lists.flat())

const first = (world, name) => findAll(world, name)[0]
const last = (world, name) => findAll(world, name).at(-1)
const CHANGES = [
  (world) => step(world),
  (world, position) => spawn(world, 'ghost', { position }),
  (world, position) => set(world, first(world, 'crate'), Position, position),
  (world, { x }) => set(world, first(world, 'crate'), Position, { x }),
  (world, { y }) => set(world, first(world, 'crate'), Position, { y }),
  (world) => set(world, first(world, 'fish'), Collider, null),
  (world) => set(world, first(world, 'crate'), Collider, { offsetX: 500 }),
  (world) => despawn(world, first(world, 'fish')),
  (world) => set(world, first(world, 'fish'), Origin, { prefab: 'weed' }),
  (world) => applyStatus(world, 'marked', first(world, 'weed')),
  (world, position) => queryPoint(world, position),
  (world) => {
    set(world, last(world, 'crate'), Collider, null)
    queryPoint(world, { x: 0, y: 0 })
  },
  (world, _, saved) => restore(world, saved),
  (world) => {
    columns(world, Collider).offsetX[slotOf(world, first(world, 'fish'))] = 500
  },
]

function populate(things) {
  const world = createWorld(game)
  for (const prefab of ['fish', 'crate', 'weed'])
    for (let i = 0; i < 12; i++) spawn(world, prefab, { position: { x: 30 * i, y: 405 } })
  for (const [prefab, position] of things) spawn(world, prefab, { position })
  step(world)
  return world
}

// Shrinking a scene of hundreds would take minutes.
const SEEDED = { seed: 1, endOnFailure: true }

test.each(['prey', 'fish', 'crate'])(
  'many searches for %s find what a look at every match would, whatever changes between them',
  (name) => {
    const searches = fc.array(search, { minLength: 30, maxLength: 30 })
    const rounds = fc.array(fc.tuple(fc.constantFrom(...CHANGES), place, searches), {
      minLength: 4,
    })
    const property = fc.property(scene, rounds, (things, all) => {
      const world = populate(things)
      const saved = snapshot(world)
      for (const [change, position, asked] of all) {
        const changeable = [first(world, 'fish'), first(world, 'crate'), last(world, 'crate')].map(
          (each) => get(world, each, Position),
        )
        change(world, position, saved)
        changeable.push(get(world, first(world, 'crate'), Position))
        for (const [from, range] of [...asked, ...[position, ...changeable].map((at) => [at, 50])])
          expect(nearestWithin(world, from, name, range)?.entity).toBe(
            expected(world, name, from, range),
          )
      }
    })
    fc.assert(property, { ...SEEDED, numRuns: 25 })
  },
)

test('each of a school of chasers heads for its nearest other, whatever changes between ticks', () => {
  const school = fc.array(place, { minLength: 40, maxLength: 40 })
  const rounds = fc.array(fc.tuple(fc.constantFrom(...CHANGES), place), { minLength: 3 })
  const property = fc.property(scene, school, rounds, (things, sharks, all) => {
    const world = populate([...things, ...sharks.map(({ x, y }) => ['shark', { x: x + 5, y }])])
    const saved = snapshot(world)
    for (const [change, position] of all) {
      change(world, position, saved)
      const ways = findAll(world, 'shark').map((shark) => {
        const here = get(world, shark, Position)
        const there = get(world, expected(world, 'prey', here, Infinity, shark), Position)
        const away = distance(here, there)
        return [shark, away ? (there.x - here.x) / away : 1, away && (there.y - here.y) / away]
      })
      step(world)
      for (const [shark, x, y] of ways)
        expect(get(world, shark, Velocity)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) })
    }
  })
  fc.assert(property, { ...SEEDED, numRuns: 15 })
})
