import {
  applyStatus,
  Collider,
  createWorld,
  defineAction,
  distance,
  findAll,
  get,
  isAlive,
  loadGame,
  Position,
  raycast,
  resource,
  set,
  spawn,
  step,
  the,
} from '@orrery/engine'
import {
  Cursor,
  chasing,
  cruising,
  cursorControl,
  Died,
  damage,
  Fired,
  Hangar,
  healthKeeping,
  healthOf,
  hunting,
  Launched,
  lineDrawing,
  Pen,
  repair,
  shooting,
  splitting,
  tethering,
} from '@orrery/engine/mechanics'
import { hold, only, run } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import {
  arena,
  at,
  circle,
  mover,
  solid,
  speedOf,
  velocityOf,
} from '../../testing/scenes.fixture.ts'

const start = (more = {}) =>
  arena(800, 600, {
    mechanics: [
      cursorControl,
      tethering,
      lineDrawing,
      cruising,
      healthKeeping,
      splitting,
      chasing,
      shooting,
      hunting,
    ],
    actions: [defineAction('pen')],
    cursor: { action: 'pen', speed: 600 },
    pen: { prefab: 'line', threshold: 20, max: 5 },
    statuses: {
      shielded: { multiply: { health: { vulnerability: 0 } } },
      frozen: { affects: 'wasp', multiply: { pace: 0 } },
    },
    prefabs: {
      line: {},
      hero: { collider: circle(10, { sensor: true }), health: { max: 100, safeTime: 1 } },
      sting: {},
      wasp: {
        chase: { target: 'hero', speed: 100 },
        weapon: { shot: 'sting', target: 'hero', every: 1, range: 250, speed: 200 },
      },
    },
    ...more,
  })

describe('the cursor', () => {
  test('follows a pointer that moves, and the keys while it lies still', () => {
    const world = start()
    const pointer = { x: 100, y: 900 }
    step(world, { pointer })
    run(world, 0.5, { pointer, held: ['right', 'pen'] })
    expect(resource(world, Cursor)).toMatchObject({ x: 400, y: 600, down: true })
  })

  test('pulls a tethered body to it, once it has been moved', () => {
    const world = start()
    const ball = spawn(world, { position: { x: 400, y: 300 }, tether: {} })
    run(world, 1)
    expect(speedOf(world, ball)).toBe(0)
    run(world, 4, { pointer: { x: 100, y: 200 } })
    expect(distance(at(world, ball), { x: 100, y: 200 })).toBeLessThan(0.1)
  })

  test('draws a joined chain of limited length, which a ball bounces off at a joint', () => {
    const world = start()
    step(world, { pointer: { x: 0, y: 300 } })
    hold(world, ['right', 'pen'], 21 / 60)
    expect(
      findAll(world, 'line')
        .map((line) => at(world, line).x)
        .sort((a, b) => a - b),
    ).toEqual([110, 130, 150, 170, 190])
    const ball = mover(world, circle(2), [150, 100], [0, 9000])
    run(world, 0.05)
    expect(velocityOf(world, ball)).toEqual({ x: 0, y: -9000 })
  })
})

test.each([
  ['a segment with ends of its own', { collider: { shape: 'segment', x1: 5, y1: 6, x2: 7 } }],
  ['a circle', { collider: circle(9) }],
  ['no collider', {}],
  ['no prefab', undefined],
])('a pen draws a solid segment from %s', (_, line) => {
  const world = createWorld(
    loadGame({
      id: 'pen',
      arena: { width: 400, height: 400 },
      mechanics: [lineDrawing],
      ...(line && { prefabs: { line }, pen: { prefab: 'line' } }),
    }),
  )
  for (const x of [100, 200]) step(world, { pointer: { x, y: 300, down: true } })
  const [segment] = resource(world, Pen).segments
  const ends = { x1: 0, y1: 0, x2: 100, y2: 0 }
  expect(get(world, segment, Collider)).toMatchObject({ shape: 'segment', ...ends })
  expect(raycast(world, { x: 190, y: 0 }, { x: 190, y: 400 })?.share).toBeCloseTo(0.75)
})

test('a cruiser eases back to its speed, and a wanderer curves', () => {
  const world = start()
  const [fast, resting, wanderer] = [
    { velocity: { x: 900 } },
    {},
    { velocity: { x: 100 }, cruise: { speed: 100, wander: 2 } },
  ].map((own) => spawn(world, { cruise: 100, ...own }))
  run(world, 5)
  for (const each of [fast, resting, wanderer]) expect(speedOf(world, each)).toBeCloseTo(100, 0)
  expect([at(world, fast).y, Math.abs(at(world, wanderer).y) > 10]).toEqual([0, true])
})

describe('health', () => {
  test('a hit is followed by a safe time, repair stops at the most, and a shield stops all', () => {
    const world = start()
    const hero = spawn(world, 'hero')
    const hit = (wait) => run(world, wait) && [damage(world, hero, 10), healthOf(world, hero)][1]
    expect([0, 59 / 60, 1 / 60].map(hit)).toEqual([90, 90, 80])
    repair(world, hero, 500)
    applyStatus(world, 'shielded', hero)
    expect(hit(2)).toBe(100)
  })

  test('the worst of the hazards that it touches drains it, and it dies once', () => {
    const world = start()
    const hero = spawn(world, 'hero')
    for (const hazard of [10, 25, 5]) solid(world, circle(50, { sensor: true }), 0, 0, { hazard })
    run(world, 2)
    expect(healthOf(world, hero)).toBeCloseTo(50)
    expect(only(run(world, 5), Died)).toHaveLength(1)
    repair(world, hero, 10)
    expect(healthOf(world, hero)).toBe(0)
  })

  test('what splits on death leaves its pieces flying apart', () => {
    const world = start({
      rules: [{ on: { time: 0 }, do: [{ damage: { to: 'hero', amount: 100 } }] }],
    })
    const rock = spawn(world, 'hero', {
      splits: { into: 'sting', count: 6, speed: 50, spread: 10 },
    })
    run(world, 61 / 60)
    expect(isAlive(world, rock)).toBe(false)
    expect(
      findAll(world, 'sting').map((piece) =>
        Math.round(distance(at(world, piece), { x: 0, y: 0 })),
      ),
    ).toEqual(Array(6).fill(60))
  })
})

test('a weapon fires at a target in range, and not while frozen', () => {
  const world = start()
  spawn(world, 'hero', { position: { x: 500 } })
  spawn(world, 'wasp')
  expect([2.4, 1.2].map((seconds) => only(run(world, seconds), Fired).length)).toEqual([0, 2])
  expect(velocityOf(world, the(world, 'sting'))).toEqual({ x: 200, y: 0 })
  applyStatus(world, 'frozen')
  expect(only(run(world, 3), Fired)).toEqual([])
})

test('a hangar launches its few when a target nears, and they come home after the hunt', () => {
  const world = start()
  const hero = spawn(world, 'hero', { position: { x: 700 } })
  const nest = spawn(world, {
    hangar: { hunter: 'wasp', target: 'hero', range: 300, stock: 2, every: 0.5, hunt: 2 },
  })
  expect(only(run(world, 1), Launched)).toHaveLength(0)
  set(world, hero, Position, { x: 290 })
  expect(only(run(world, 2), Launched)).toHaveLength(2)
  set(world, hero, Position, { x: 700 })
  run(world, 3)
  expect([findAll(world, 'wasp'), get(world, nest, Hangar).stock]).toEqual([[], 2])
})
