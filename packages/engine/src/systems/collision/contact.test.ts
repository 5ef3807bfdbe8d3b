import {
  applyStatus,
  Body,
  between,
  Collider,
  Crushed,
  columns,
  createRandom,
  despawn,
  events,
  Gravity,
  isGrounded,
  Position,
  resource,
  set,
  slotOf,
  step,
  Touched,
  Velocity,
} from '@orrery/engine'
import { only, run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  arena,
  at,
  box,
  circle,
  mover,
  real,
  segment,
  solid,
  speedOf,
  velocityOf,
} from '../../testing/scenes.fixture.ts'

const near = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) })
const falling = (y = 900, more = {}) => arena(2000, 2000, { gravity: { y }, ...more })
const resting = (world, collider, x, y, body = {}, more = {}) =>
  mover(world, collider, [x, y], [0, 0], body, more)
const isAsleep = (world, body) => columns(world, Body).calm[slotOf(world, body)] === 32
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i))
const anyMass = fc.constantFrom(0.001, 1, 1, 1, 1000)
const anyForm = fc.constantFrom(box(20, 20), circle(10))

/** Expects each to lie beyond the one before along an axis, by about their size or more. */
function expectInOrder(world, things, axis, sign, apart) {
  const places = things.map((each) => sign * at(world, each)[axis])
  const closest = Math.min(...places.slice(1).map((place, i) => place - places[i]))
  expect(closest).toBeGreaterThan(apart)
}

describe('moving solids', () => {
  test('a wall pushes a whole row ahead of it, at any speed, whatever their masses and bounce', () => {
    fc.assert(
      fc.property(
        fc.oneof(real(5, 600), real(600, 100_000)),
        fc.array(anyMass, { minLength: 1, maxLength: 40, size: 'max' }),
        anyForm,
        fc.constantFrom(0, 0.5, 1),
        fc.constantFrom(0, 1, 15),
        (speed, masses, form, bounce, gap) => {
          const world = arena(800, 600)
          const wall = solid(world, box(20, 400), 0, 0, { velocity: { x: speed } })
          const row = masses.map((mass, i) =>
            resting(world, form, (20 + gap) * (i + 1), 0, { mass, bounce, drag: 2 }),
          )
          for (let tick = 0; tick < 180; tick++) {
            step(world)
            expectInOrder(world, [wall, ...row], 'x', 1, form.shape === 'box' ? 19.5 : 13)
            expect(events(world, Crushed)).toEqual([])
          }
        },
      ),
    )
  })

  test('and a row of a thousand', () => {
    const world = arena(800, 600)
    const wall = solid(world, box(20, 400), 0, 0, { velocity: { x: 3000 } })
    const row = times(1000, (i) => resting(world, box(20, 20), 20 * (i + 1), 0, { drag: 2 }))
    run(world, 0.5)
    expectInOrder(world, [wall, ...row], 'x', 1, 19.9)
  })

  test('a lift, one-way or not, carries a whole stack', () => {
    fc.assert(
      fc.property(
        fc.oneof(real(5, 600), real(600, 20_000)),
        fc.array(anyMass, { minLength: 1, maxLength: 20, size: 'max' }),
        fc.boolean(),
        (speed, masses, oneWay) => {
          const world = falling()
          const lift = solid(world, box(200, 20, { oneWay }), 0, 0, { velocity: { y: -speed } })
          const stack = masses.map((mass, i) =>
            resting(world, box(20, 20), 0, -20 * (i + 1), { mass }),
          )
          for (let tick = 0; tick < 90; tick++) {
            step(world)
            expectInOrder(world, [lift, ...stack], 'y', -1, 19.8)
          }
          expect(at(world, stack.at(-1)).y - at(world, lift).y).toBeGreaterThan(
            -20 * masses.length - 1,
          )
        },
      ),
    )
  })

  test('a crushed ball is held against the wall, however springy it is', () => {
    const world = arena(800, 600)
    solid(world, segment(200, -1e4, 200, 1e4))
    solid(world, box(120, 400), 90, 0, { velocity: { x: 70 } })
    const ball = resting(world, circle(22), 175, 0, { bounce: 1 })
    run(world, 0.2)
    for (let i = 0; i < 20; i++) {
      step(world)
      expect(at(world, ball).x).toBeCloseTo(178, 2)
      expect(events(world, Touched)).toEqual([])
    }
  })

  test('a crushed body is reported once, and stays on its side of the wall', () => {
    fc.assert(
      fc.property(
        real(30, 20_000),
        fc.integer({ min: 1, max: 6 }),
        anyForm,
        fc.boolean(),
        (speed, count, form, thin) => {
          const world = arena(800, 600)
          solid(world, thin ? segment(200, -1e4, 200, 1e4) : box(2, 2e4), thin ? 0 : 201)
          const press = solid(world, box(40, 400), 0, 0, { velocity: { x: speed } })
          const row = times(count, (i) => resting(world, form, 40 + 21 * i, 0))
          const crushed = []
          while (at(world, press).x < 300) {
            step(world)
            crushed.push(...events(world, Crushed))
            for (const body of row) expect(at(world, body).x).toBeLessThan(190.01)
          }
          expect(crushed[0]).toMatchObject({ entity: row[0], by: press })
          if (count === 1) expect(crushed).toHaveLength(1)
        },
      ),
      { numRuns: 60 },
    )
  })
})

describe('bodies in contact', () => {
  test('a heavy body never changes places with light ones, at the border or at a wall', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(1e2, 1e4, 1e9),
        anyForm,
        fc.constantFrom('wall', 'stop', 'bounce'),
        fc.oneof(real(0.1, 5), real(5, 5000)),
        fc.constantFrom(0, 1),
        fc.integer({ min: 1, max: 4 }),
        (mass, form, end, speed, bounce, count) => {
          const world = arena(200, 200)
          if (end === 'wall') solid(world, box(2, 400), 201, 100)
          const more = end === 'wall' ? {} : { edges: end }
          const lights = times(count, (i) =>
            resting(world, form, 210 - 20 * (count - i), 100, { bounce }, more),
          )
          const heavy = resting(world, form, 189.9 - 20 * count, 100, { mass }, more)
          for (let tick = 0; tick < 300; tick++) {
            set(world, heavy, Velocity, { x: speed })
            step(world)
            expectInOrder(world, [heavy, ...lights], 'x', 1, form.shape === 'box' ? 19.5 : 12)
            expect(at(world, lights.at(-1)).x).toBeLessThan(190.01)
          }
        },
      ),
      { numRuns: 60 },
    )
  })

  test.each([0, 1, 2, 3, 12])(
    'pressing %i crates against a wall takes nothing from a jump',
    (count) => {
      const world = falling(1800)
      solid(world, box(2000, 32), 0, 16)
      solid(world, box(32, 2000), 16, 0)
      times(count, (i) => resting(world, box(32, 32), -16 - 32 * i, -16))
      const hero = resting(world, box(26, 38), -14 - 32 * count, -19)
      let top = 0
      for (let tick = 0; tick < 90; tick++) {
        set(world, hero, Velocity, tick === 60 ? { x: 280, y: -680 } : { x: 280 })
        step(world)
        top = Math.min(top, at(world, hero).y)
      }
      expect(-19 - top).toBeCloseTo(122.83, 1)
    },
  )

  test('5,000 bodies on one point part, and none is flung', () => {
    const world = arena(800, 600)
    const bodies = times(5000, () => resting(world, circle(4), 400, 300))
    run(world, 0.5)
    const cells = new Set(
      bodies.map((body) =>
        Object.values(at(world, body))
          .map((v) => Math.floor(v / 5))
          .join(),
      ),
    )
    expect(cells.size).toBe(5000)
    expect(Math.max(...bodies.map((body) => speedOf(world, body)))).toBe(0)
  })

  test('a heap is spread through no wall', () => {
    const world = arena(800, 600)
    solid(world, segment(420, -900, 420, 900))
    const bodies = times(300, () => resting(world, circle(4), 400, 300))
    run(world, 1)
    expect(Math.max(...bodies.map((body) => at(world, body).x))).toBeLessThan(416.01)
  })
})

describe('bodies inside solids', () => {
  test('a body that grows on a floor of tiles comes out on top, without losing its stride', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 3 }),
        real(0, 16),
        real(1.01, 6),
        fc.constantFrom(0, 120),
        (rows, x, factor, speed) => {
          const world = falling(900, {
            statuses: { big: { multiply: { collider: { height: factor } } } },
          })
          times(40 * rows, (i) =>
            solid(world, box(16, 16), 16 * (i % 40) - 200, 8 + 16 * Math.floor(i / 40)),
          )
          const hero = mover(world, box(14, 32), [32 + x, -16], [speed, 0], {})
          run(world, 0.25)
          applyStatus(world, 'big', hero)
          run(world, 1.25)
          expect(at(world, hero)).toEqual(near(32 + x + 1.5 * speed, -16 * factor))
          expect(isGrounded(world, hero)).toBe(true)
        },
      ),
      { numRuns: 40 },
    )
  })

  test('a body that is spawned in a block of tiles comes out by the nearest side', () => {
    fc.assert(
      fc.property(real(1, 159), real(1, 159), anyForm, (x, y, form) => {
        const world = arena(800, 600)
        times(25, (i) => solid(world, box(32, 32), 16 + 32 * (i % 5), 16 + 32 * Math.floor(i / 5)))
        const body = resting(world, form, x, y)
        run(world, 1)
        const end = at(world, body)
        expect(Math.hypot(end.x - x, end.y - y)).toBeCloseTo(
          Math.min(x, y, 160 - x, 160 - y) + 10,
          3,
        )
        expect(Math.max(Math.abs(end.x - 80), Math.abs(end.y - 80))).toBeCloseTo(90, 3)
      }),
      { numRuns: 40 },
    )
  })

  test('one that outgrows a closed room stays in it', () => {
    const world = falling()
    for (const side of [-20, 20]) {
      solid(world, box(2, 42), side, 0)
      solid(world, segment(-20, side, 20, side))
    }
    const ball = resting(world, circle(10), 0, 10)
    set(world, ball, Collider, { radius: 60 })
    run(world, 1)
    expect(at(world, ball)).toEqual(near(0, 10))
  })
})

describe('friction', () => {
  test('a crate stops on a floor as the textbook says, and on ice it does not', () => {
    const world = falling(1000)
    solid(world, box(4000, 20), 0, 10)
    const crate = mover(world, box(20, 20), [0, -10], [300, 0], { friction: 0.5 })
    const puck = mover(world, box(20, 20), [-100, -10], [-300, 0], {})
    run(world, 2)
    expect(at(world, crate).x).toBeGreaterThan(300 ** 2 / (2 * 0.5 * 1000) - 3)
    expect(at(world, crate).x).toBeLessThan(300 ** 2 / (2 * 0.5 * 1000))
    expect(speedOf(world, crate)).toBe(0)
    expect(velocityOf(world, puck).x).toBe(-300)
  })

  test.each([1, 4, 10])('a stack of %i rides a platform', (count) => {
    const world = falling(1000)
    const platform = solid(world, box(200, 20), 0, 10, { velocity: { x: 60 } })
    const stack = times(count, (i) =>
      resting(world, box(20, 20), 0, -10 - 20 * i, { friction: 0.8 }),
    )
    run(world, 5)
    for (const crate of stack) {
      expect(Math.abs(at(world, crate).x - at(world, platform).x)).toBeLessThan(8)
      expect(velocityOf(world, crate).x).toBeCloseTo(60, 1)
    }
  })

  test.each([
    [0.6, true],
    [0.5, false],
  ])('on a slope of 30 degrees, friction %f holds: %s', (friction, holds) => {
    const world = falling()
    solid(world, box(4000, 20, { angle: Math.PI / 6 }))
    const ball = resting(world, circle(10), 0, -20 / Math.cos(Math.PI / 6), { friction })
    run(world, 2)
    expect(Math.abs(at(world, ball).x) < 0.01).toBe(holds)
  })

  test('the border grips too', () => {
    const world = falling(1000)
    const crate = mover(
      world,
      box(20, 20),
      [100, 1990],
      [300, 0],
      { friction: 0.5 },
      { edges: 'stop' },
    )
    run(world, 1)
    expect(speedOf(world, crate)).toBe(0)
  })
})

test('a touch says how fast the two were closing', () => {
  const world = arena(800, 600)
  solid(world, box(20, 400), 100, 0, { velocity: { x: -50 } })
  mover(world, circle(5), [0, 0], [300, 40], {})
  expect(only(run(world, 0.5), Touched)).toMatchObject([{ speed: expect.closeTo(350, 6) }])
})

describe('rest', () => {
  test.each([5, 20, 300])('a ball with bounce 1 keeps a height of %i px for a minute', (height) => {
    const world = falling()
    solid(world, box(100, 20), 0, 15)
    const ball = resting(world, circle(5), 0, -height, { bounce: 1 })
    run(world, 58)
    let top = 0
    for (let tick = 0; tick < 120; tick++) {
      step(world)
      top = Math.min(top, at(world, ball).y)
    }
    expect(-top).toBeGreaterThan(0.95 * height)
    expect(-top).toBeLessThanOrEqual(height)
  })

  test.each([
    ['walls', 0],
    ['walls', 0.5],
    ['stop', 0],
    ['bounce', 0.3],
  ])('a pile held by %s, with bounce %f, packs closely and sleeps', (edges, bounce) => {
    const world = arena(320, 700, { gravity: { y: 500 } })
    if (edges === 'walls') {
      for (const x of [-20, 340]) solid(world, box(40, 2000), x, 0)
      solid(world, box(400, 40), 160, 720)
    }
    const random = createRandom(1)
    const balls = times(300, (i) =>
      resting(
        world,
        circle(8),
        20 + 20 * (i % 15) + between(random, -1.5, 1.5),
        680 - 20 * Math.floor(i / 15),
        { bounce },
        edges === 'walls' ? {} : { edges },
      ),
    )
    run(world, 15)
    expect(balls.filter((ball) => !isAsleep(world, ball)).length).toBe(0)
    expect(Math.max(...balls.map((ball) => speedOf(world, ball)))).toBe(0)
    // Closest packing would put the mean height at 104 px.
    const meanHeight = balls.reduce((sum, ball) => sum + 700 - at(world, ball).y, 0) / 300
    expect(meanHeight).toBeGreaterThan(100)
    expect(meanHeight).toBeLessThan(120)
  })

  describe('a sleeping stack wakes for', () => {
    const DISTURBANCES = {
      'a lost floor': ({ world, floor }) => despawn(world, floor),
      'a floor that is moved': ({ world, floor }) => set(world, floor, Position, { y: 50 }),
      'a floor that sets off': ({ world, floor }) => set(world, floor, Velocity, { y: 20 }),
      'a floor that shrinks': ({ world, floor }) => set(world, floor, Collider, { height: 2 }),
      'a floor that stops blocking': ({ world, floor }) =>
        set(world, floor, Collider, { sensor: true }),
      'a floor thinned through its columns': ({ world, floor }) => {
        columns(world, Collider).height[slotOf(world, floor)] = 2
      },
      'a floor moved through its columns': ({ world, floor }) => {
        columns(world, Position).y[slotOf(world, floor)] = 50
      },
      'a solid that appears in it': ({ world }) => solid(world, box(100, 10), 0, 0),
      'a lost crate': ({ world, stack }) => despawn(world, stack[0]),
      'a crate that is moved away': ({ world, stack }) => set(world, stack[0], Position, { x: 60 }),
      'a crate that a status shrinks': ({ world, stack }) => applyStatus(world, 'small', stack[0]),
      'a velocity written to the columns': ({ world, stack }) => {
        columns(world, Velocity).x[slotOf(world, stack[0])] = 100
      },
      'a change of gravity': ({ world }) => {
        resource(world, Gravity).y = -900
      },
      'a new well': ({ world }) => solid(world, circle(1), 100, -50, { well: { strength: 1e6 } }),
      'a shot': ({ world }) => mover(world, circle(3), [-100, -10], [3000, 0], {}),
    }

    test.each(Object.keys(DISTURBANCES))('%s', (name) => {
      const world = falling(900, {
        statuses: { small: { multiply: { collider: { height: 0.5 } } } },
      })
      const floor = solid(world, box(400, 20), 0, 10)
      const stack = times(3, (i) => resting(world, box(20, 20), 0, -10 - 20 * i))
      run(world, 1)
      expect(stack.map((crate) => isAsleep(world, crate))).toEqual([true, true, true])
      expect(isGrounded(world, stack[2])).toBe(true)
      DISTURBANCES[name]({ world, floor, stack })
      run(world, 0.4)
      const top = at(world, stack[2])
      expect(Math.hypot(top.x, top.y + 50)).toBeGreaterThan(3)
    })
  })
})
