import {
  addScore,
  createWorld,
  Despawned,
  defineEvent,
  defineEventBatch,
  defineGame,
  defineMechanic,
  emit,
  emitBatch,
  events,
  findAll,
  goToLevel,
  hash,
  LevelBegan,
  restore,
  snapshot,
  spawn,
  status,
  step,
  Touched,
} from '@orrery/engine'
import { healthKeeping, splitting } from '@orrery/engine/mechanics'
import { run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arena, circle } from '../testing/scenes.fixture.ts'

const PHASES = ['input', 'control', 'forces', 'move', 'collide', 'react', 'rules', 'cleanup']
const Ping = defineEvent('ping')()

test('a system of any phase sees each event once and in order, wherever the run is restored', () => {
  const role = fc.tuple(
    fc.constantFrom(...PHASES),
    fc.constantFrom('read', 'emit', 'read emit', 'emit read'),
  )
  fc.assert(
    fc.property(fc.array(role, { minLength: 2, maxLength: 6 }), fc.nat(6), (roles, restoreAt) => {
      const sent = []
      const seen = roles.map(() => [])
      const systems = Object.fromEntries(PHASES.map((phase) => [phase, []]))
      roles.forEach(([phase, acts], i) => {
        systems[phase].push((world) => {
          for (const act of acts.split(' ')) {
            if (act === 'read') seen[i].push(...events(world, Ping).map(({ id }) => id))
            else if (status(world).tick < 6) emit(world, Ping, { id: sent.push(sent.length) - 1 })
          }
        })
      })
      const game = defineGame({
        id: 'pings',
        arena: { width: 9, height: 9 },
        events: [Ping],
        systems,
      })
      const [first, second] = [createWorld(game), createWorld(game)]
      for (let tick = 0; tick < restoreAt; tick++) step(first)
      restore(second, snapshot(first))
      for (let tick = restoreAt; tick < 9; tick++) step(second)
      expect(seen).toEqual(roles.map(([, acts]) => (acts.includes('read') ? sent : [])))
    }),
    { numRuns: 60 },
  )
})

test('a system that reads only in some ticks does not meet its own event of the tick before', () => {
  const seen = []
  const system = (world) => {
    if (status(world).tick === 1) emit(world, Ping, {})
    else seen.push(...events(world, Ping))
  }
  const game = defineGame({
    id: 'pings',
    arena: { width: 9, height: 9 },
    events: [Ping],
    systems: { cleanup: [system] },
  })
  run(createWorld(game), 3 / 60)
  expect(seen).toEqual([])
})

test('a system in control sees a touch, in its own world and in a restored one', () => {
  const count = (world) =>
    addScore(world, events(world, Touched).filter(({ prefabA }) => prefabA === 'dot').length)
  const start = () =>
    arena(99, 99, {
      prefabs: { dot: { collider: circle(5, { sensor: true }) } },
      levels: [{ place: [{ prefab: 'dot' }, { prefab: 'dot' }] }],
      systems: { control: [count] },
    })
  const [world, copy] = [start(), start()]
  step(world)
  restore(copy, snapshot(world))
  for (const each of [world, copy]) run(each, 1)
  expect([status(world).score, hash(copy)]).toEqual([1, hash(world)])
})

test('any plain data in an event survives a snapshot', () => {
  const seen = []
  const world = arena(9, 9, {
    events: [Ping],
    systems: { input: [(each) => seen.push(events(each, Ping))] },
  })
  fc.assert(
    fc.property(fc.anything({ stringUnit: 'binary' }), (data) => {
      emit(world, Ping, { data })
      restore(world, snapshot(world))
      step(world)
      expect(seen.pop()).toEqual([{ type: 'ping', data }])
    }),
  )
})

test('a rock that a late rule kills splits', () => {
  const late = (world) => status(world).tick === 3 && emit(world, Ping, {})
  const world = arena(99, 99, {
    mechanics: [healthKeeping, splitting],
    events: [Ping],
    systems: { cleanup: [late] },
    prefabs: { rock: { health: 1, splits: { into: 'chip', count: 3 } }, chip: {} },
    levels: [{ place: [{ prefab: 'rock' }] }],
    rules: [{ on: { event: 'ping' }, do: [{ damage: { to: 'rock', amount: 1 } }] }],
  })
  run(world, 1)
  expect([findAll(world, 'rock').length, findAll(world, 'chip').length]).toEqual([0, 3])
})

test("systems see each level begin, the first too, but not the last one's clearing", () => {
  const seen = []
  const note = (world) => seen.push(...events(world, LevelBegan), ...events(world, Despawned))
  const world = arena(9, 9, { levels: [{}, {}], systems: { input: [note] } })
  spawn(world, {})
  goToLevel(world, 1)
  run(world, 1)
  expect(seen.map(({ level }) => level)).toEqual([0, 1])
})

test('a system sees a batch that it reports after its reading', () => {
  const Pings = defineEventBatch({ types: [Ping], unpack: () => [{ type: 'ping' }] })
  function echo(world) {
    addScore(world, events(world, Ping).length)
    emitBatch(world, Pings, new Float64Array(1))
  }
  const mechanics = [defineMechanic({ events: [Ping], state: [Pings], systems: { react: [echo] } })]
  const world = arena(9, 9, { mechanics })
  run(world, 1)
  expect(status(world).score).toBe(59)
})

test('a system that asks again looks only at what is new', () => {
  const lists = []
  function askOften(world) {
    emit(world, Ping, {})
    lists.push(events(world, Ping))
    addScore(world, 1)
    lists.push(events(world, Ping))
    emit(world, Ping, {})
    lists.push(events(world, Ping))
  }
  step(arena(9, 9, { events: [Ping], systems: { react: [askOften] } }))
  expect(lists.map(({ length }) => length)).toEqual([1, 1, 2])
  expect(lists[1]).toBe(lists[0])
})

test('what a system adds to its list of events reaches no other tick or world', () => {
  const lengths = []
  const hoard = (world) => lengths.push(events(world, Ping).push({ type: 'ping' }))
  const game = defineGame({
    id: 'hoard',
    arena: { width: 9, height: 9 },
    events: [Ping],
    systems: { react: [hoard] },
  })
  for (const world of [createWorld(game), createWorld(game)]) {
    step(world)
    step(world)
  }
  expect(lengths).toEqual([1, 1, 1, 1])
})
