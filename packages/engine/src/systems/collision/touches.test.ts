import {
  applyStatus,
  Collider,
  createWorld,
  defineGame,
  despawn,
  EdgeBounced,
  events,
  Parted,
  Position,
  queryArea,
  queryPoint,
  raycast,
  set,
  spawn,
  status,
  step,
  Touched,
  touches,
} from '@orrery/engine'
import { only, run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  anyAngle,
  arena,
  at,
  box,
  circle,
  mover,
  polar,
  real,
  segment,
  solid,
} from '../../testing/scenes.fixture.ts'

const sensor = { sensor: true }
const close = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 4)]))

describe('sensors', () => {
  test('a fast ball that crosses a small sensor in one tick touches it once, unless a wall stops it', () => {
    fc.assert(
      fc.property(
        real(6000, 60_000),
        anyAngle,
        fc.boolean(),
        fc.constantFrom(circle(1, sensor), box(2, 2, sensor), segment(-2, 1, 2, -1, sensor)),
        (speed, angle, walled, shape) => {
          const world = createWorld()
          const target = solid(world, shape, ...polar(60, angle))
          if (walled) solid(world, box(2, 40, { angle }), ...polar(30, angle))
          mover(world, circle(4), [0, 0], polar(speed, angle))
          const hits = only(run(world, 0.2), Touched).filter((touch) => touch.a === target)
          expect(hits).toHaveLength(walled ? 0 : 1)
        },
      ),
    )
  })

  const coins = (effects) =>
    defineGame({
      id: 'coins',
      arena: { width: 900, height: 900 },
      prefabs: {
        player: { collider: circle(10), body: {} },
        coin: { collider: circle(5, sensor) },
      },
      rules: [{ on: { touch: ['player', 'coin'] }, do: effects }],
    })

  test('resting on a coin scores once', () => {
    const world = createWorld(coins([{ score: 1 }]))
    const player = spawn(world, 'player')
    spawn(world, 'coin')
    run(world, 5 / 60)
    expect(status(world).score).toBe(1)
    expect(touches(world, player)).toMatchObject([{ seconds: 5 / 60 }])
  })

  test('two players who reach a coin in one tick score once', () => {
    const world = createWorld(coins([{ despawn: 'coin' }, { score: 1 }]))
    for (const side of [-1, 1])
      spawn(world, 'player', { position: { x: side * 16 }, velocity: { x: -side * 120 } })
    spawn(world, 'coin')
    step(world)
    expect(events(world, Touched)).toHaveLength(2)
    expect(status(world).score).toBe(1)
  })
})

describe('the life of a touch', () => {
  test('it begins with a point and a normal, and ends half a pixel apart', () => {
    const world = createWorld()
    const a = mover(world, circle(5), [0, 3], [6, 0])
    const b = solid(world, box(10, 40), 10.25)
    expect(only(run(world, 3 / 60), Touched)).toMatchObject([
      { a, b, ...close({ x: 5.25, y: 3, normalX: 1, normalY: 0 }) },
    ])
    expect(only(run(world, 4 / 60), Parted)).toEqual([])
    expect(only(run(world, 1 / 60), Parted)).toMatchObject([{ a, b }])
  })

  test('two boxes touch at the middle of what they share, and a turned box at its corner', () => {
    const world = createWorld()
    mover(world, box(20, 20), [0, 0], [600, 0], {})
    solid(world, box(20, 20), 40, 12)
    mover(world, box(20, 20), [0, 500], [600, 0], {})
    solid(world, box(10 * Math.SQRT2, 10 * Math.SQRT2, { angle: Math.PI / 4 }), 50, 504)
    expect(only(run(world, 1), Touched)).toMatchObject([
      close({ x: 30, y: 6 }),
      close({ x: 40, y: 504 }),
    ])
  })

  test('it ends when one is removed, and a new entity in that slot starts a new one', () => {
    const world = createWorld()
    const a = solid(world, circle(5, sensor))
    const b = solid(world, circle(5))
    step(world)
    despawn(world, b)
    step(world)
    expect(events(world)).toMatchObject([{ type: 'touchEnd', a, b }])
    const next = solid(world, circle(5))
    step(world)
    expect(next % 2 ** 20).toBe(b % 2 ** 20)
    expect(events(world)).toMatchObject([{ type: 'touch', a, b: next }])
  })

  test('none begins between two solids that have no body and stand still', () => {
    const world = createWorld()
    solid(world, box(30, 30))
    solid(world, box(30, 30), 10)
    expect(run(world, 1)).toEqual([])
  })

  test('a collider that a status has grown touches at its grown size', () => {
    const world = arena(900, 900, { statuses: { huge: { multiply: { collider: { radius: 5 } } } } })
    const orb = solid(world, circle(10, sensor))
    solid(world, circle(5), 50)
    expect(only(run(world, 0.1), Touched)).toHaveLength(0)
    applyStatus(world, 'huge', orb)
    expect(only(run(world, 0.1), Touched)).toHaveLength(1)
  })
})

describe('layers', () => {
  test.each([
    [{}, true, 1],
    [{ blocks: [] }, false, 1],
    [{ touches: ['default'] }, true, 0],
    [{ blocks: ['default'], touches: [] }, false, 0],
  ])('a ball with %j: blocked %s, touches %i', (masks, blocked, count) => {
    const world = arena(900, 900, { layers: ['wall'] })
    solid(world, box(10, 100, { layer: 'wall' }), 50)
    const ball = mover(world, circle(5, masks), [0, 0], [100, 0], {})
    expect(only(run(world, 1), Touched)).toHaveLength(count)
    expect(at(world, ball).x).toBeCloseTo(blocked ? 40 : 100, 4)
  })

  test('masks may change in play', () => {
    const world = createWorld()
    solid(world, box(10, 100), 50)
    const ball = mover(world, circle(5), [0, 0], [0, 0], {}, { acceleration: { x: 500 } })
    run(world, 1)
    set(world, ball, Collider, { blocks: [], touches: [] })
    expect(run(world, 1)).toMatchObject([{ type: 'touchEnd' }])
    expect(at(world, ball).x).toBeGreaterThan(200)
  })
})

describe('borders', () => {
  test.each([
    [5, 300, 795, 300],
    [400, 5, 400, 595],
    [5, 5, 795, 595],
    [5, 595, 795, 5],
  ])('wrapping circles at (%i, %i) and (%i, %i) touch across the border', (x1, y1, x2, y2) => {
    const world = arena(800, 600)
    solid(world, circle(10, sensor), x1, y1, { edges: 'wrap' })
    solid(world, circle(10, sensor), x2, y2, { edges: 'wrap' })
    expect(run(world, 1)).toMatchObject([{ type: 'touch' }])
  })

  test('wrapping balls bounce across the border', () => {
    const world = arena(800, 600)
    const a = mover(world, circle(10), [700, 300], [9000, 0], { bounce: 1 }, { edges: 'wrap' })
    const b = mover(world, circle(10), [30, 300], [0, 0], { bounce: 1 }, { edges: 'wrap' })
    step(world)
    expect([at(world, a).x, at(world, b).x]).toEqual([expect.closeTo(10, 4), expect.closeTo(70, 4)])
  })

  test('a wrap or a teleport touches nothing on the line between', () => {
    const world = arena(800, 600)
    solid(world, box(10, 600), 400, 300)
    const ball = mover(world, circle(4), [790, 300], [600, 0], {}, { edges: 'wrap' })
    const wrapped = run(world, 0.2)
    expect(at(world, ball).x).toBeCloseTo(110)
    set(world, ball, Position, { x: 600 })
    expect([...wrapped, ...run(world, 0.1)]).toEqual([])
  })

  test('the way back from the border is swept', () => {
    const world = arena(800, 600)
    const ball = mover(
      world,
      circle(5),
      [700, 300],
      [18_000, 0],
      { bounce: 0 },
      { edges: 'bounce' },
    )
    solid(world, box(10, 100), 650, 300)
    step(world)
    expect(events(world)).toMatchObject([
      { type: EdgeBounced.name, entity: ball, side: 'right', ...close({ x: 795 }) },
      { type: 'touch' },
    ])
    expect(at(world, ball).x).toBeCloseTo(660, 4)
  })
})

describe('queries', () => {
  const scene = () => {
    const world = arena(900, 900, { layers: ['wall'] })
    const ball = solid(world, circle(10, sensor), 100, 0)
    const plank = solid(world, box(100, 10, { angle: Math.PI / 2, layer: 'wall' }), 200, 0)
    const line = solid(world, segment(0, -50, 0, 50), 300, 0)
    return { world, ball, plank, line }
  }

  test('a point finds what holds it', () => {
    const { world, ball, plank } = scene()
    expect(queryPoint(world, { x: 106, y: 6 })).toEqual([ball])
    expect(queryPoint(world, { x: 108, y: 8 })).toEqual([])
    expect(queryPoint(world, { x: 204, y: 49 })).toEqual([plank])
    expect(queryPoint(world, { x: 230, y: 0 })).toEqual([])
  })

  test('a ray finds the first thing in its way', () => {
    const { world, ball, plank, line } = scene()
    const cast = (options) => raycast(world, { x: 0, y: 0 }, { x: 400, y: 0 }, options)
    expect(cast()).toEqual({
      entity: ball,
      ...close({ share: 0.225, x: 90, y: 0, normalX: -1, normalY: 0 }),
    })
    expect(cast({ sensors: false })).toMatchObject({ entity: plank, ...close({ x: 195 }) })
    expect(cast({ layers: ['default'], except: ball })).toMatchObject({
      entity: line,
      ...close({ x: 300 }),
    })
    expect(cast({ layers: ['wall'], radius: 15 })).toMatchObject(close({ share: 0.45, x: 195 }))
    expect(raycast(world, { x: 0, y: 60 }, { x: 400, y: 60 })).toBeUndefined()
  })

  test('an area finds what overlaps it, where things are now', () => {
    const { world, ball, plank, line } = scene()
    expect(queryArea(world, { x: 150, y: 0 }, circle(46))).toEqual([ball, plank])
    set(world, ball, Position, { x: 250 })
    expect(queryArea(world, { x: 280, y: 0 }, box(50, 4))).toEqual([ball, line])
  })

  test('a bad query is refused by name', () => {
    const { world } = scene()
    expect(() => queryPoint(world, { x: Number.NaN, y: 0 })).toThrow('finite points, got NaN')
    expect(() => queryArea(world, { x: 0, y: 0 }, { shape: 'circle' })).toThrow(
      'a circle needs a radius',
    )
    expect(() => queryPoint(world, { x: 0, y: 0 }, { layers: ['wal'] })).toThrow(
      'Did you mean "wall"',
    )
  })
})
