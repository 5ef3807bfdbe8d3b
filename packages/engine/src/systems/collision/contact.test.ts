import { Crushed, events, set, step, Touched, Velocity } from '@orrery/engine'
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

const _near = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) })
const falling = (y = 900, more = {}) => arena(2000, 2000, { gravity: { y }, ...more })
const resting = (world, collider, x, y, body = {}, more = {}) =>
  mover(world, collider, [x, y], [0, 0], body, more)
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

  test.each([1, 4])('a stack of %i rides a platform', (count) => {
    const world = falling(1000)
    const platform = solid(world, box(200, 20), 0, 10, { velocity: { x: 60 } })
    const stack = times(count, (i) =>
      resting(world, box(20, 20), 0, -10 - 20 * i, { friction: 0.8 }),
    )
    run(world, 5)
    for (const [i, crate] of stack.entries()) {
      expect(at(world, crate).y).toBeCloseTo(-10 - 20 * i, 0)
      expect(Math.abs(at(world, crate).x - at(world, stack[i - 1] ?? platform).x)).toBeLessThan(15)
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

describe('bouncing', () => {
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
})
