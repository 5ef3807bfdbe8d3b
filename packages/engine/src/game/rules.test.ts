import {
  addScore,
  applyStatus,
  burst,
  createWorld,
  defineAction,
  defineEffect,
  defineEvent,
  defineGame,
  defineResource,
  emit,
  events,
  field,
  findAll,
  get,
  goToLevel,
  hasStatus,
  isAlive,
  levelTime,
  Position,
  particles,
  resource,
  spawn,
  status,
  step,
  the,
  Velocity,
} from '@orrery/engine'
import { press, run, runUntil } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'

const sensor = { shape: 'circle', radius: 5, sensor: true }
const start = (more, setup) =>
  createWorld(
    defineGame({
      id: 'rules',
      arena: { width: 500, height: 500 },
      statuses: { charged: { tags: ['strong'] }, night: {} },
      prefabs: {
        orb: { collider: sensor },
        rock: { tags: ['enemy'], collider: sensor },
        pebble: { extends: 'rock' },
      },
      ...more,
    }),
    setup,
  )
const scoreOf = (world) => status(world).score

describe('triggers', () => {
  test('time fires once, every repeats, and press answers each press', () => {
    const world = start({
      actions: [defineAction('fire')],
      rules: [
        { on: { time: 1 }, do: [{ score: 100 }] },
        { on: { every: 0.5 }, do: [{ score: 1 }] },
        { on: { press: 'fire' }, do: [{ score: 1000 }] },
      ],
    })
    run(world, 59 / 60)
    expect(scoreOf(world)).toBe(1)
    run(world, 121 / 60, { held: ['fire'] })
    expect(scoreOf(world)).toBe(1106)
    press(world, 'fire')
    press(world, 'fire')
    expect(scoreOf(world)).toBe(3106)
  })

  test('a touch matches a prefab, its descendants or a tag, either way round', () => {
    for (const name of ['pebble', 'rock', 'enemy']) {
      const world = start({ rules: [{ on: { touch: [name, 'orb'] }, do: [{ despawn: name }] }] })
      const [orb, near, far] = [
        spawn(world, 'orb'),
        spawn(world, 'pebble'),
        spawn(world, 'pebble', { position: { x: 99 } }),
      ]
      step(world)
      expect([orb, near, far].map((each) => isAlive(world, each))).toEqual([true, false, true])
    }
  })

  test('if and unless test statuses and tags', () => {
    const world = start({
      rules: [
        { on: { touch: ['orb', 'rock'] }, if: { orb: 'strong' }, do: [{ score: 1 }] },
        {
          on: { touch: ['orb', 'rock'] },
          unless: { orb: 'charged', rock: 'pebble' },
          do: [{ score: 10 }],
        },
        { on: { touch: ['orb', 'rock'] }, if: 'night', do: [{ score: 100 }] },
      ],
    })
    const orb = spawn(world, 'orb')
    const meet = (prefab) => {
      spawn(world, prefab)
      step(world)
      return scoreOf(world)
    }
    expect([meet('rock'), meet('pebble')]).toEqual([10, 10])
    applyStatus(world, 'charged', orb)
    applyStatus(world, 'night')
    expect(meet('rock')).toBe(111)
  })

  test('a shot is spent on the first thing in its way, whatever the order of the rules', () => {
    const world = start({
      prefabs: {
        shot: { collider: sensor, velocity: { x: 9000 } },
        wall: { collider: sensor },
        target: { collider: sensor },
      },
      levels: [
        { place: [{ prefab: 'target', x: 100 }, { prefab: 'wall', x: 50 }, { prefab: 'shot' }] },
      ],
      rules: [
        { on: { touch: ['shot', 'target'] }, do: [{ score: 1 }] },
        { on: { touch: ['shot', 'wall'] }, do: [{ despawn: 'shot' }] },
      ],
    })
    step(world)
    expect([scoreOf(world), findAll(world, 'shot')]).toEqual([0, []])
  })

  test('rules hear what other rules did in the same tick, and can place things where one was', () => {
    const world = start({
      rules: [
        {
          on: { event: 'despawn', of: 'orb' },
          do: [{ spawn: { prefab: 'rock', at: 'orb', count: 4, speed: 60 } }],
        },
        { on: { time: 0 }, do: [{ despawn: 'orb' }] },
      ],
    })
    spawn(world, 'orb', { position: { x: 7, y: 8 } })
    step(world)
    const rocks = findAll(world, 'rock')
    expect(rocks.map((rock) => get(world, rock, Position))).toEqual(Array(4).fill({ x: 7, y: 8 }))
    expect(get(world, rocks[0], Velocity).x).toBeCloseTo(-get(world, rocks[2], Velocity).x)
  })

  test('rules that never settle are stopped with a clear error', () => {
    const world = start({
      rules: [
        { on: { time: 0 }, do: [{ score: 1 }] },
        { on: { event: 'score' }, do: [{ score: 1 }, { score: 1 }] },
      ],
    })
    expect(() => step(world)).toThrow('without end, through the "score" event')
  })
})

test("a game's own effects, events and systems run, in their phases", () => {
  const Rang = defineEvent('rang')()
  const order = []
  const Ring = defineEffect(
    'ring',
    { times: field.int(1) },
    { shorthand: 'times', run: (world, { times }) => emit(world, Rang, { times }) },
  )
  const world = start({
    events: [Rang],
    effects: [Ring],
    systems: Object.fromEntries(
      ['cleanup', 'input', 'move'].map((phase) => [phase, [() => order.push(phase)]]),
    ),
    rules: [
      { on: { time: 0 }, do: [{ ring: 3 }] },
      { on: { event: 'rang' }, do: [{ score: 5 }] },
    ],
  })
  step(world)
  expect(events(world)).toMatchObject([
    { type: 'rang', times: 3 },
    { type: 'score', points: 5 },
  ])
  expect(order).toEqual(['input', 'move', 'cleanup'])
  step(world)
  expect(events(world)).toEqual([])
})

test.each([false, true])(
  'when the last life and the winning point come in one tick, the win stands',
  (winFirst) => {
    const rules = [
      { on: { time: 1 }, do: [{ lives: -1 }] },
      { on: { time: 1 }, do: [{ score: 1 }] },
      { on: { score: 1 }, do: [{ end: 'won' }] },
    ]
    const world = start({ rules: winFirst ? rules.toReversed() : rules })
    run(world, 5)
    step(world)
    expect(status(world)).toMatchObject({ tick: 60, lives: 0, outcome: 'won' })
  },
)

describe('levels', () => {
  const Round = defineResource('round', { steps: field.list(field.int()), speed: field.float(1) })
  const levelled = {
    resources: [Round],
    round: { steps: [1] },
    statuses: { night: {}, lucky: { keep: true } },
    prefabs: { orb: { keep: true }, rock: { lifetime: 1 } },
    levels: [
      { place: [{ prefab: 'orb', x: 1 }, { prefab: 'rock' }, { prefab: 'rock', lifetime: 9 }] },
      {
        round: { speed: 2 },
        place: [{ prefab: 'orb', x: 2 }, { prefab: 'rock' }],
        rules: [{ on: { time: 0.5 }, do: [{ score: 1 }] }],
      },
    ],
    rules: [{ on: { cleared: 'rock' }, do: [{ level: 'next' }] }],
  }

  test("a level changes at the tick's end; what belongs to the run carries over", () => {
    const world = start(levelled)
    const [orb, rock] = [the(world, 'orb'), the(world, 'rock')]
    resource(world, Round).steps.push(2)
    addScore(world, 5)
    applyStatus(world, 'night')
    applyStatus(world, 'lucky')
    goToLevel(world, 1)
    expect(status(world).level).toBe(0)
    step(world)
    expect(status(world)).toMatchObject({ level: 1, score: 5 })
    expect([findAll(world, 'orb'), get(world, orb, Position).x, isAlive(world, rock)]).toEqual([
      [orb],
      2,
      false,
    ])
    expect([hasStatus(world, 'night'), hasStatus(world, 'lucky'), levelTime(world)]).toEqual([
      false,
      true,
      0,
    ])
    expect(resource(world, Round)).toEqual({ steps: [1], speed: 2 })
  })

  test('clearing the last level wins, and any level can be played alone', () => {
    for (const [level, seconds] of [
      [0, 10],
      [1, 1],
    ]) {
      const world = start(levelled, { level })
      runUntil(world, () => status(world).outcome === 'won')
      expect(status(world)).toMatchObject({ tick: seconds * 60, score: 1 })
    }
  })
})

test('runUntil says why a condition never held', () => {
  expect(() => runUntil(start({}), () => false, { limit: 1 })).toThrow('After 1 s')
  const doomed = start({
    rules: [{ on: { time: 1 }, do: [{ end: { outcome: 'lost', reason: 'late' } }] }],
  })
  expect(() => runUntil(doomed, () => false)).toThrow('lost (late) at tick 60')
})

describe('across a tick and a level', () => {
  const game = (more) =>
    createWorld(defineGame({ id: 'late', arena: { width: 500, height: 500 }, ...more }))

  test("rules answer a level's start and what it places, but not the clearing of the last", () => {
    const world = game({
      prefabs: { rock: {} },
      levels: [{ place: [{ prefab: 'rock' }] }, { place: [{ prefab: 'rock' }] }],
      rules: [
        { on: { event: 'level' }, do: [{ score: 100 }] },
        { on: { event: 'spawn', of: 'rock' }, do: [{ score: 10 }] },
        { on: { event: 'despawn' }, do: [{ score: 1 }] },
      ],
    })
    expect(status(world).score).toBe(110)
    goToLevel(world, 1)
    run(world, 1)
    expect(status(world).score).toBe(220)
  })

  test('rules answer, once, an event from the last phase', () => {
    const Late = defineEvent('late')()
    const world = game({
      events: [Late],
      systems: { cleanup: [(each) => emit(each, Late, {})] },
      rules: [{ on: { event: 'late' }, do: [{ score: 1 }] }],
    })
    run(world, 1)
    expect(status(world).score).toBe(60)
  })

  test('each kept entity takes a placement of its own', () => {
    const place = (...xs) => ({ place: xs.map((x) => ({ prefab: 'twin', x })) })
    const world = game({
      prefabs: { twin: { keep: true } },
      levels: [place(10, 100), place(11, 101, 201)],
    })
    goToLevel(world, 1)
    step(world)
    expect(findAll(world, 'twin').map((each) => get(world, each, Position).x)).toEqual([
      11, 101, 201,
    ])
  })

  test('a wave is not cleared while its spawner has more to make', () => {
    const world = game({
      prefabs: { rock: { lifetime: 0.5 } },
      levels: [{ spawners: [{ prefab: 'rock', every: 1, total: 3 }] }],
      rules: [{ on: { cleared: 'rock' }, do: [{ end: 'won' }] }],
    })
    run(world, 10)
    expect(status(world)).toMatchObject({ outcome: 'won', tick: 210 })
  })

  test('a burst with no place comes from the middle, and one at NaN is refused', () => {
    const world = game({
      rules: [{ on: { press: 'up' }, do: [{ burst: { count: 1, speed: 0 } }] }],
    })
    press(world, 'up')
    expect([particles(world).count, particles(world).x[0]]).toEqual([1, 250])
    expect(() => burst(world, { x: NaN, y: 0 })).toThrow('finite place')
  })
})
