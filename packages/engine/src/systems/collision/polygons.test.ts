import {
  Collider,
  createWorld,
  defineGame,
  findAll,
  get,
  hash,
  isGrounded,
  queryArea,
  queryPoint,
  raycast,
  restore,
  set,
  snapshot,
  step,
  Touched,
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
  polygon,
  real,
  segment,
  solid,
  speedOf,
  velocityOf,
} from '../../testing/scenes.fixture.ts'

const near = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) })

/** A cup, open at the top, whose inside is 100 px wide with its floor at y = 0. */
const CUP = [
  [-60, -100],
  [-50, -100],
  [-50, 0],
  [50, 0],
  [50, -100],
  [60, -100],
  [60, 10],
  [-60, 10],
]

const eitherWinding = fc.constantFrom(CUP, [...CUP].reverse())

describe('polygons', () => {
  test('a body falls into a cup, and stands in its corner', () => {
    fc.assert(
      fc.property(
        eitherWinding,
        fc.constantFrom(circle(10), box(20, 20)),
        real(30, 20_000),
        (corners, form, speed) => {
          const world = arena(900, 900, { gravity: { y: 900 } })
          solid(world, polygon(corners))
          const body = mover(world, form, [0, -60], [speed, 0], {})
          run(world, 2)
          expect(at(world, body)).toEqual(near(40, -10))
          expect(isGrounded(world, body)).toBe(true)
        },
      ),
      { numRuns: 30 },
    )
  })

  test('no shot gets into a star, and each keeps its speed', () => {
    const star = Array.from({ length: 14 }, (_, i) => polar(i % 2 ? 30 : 100, (i * Math.PI) / 7))
    fc.assert(
      fc.property(
        fc.constantFrom(circle(0.2), circle(4), box(6, 6)),
        anyAngle,
        real(300, 100_000),
        (form, angle, speed) => {
          const world = createWorld()
          const wall = solid(world, polygon(star))
          const shot = mover(world, form, polar(-150, angle), polar(speed, angle))
          let touches = 0
          for (let tick = 0; tick < 40; tick++) {
            touches += only(run(world, 1 / 60), Touched).length
            expect(queryPoint(world, at(world, shot))).not.toContain(wall)
          }
          expect(touches).toBeGreaterThan(0)
          expect(speedOf(world, shot) / speed).toBeCloseTo(1, 9)
        },
      ),
    )
  })

  test('a box slides over the corners of a flat top without catching', () => {
    const world = arena(900, 900, { gravity: { y: 900 } })
    solid(
      world,
      polygon([
        [0, 0],
        [50, 0],
        [100, 0],
        [100, 40],
        [0, 40],
      ]),
    )
    solid(
      world,
      polygon([
        [100, 0],
        [400, 0],
        [100, 40],
      ]),
    )
    const crate = mover(world, box(20, 20), [20, -10], [120, 0], {})
    run(world, 2)
    expect(at(world, crate)).toEqual(near(260, -10))
  })

  test('a moving cup carries what is in it', () => {
    const world = createWorld()
    const cup = solid(world, polygon(CUP), 0, 0, { velocity: { x: 900, y: -900 } })
    const balls = [-30, 0, 30].map((x) => mover(world, circle(10), [x, -50], [0, 0], {}))
    run(world, 1)
    for (const ball of balls) {
      expect(Math.abs(at(world, ball).x - at(world, cup).x)).toBeLessThan(40.01)
      expect(at(world, ball).y - at(world, cup).y).toBeLessThan(-9.99)
    }
  })

  test('a sensor is touched by what is wholly inside it, and not by what is in its hollow', () => {
    const world = createWorld()
    const zone = solid(world, polygon(CUP, { sensor: true }))
    const inside = mover(world, circle(2), [0, 5], [0, 0])
    const patch = solid(
      world,
      polygon(
        [
          [0, 0],
          [2, 0],
          [0, 2],
        ],
        { sensor: true },
      ),
      54,
      -50,
    )
    mover(world, circle(10), [0, -50], [0, 0])
    expect(only(run(world, 1), Touched)).toMatchObject([
      { a: zone, b: inside },
      { a: zone, b: patch },
    ])
  })

  test('a body that is spawned inside one comes out by the nearest side', () => {
    const world = createWorld()
    solid(
      world,
      polygon([
        [0, 0],
        [200, 200],
        [0, 200],
      ]),
    )
    const ball = mover(world, circle(5), [90, 110], [0, 0], {})
    run(world, 1)
    expect(at(world, ball)).toEqual(near(100 + 5 / Math.SQRT2, 100 - 5 / Math.SQRT2))
  })

  test('queries find them, and may be one', () => {
    const world = createWorld()
    const cup = solid(world, polygon(CUP))
    expect(queryPoint(world, { x: 55, y: -50 })).toEqual([cup])
    expect(queryPoint(world, { x: 0, y: -50 })).toEqual([])
    expect(raycast(world, { x: 0, y: -200 }, { x: 0, y: 200 })).toMatchObject({
      ...near(0, 0),
      normalY: -1,
    })
    const wedge = polygon([
      [0, 0],
      [40, 0],
      [0, 10],
    ])
    expect(queryArea(world, { x: 0, y: -50 }, wedge)).toEqual([])
    expect(queryArea(world, { x: 15, y: -50 }, wedge)).toEqual([cup])
  })

  test('points can be read and changed, and travel in a snapshot to a game that never saw them', () => {
    const make = () => arena(900, 900, { gravity: { y: 900 } })
    const [world, other] = [make(), make()]
    const ground = solid(world, polygon(CUP))
    const { points } = polygon([
      [-900, -20],
      [900, 20],
      [0, 300],
    ])
    set(world, ground, Collider, { points })
    mover(world, circle(5), [0, -30], [0, 0], {})
    restore(other, snapshot(world))
    expect(get(other, ground, Collider).points).toEqual(points)
    for (const each of [world, other]) run(each, 1)
    expect(hash(other)).toBe(hash(world))
  })

  test.each([2, 1025])('%i points are refused', (count) => {
    const corners = Array.from({ length: count }, (_, i) => polar(50, i))
    expect(() => solid(createWorld(), polygon(corners))).toThrow(
      `a polygon needs 3 to 1024 points, got ${count}`,
    )
  })
})

describe('an offset', () => {
  const offset = { offsetX: 30, offsetY: -10 }

  test.each([
    circle(10, offset),
    box(20, 20, offset),
    segment(-10, -10, -10, 10, offset),
    polygon(
      [
        [-10, -10],
        [10, 0],
        [-10, 10],
      ],
      offset,
    ),
  ])('moves a $shape', (collider) => {
    const world = createWorld()
    solid(world, collider, 100, 0)
    const ball = mover(world, circle(5), [0, -10], [600, 0], {})
    run(world, 1)
    expect(at(world, ball)).toEqual(near(115, -10))
    expect(raycast(world, { x: 300, y: 5 }, { x: 121, y: 5 })).toBeUndefined()
  })

  test("moves a body's shape at walls and at the border", () => {
    const world = arena(200, 200)
    solid(world, box(900, 20), 0, 10)
    const ball = mover(world, circle(5, offset), [100, 100], [300, -300], {}, { edges: 'stop' })
    run(world, 1)
    expect(at(world, ball)).toEqual(near(165, 35))
    expect(velocityOf(world, ball)).toEqual({ x: 0, y: 0 })
  })
})

describe('a spawner', () => {
  const play = (walls, spawner) => {
    const world = createWorld(
      defineGame({
        id: 'test',
        arena: { width: 400, height: 400 },
        prefabs: { wall: {}, coin: { collider: box(10, 10, { sensor: true }) } },
        levels: [
          {
            place: walls.map((wall) => ({ prefab: 'wall', ...wall })),
            spawners: [{ prefab: 'coin', every: 0.05, ...spawner }],
          },
        ],
      }),
    )
    for (let tick = 0; tick < 120; tick++) step(world)
    return findAll(world, 'coin').map((coin) => at(world, coin))
  }

  test('puts nothing inside a solid, however little room there is', () => {
    const places = play([{ x: 185, y: 200, collider: box(370, 400) }], {})
    expect(places).toHaveLength(40)
    expect(Math.min(...places.map(({ x }) => x))).toBeGreaterThanOrEqual(375)
  })

  test('makes nothing if there is no room at all', () => {
    expect(play([{ x: 200, y: 200, collider: box(400, 400) }], { total: 1 })).toEqual([])
  })

  test('keeps to a place that rests on a floor', () => {
    expect(play([{ x: 200, y: 110, collider: box(400, 20) }], { x: 50, y: 95, total: 1 })).toEqual([
      { x: 50, y: 95 },
    ])
  })
})
