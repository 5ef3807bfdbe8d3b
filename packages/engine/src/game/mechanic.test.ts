import {
  addScore,
  Body,
  createWorld,
  defineAction,
  defineComponent,
  defineEffect,
  defineMechanic,
  defineSection,
  defineState,
  defineTrigger,
  despawn,
  field,
  get,
  goToLevel,
  Heading,
  loadGame,
  restore,
  section,
  set,
  snapshot,
  spawn,
  stateOf,
  status,
  step,
  the,
  Velocity,
} from '@orrery/engine'
import * as optional from '@orrery/engine/mechanics'
import { createTape, verifyReplay } from '@orrery/engine/replay'
import { run } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { MECHANICS, PARTS } from '../testing/every-mechanic.fixture.ts'

const load = (data) => loadGame({ id: 'test', arena: { width: 400, height: 300 }, ...data })
const start = (data, setup) => createWorld(load(data), setup)

describe('a name of a mechanic that is not listed says which to list', () => {
  test.each([
    [{ prefabs: { a: { health: 1 } } }, 'prefabs.a.health', 'healthKeeping'],
    [{ levels: [{ place: [{ tether: {} }] }] }, 'place[0].tether', 'tethering'],
    [{ timeLimit: 3 }, 'timeLimit', 'countdown'],
    [{ levels: [{ lanes: 3 }] }, 'levels[0].lanes', 'laneChanging'],
    [{ rules: [{ on: { event: 'death' }, do: [] }] }, 'on.event', 'healthKeeping'],
    [{ rules: [{ on: { time: 1 }, do: [{ shakeOff: 'a' }] }] }, 'do[0].shakeOff', 'chasing'],
    [{ statuses: { s: { multiply: { dash: { speed: 2 } } } } }, 'multiply.dash', 'dashing'],
  ])('in %j', (data, path, mechanic) => {
    expect(() => load(data)).toThrow(
      new RegExp(`${path.replace(/[[\]]/g, '\\$&')}: .*needs ${mechanic} in`),
    )
  })

  test('in code', () => {
    const world = start({})
    expect(() => spawn(world, { health: 1 })).toThrow('needs healthKeeping')
    expect(() => optional.healthOf(world, spawn(world, {}))).toThrow('needs healthKeeping')
    expect(() => optional.timeLeft(world)).toThrow('needs countdown')
  })
})

test.each(MECHANICS.map((each) => [each.name, each]))(
  '%s works when listed alone',
  (name, mechanic) => {
    const own = (mechanic.components ?? []).flatMap((each) =>
      PARTS[each.name] ? [[each.name, PARTS[each.name]]] : [],
    )
    const world = start({
      mechanics: [mechanic],
      actions: [defineAction('act')],
      statuses: { slow: {} },
      prefabs: { thing: Object.fromEntries(own), hero: {}, shot: {}, hunter: {}, blade: {} },
      levels: [{ place: [{ prefab: 'thing' }, { prefab: 'hero', x: 9 }] }],
    })
    run(world, 2, (each) => ({ pointer: { x: status(each).tick * 3, y: 9, down: true } }))
    expect([Reflect.get(optional, name), status(world).tick]).toEqual([mechanic, 120])
  },
)

describe('order', () => {
  const order = []
  const noting = (name, more) =>
    defineMechanic({ name, systems: { react: [() => order.push(name)] }, ...more })
  const orderOf = (...mechanics) => {
    step(start({ mechanics }))
    return order.splice(0).join('')
  }
  const a = noting('a')

  test('is as listed, with what is required just before, and each once', () => {
    const b = noting('b', { requires: [a] })
    expect([orderOf(noting('c'), b), orderOf(b, a), orderOf(a, a, b)]).toEqual(['cab', 'ba', 'ab'])
  })

  test('follows before and after', () => {
    expect(orderOf(a, noting('b'), noting('c', { before: ['b'] }))).toBe('acb')
    expect(orderOf(noting('b', { after: ['a', 'chasing'] }), noting('c'), a)).toBe('abc')
  })

  test('can put a system ahead of a built-in one', () => {
    const look = (world) => order.push(get(world, the(world, 'apple'), Velocity).y)
    const mechanics = [{ before: ['gravity'] }, {}].map((more) =>
      defineMechanic({ ...more, systems: { forces: [look] } }),
    )
    step(
      start({
        mechanics,
        gravity: { y: 60 },
        prefabs: { apple: { body: {} } },
        levels: [{ place: [{ prefab: 'apple' }] }],
      }),
    )
    expect(order.splice(0)).toEqual([0, 1])
  })

  test('is refused if it goes round, or names nothing', () => {
    expect(() => orderOf(noting('a', { after: ['b'] }), noting('b', { after: ['a'] }))).toThrow(
      'a after b after a',
    )
    expect(() => orderOf(noting('a', { before: ['gravty'] }))).toThrow('Did you mean "gravity"?')
  })
})

test("a game's own mechanic can have a section, a trigger and private state, as built-ins do", () => {
  const Tolls = defineSection('tolls', { scope: 'level', field: () => field.list(field.int()) })
  const Paid = defineState({
    create: () => new Set(),
    save: (paid) => [...paid],
    load(paid, numbers) {
      paid.clear()
      for (const each of numbers) paid.add(each)
    },
  })
  const pay = (world) =>
    section(world, Tolls).includes(status(world).tick) &&
    stateOf(world, Paid).add(status(world).tick)
  const paid = defineTrigger('paid', field.int(), {
    occasion: (world, count) => Number(stateOf(world, Paid).size >= count),
  })
  const mechanics = [
    defineMechanic({
      sections: [Tolls],
      state: [Paid],
      triggers: [paid],
      systems: { react: [pay] },
    }),
  ]
  const data = {
    mechanics,
    levels: [{ tolls: [2, 40] }],
    rules: [{ on: { paid: 2 }, do: [{ end: 'won' }] }],
  }
  const [world, copy] = [start(data), start(data)]
  run(world, 0.1)
  restore(copy, snapshot(world))
  run(copy, 1)
  expect(status(copy)).toMatchObject({ outcome: 'won', tick: 40 })
  expect(() => load({ mechanics, levels: [{ tolls: [0.5] }] })).toThrow(
    'levels[0].tolls[0]: expected a whole',
  )
  expect(() => stateOf(start({}), Paid)).toThrow("List it under a mechanic's state")
})

describe('how a thing looks', () => {
  const Hat = defineComponent('hat', { size: field.float() }, { cosmetic: true })
  const Wink = defineEffect('wink', { times: field.int() }, { cosmetic: true, run: () => {} })
  const scoring = { on: { time: 1 }, do: [{ score: 1 }] }
  const plain = {
    statuses: { lit: { affects: 'ship' } },
    actions: [defineAction('fire')],
    prefabs: { ship: { velocity: { x: 9 }, trail: { color: '#ff0000' } } },
    levels: [{ place: [{ prefab: 'ship' }] }],
    rules: [scoring],
  }
  const tape = createTape(load(plain))
  for (let tick = 0; tick < 130; tick++) tape.record()

  test.each([
    ['a colour', { prefabs: { ship: { velocity: { x: 9 }, trail: { color: '#00ff00' } } } }],
    ['an emitter for a trail', { prefabs: { ship: { velocity: { x: 9 }, emitter: {} } } }],
    [
      'a component',
      { components: [Hat], levels: [{ place: [{ prefab: 'ship', hat: { size: 2 } }] }] },
    ],
    ['a burst in a rule', { rules: [{ ...scoring, do: [{ burst: {} }, { score: 1 }] }] }],
    [
      'a rule of its own',
      { effects: [Wink], rules: [{ on: { time: 0.5 }, do: [{ wink: {} }] }, scoring] },
    ],
    ['a factor', { statuses: { lit: { affects: 'ship', multiply: { trail: { size: 2 } } } } }],
    ['a key', { actions: [defineAction('fire', { keys: ['KeyF'], label: 'Zap' })] }],
  ])('is no part of the hash or the fingerprint: %s', (_, change) => {
    expect(verifyReplay(load({ ...plain, ...change }), tape.toReplay())).toMatchObject({
      ok: true,
      sameRules: true,
    })
  })

  test.each([
    { prefabs: { ship: { velocity: { x: 10 } } } },
    { prefabs: { ship: { ...plain.prefabs.ship, tags: ['boat'] } } },
    { statuses: { lit: { affects: 'ship', multiply: { pace: 2 } } } },
    { rules: [{ ...scoring, unless: 'lit' }] },
    { rules: [{ ...scoring, on: { time: 2 } }] },
    { levels: [{ ...plain.levels[0], spawners: [{ prefab: 'ship', every: 99 }] }] },
    { levels: [{ ...plain.levels[0], gravity: { y: 1 } }] },
    { lives: 2 },
    { layers: ['wall'] },
  ])('but the fingerprint sees %j', (change) => {
    expect(verifyReplay(load({ ...plain, ...change }), tape.toReplay()).sameRules).toBe(false)
  })
})

describe('levels by name', () => {
  const data = {
    levels: [
      { name: 'hall', rules: [{ on: { time: 1 }, do: [{ level: 'vault' }] }] },
      { name: 'cave' },
      { name: 'vault' },
    ],
  }

  test('in a rule, in code and in a setup', () => {
    const world = start(data)
    run(world, 1)
    expect(status(world).level).toBe(2)
    goToLevel(world, 'cave')
    step(world)
    expect(status(world).level).toBe(1)
    expect(createTape(load(data), { level: 'vault' }).toReplay().level).toBe(2)
  })

  test('one that is misspelt, or that two levels share, is refused', () => {
    expect(() => start(data, { level: 'valt' })).toThrow('Did you mean "vault"?')
    expect(() => load({ levels: [...data.levels, { name: 'vault' }] })).toThrow(
      'levels[0].rules[0].do[0].level',
    )
  })
})

test("errors name an entity's prefab", () => {
  const world = start({ prefabs: { ship: { control: { speed: 1 } } } })
  const ship = spawn(world, 'ship')
  expect(() => get(world, ship, Body)).toThrow('("ship") has no body')
  expect(() => set(world, ship, Velocity, { x: NaN })).toThrow('("ship") has a fault')
  expect(() => set(world, ship, Heading, null)).toThrow('("ship") needs its heading')
  despawn(world, ship)
  expect(() => get(world, ship, Velocity)).toThrow('("ship") is not alive')
})

test('leaveLevel runs between levels, and not before the first', () => {
  const mechanics = [defineMechanic({ leaveLevel: (world) => addScore(world, 500) })]
  const world = start({ mechanics, levels: [{}, {}] })
  expect(status(world).score).toBe(0)
  goToLevel(world, 1)
  step(world)
  expect(status(world).score).toBe(500)
})
