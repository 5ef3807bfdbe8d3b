import {
  between,
  collision,
  createRandom,
  createWorld,
  events,
  hash,
  isGrounded,
  movement,
  set,
  spawn,
  step,
  Touched,
  Velocity,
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
  size,
  solid,
  speedOf,
  velocityOf,
} from '../../testing/scenes.fixture.ts'

const near = (x, y) => ({ x: expect.closeTo(x, 4), y: expect.closeTo(y, 4) })
const anySpeed = fc.oneof(fc.constantFrom(600, 3000, 20_000), real(30, 200_000))

describe('nothing tunnels', () => {
  test('a ball or a box never passes a thin box or a segment, at any speed or angle', () => {
    const shot = fc.constantFrom(circle(4), circle(0.2), box(8, 8), segment(0, -4, 0, 4))
    fc.assert(
      fc.property(
        shot,
        fc.boolean(),
        anySpeed,
        anyAngle,
        real(-1, 1),
        real(20, 90),
        real(0, 1),
        (shape, thin, speed, angle, slant, from, bounce) => {
          const world = createWorld()
          const [x, y] = polar(1e6, angle + Math.PI / 2)
          solid(world, thin ? segment(-x, -y, x, y) : box(2, 2e6, { angle }))
          const ball = mover(world, shape, polar(-from, angle), polar(speed, angle + slant), {
            bounce,
          })
          const touches = only(run(world, 0.1 + 200 / speed), Touched)
          const end = at(world, ball)
          expect(end.x * Math.cos(angle) + end.y * Math.sin(angle)).toBeLessThan(0)
          expect(touches).toHaveLength(1)
        },
      ),
    )
  })

  test('two balls that fly head-on touch once and swap velocities', () => {
    fc.assert(
      fc.property(anySpeed, anySpeed, anyAngle, real(10, 200), (one, two, angle, apart) => {
        const world = createWorld()
        const a = mover(world, circle(4), [0, 0], polar(one, angle))
        const b = mover(world, circle(4), polar(apart, angle), polar(-two, angle))
        expect(only(run(world, 4), Touched)).toMatchObject([{ a, b }])
        expect(velocityOf(world, a)).toEqual(near(...polar(-two, angle)))
        expect(velocityOf(world, b)).toEqual(near(...polar(one, angle)))
      }),
    )
  })

  test('the path after a bounce is swept in the same tick', () => {
    const world = createWorld()
    solid(world, box(2, 100), 105)
    solid(world, box(2, 100), -105)
    const ball = mover(world, circle(4), [0, 0], [20_000, 0])
    movement(world)
    collision(world)
    expect(events(world, Touched)).toHaveLength(2)
    expect(at(world, ball)).toEqual(near(20_000 / 60 - 400, 0))
  })

  test('a body that uses up its budget stops short, and keeps its speed', () => {
    const world = createWorld()
    solid(world, box(2, 100), 6)
    solid(world, box(2, 100), -6)
    const ball = mover(world, circle(4), [0, 0], [1e9, 0])
    run(world, 1)
    expect(Math.abs(at(world, ball).x)).toBeLessThan(1.001)
    expect(speedOf(world, ball)).toBe(1e9)
  })

  test('a fast ball stays in a ring of segments for a minute, at the same speed', () => {
    fc.assert(
      fc.property(real(600, 20_000), anyAngle, real(0, 140), (speed, angle, offset) => {
        const world = createWorld()
        const corner = (i) => polar(150, (i * Math.PI) / 12)
        for (let i = 0; i < 24; i++) solid(world, segment(...corner(i), ...corner(i + 1)))
        const ball = mover(world, circle(4), [offset, 0], polar(speed, angle))
        let furthest = 0
        for (let tick = 0; tick < 3600; tick++) {
          step(world)
          furthest = Math.max(furthest, size(at(world, ball)))
        }
        expect(furthest).toBeLessThan(146.01)
        expect(speedOf(world, ball) / speed).toBeCloseTo(1, 9)
      }),
      { numRuns: 6 },
    )
  })

  test.each(['walls', 'edges'])('1,000 balls keep their energy inside %s for a minute', (kind) => {
    const world = arena(632, 632)
    const random = createRandom(1)
    const more = kind === 'edges' ? { edges: 'bounce' } : {}
    if (kind === 'walls') {
      for (const d of [0, 632]) solid(world, segment(d, 0, d, 632))
      for (const d of [0, 632]) solid(world, segment(0, d, 632, d))
    }
    const pair = (min, max) => [between(random, min, max), between(random, min, max)]
    const balls = Array.from({ length: 1000 }, () =>
      mover(world, circle(4), pair(5, 627), pair(-300, 300), { bounce: 1 }, more),
    )
    const energy = () => balls.reduce((sum, ball) => sum + speedOf(world, ball) ** 2, 0)
    const before = energy()
    for (let tick = 0; tick < 3600; tick++) step(world)
    const places = balls.flatMap((ball) => Object.values(at(world, ball)))
    expect(Math.min(...places)).toBeGreaterThan(3.99)
    expect(Math.max(...places)).toBeLessThan(628.01)
    expect(energy() / before).toBeCloseTo(1, 6)
  })
})

describe('seams', () => {
  test.each([
    [50, 150],
    [150, 50],
  ])('a ball that lands where two blocks meet (%i first) leaves as from one', (...xs) => {
    const world = createWorld()
    for (const x of xs) solid(world, box(100, 40), x, 120)
    const ball = mover(world, circle(5), [50, 45], [100, 100])
    run(world, 1)
    expect(velocityOf(world, ball)).toEqual({ x: 100, y: -100 })
  })

  test('so does any ball or box, at or near the seam, at any speed', () => {
    const shape = fc.constantFrom(
      [circle(5), 0],
      [box(10, 10), 0],
      [box(10, 10), 5],
      [box(10, 10), -5],
    )
    const miss = fc.oneof(fc.constant(0), real(-1e-4, 1e-4), real(-3, 3))
    fc.assert(
      fc.property(
        shape,
        miss,
        real(-900, 900),
        real(60, 4000),
        fc.boolean(),
        ([collider, edge], off, vx, vy, leftFirst) => {
          const world = createWorld()
          for (const x of leftFirst ? [-500, 500] : [500, -500]) solid(world, box(1000, 40), x, 25)
          const ball = mover(world, collider, [edge + off - vx * 0.21, -vy * 0.21], [vx, vy])
          run(world, 0.4)
          expect(velocityOf(world, ball).x).toBeCloseTo(vx, 0)
          expect(velocityOf(world, ball).y).toBeCloseTo(-vy, 0)
        },
      ),
    )
  })

  test('a box or ball pressed onto tiles or segments slides 360 px in 3 s', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(box(20, 20), circle(10)),
        fc.boolean(),
        fc.constantFrom(120, -120),
        fc.oneof(fc.constant(0), real(0, 30)),
        real(50, 5000),
        fc.boolean(),
        (shape, tiles, speed, start, pull, reversed) => {
          const world = arena(9000, 9000, { gravity: { y: pull } })
          for (let i = -15; i <= 15; i++) {
            const x = (reversed ? -i : i) * 30 + 15
            solid(world, tiles ? box(30, 30) : segment(-15, -15, 15, -15), x, 25)
          }
          const slider = mover(world, shape, [start, 0], [speed, 0], {})
          run(world, 3)
          expect(at(world, slider)).toEqual(near(start + speed * 3, 0))
          expect(isGrounded(world, slider)).toBe(true)
        },
      ),
    )
  })

  test('a ball that only grazes toward a wall still bounces', () => {
    const world = createWorld()
    solid(world, box(20, 1000), 110)
    const ball = mover(world, circle(5), [90, 0], [5, 60])
    run(world, 2)
    expect(at(world, ball)).toEqual(near(90, 120))
    expect(velocityOf(world, ball)).toEqual({ x: -5, y: 60 })
  })
})

describe('tight places', () => {
  test('a ball driven into a narrow V stays in it, at a sane speed', () => {
    fc.assert(
      fc.property(
        real(0.01, 0.5),
        real(100, 5000),
        fc.constantFrom(0, 0.5, 1),
        real(0, 3000),
        (half, speed, bounce, pull) => {
          const world = arena(10, 10, { gravity: { y: pull } })
          for (const side of [-1, 1])
            solid(world, segment(0, 0, ...polar(1e5, -Math.PI / 2 + side * half)))
          const height = 5 / Math.sin(half) + 100
          const ball = mover(world, circle(5), [0.3, -height], [0, speed], { bounce })
          const fastest = Math.sqrt(speed * speed + 2 * pull * height) + pull / 20
          for (let tick = 0; tick < 120; tick++) {
            step(world)
            const { x, y } = at(world, ball)
            expect(-y * Math.sin(half) - Math.abs(x) * Math.cos(half)).toBeGreaterThan(4.99)
            expect(speedOf(world, ball)).toBeLessThan(fastest * 1.05)
          }
        },
      ),
      { numRuns: 40 },
    )
  })

  test('a ball squeezed by a moving solid is neither through the wall nor shot out', () => {
    fc.assert(
      fc.property(
        real(20, 900),
        fc.constantFrom(0, 0.5, 1),
        fc.oneof(fc.constant(0), real(-0.3, 0.3)),
        real(6, 60),
        fc.boolean(),
        (speed, bounce, angle, from, thin) => {
          const world = createWorld()
          solid(world, thin ? segment(0, -1e5, 0, 1e5) : box(2, 2e5), thin ? 0 : 1)
          solid(world, box(40, 200, { angle }), -from - 50, 0, { velocity: { x: speed } })
          const ball = mover(world, circle(5), [-from, 0], [0, 0], { bounce })
          for (let tick = 0; tick < 400; tick++) {
            step(world)
            expect(at(world, ball).x).toBeLessThan(-4.99)
            expect(speedOf(world, ball)).toBeLessThan(Math.max(6.1 * speed, 400))
          }
        },
      ),
      { numRuns: 40 },
    )
  })

  test.each([
    [circle(8), 2],
    [box(16, 16), 2],
    [circle(8), 12],
  ])('bodies spawned on one point part calmly, the same way every run', (shape, count) => {
    const make = () => {
      const world = createWorld()
      const bodies = Array.from({ length: count }, () => mover(world, shape, [50, 50], [0, 0]))
      run(world, 3)
      return { world, bodies }
    }
    const { world, bodies } = make()
    for (const [i, body] of bodies.entries()) {
      const { x, y } = at(world, body)
      expect(speedOf(world, body)).toBe(0)
      expect(size({ x: x - 50, y: y - 50 })).toBeLessThan(8 + count * 4)
      for (const other of bodies.slice(i + 1)) {
        expect(size({ x: x - at(world, other).x, y: y - at(world, other).y })).toBeGreaterThan(
          15.99,
        )
      }
    }
    expect(hash(make().world)).toBe(hash(world))
  })

  test('a segment spawned across a ball, or with no length, neither traps nor speeds it', () => {
    fc.assert(
      fc.property(
        anyAngle,
        anyAngle,
        fc.oneof(fc.constant(0), real(-9, 9)),
        fc.constantFrom(0, 30),
        real(50, 3000),
        (heading, angle, off, half, speed) => {
          const world = createWorld()
          const ball = mover(world, circle(10), [0, 0], polar(speed, heading))
          solid(world, segment(...polar(-half, angle), ...polar(half, angle)), off, 0)
          run(world, 2)
          expect(speedOf(world, ball) / speed).toBeCloseTo(1, 9)
          expect(size(at(world, ball))).toBeGreaterThan(speed)
        },
      ),
    )
  })

  test('mending an overlap never pushes a body through a fixed wall', () => {
    const world = createWorld()
    solid(world, segment(0, -500, 0, 500))
    const small = mover(world, circle(0.5), [-1, 0], [0, 0], {})
    solid(world, box(100, 100), -40, 0)
    run(world, 2)
    expect(at(world, small)).toEqual(near(-1, -50.5))
  })
})

describe('moving solids and mass', () => {
  test('a moving solid pushes a ball ahead of it, or bounces it at twice its speed', () => {
    fc.assert(
      fc.property(
        real(60, 20_000),
        fc.constantFrom(0, 1),
        fc.constantFrom(box(4, 60), circle(2), segment(2, -30, 2, 30)),
        (speed, bounce, shape) => {
          const world = createWorld()
          const ram = solid(world, shape, 0, 0, { velocity: { x: speed } })
          const ball = mover(world, circle(5), [30, 0], [0, 0], { bounce })
          run(world, 1)
          expect(at(world, ram)).toEqual(near(speed, 0))
          expect(at(world, ball).x - at(world, ram).x).toBeGreaterThan(6.99)
          expect(velocityOf(world, ball)).toEqual(near(speed * (1 + bounce), 0))
        },
      ),
    )
  })

  test('a moving solid pushes a whole row of balls', () => {
    const world = createWorld()
    const ram = solid(world, box(4, 60), 0, 0, { velocity: { x: 200 } })
    const balls = [20, 32, 44, 56].map((x) => mover(world, circle(5), [x, 0], [0, 0], {}))
    run(world, 2)
    balls.forEach((ball, i) => {
      expect(at(world, ball).x - at(world, ram).x).toBeGreaterThan(6 + i * 9.5)
    })
  })

  test('momentum is kept, and a pair uses the greater bounce', () => {
    const world = createWorld()
    const heavy = mover(world, circle(5), [0, 0], [100, 0], { mass: 3, bounce: 0 })
    const light = mover(world, box(10, 10), [50, 0], [0, 0], { mass: 1, bounce: 0.5 })
    run(world, 1)
    expect(velocityOf(world, heavy)).toEqual(near(62.5, 0))
    expect(velocityOf(world, light)).toEqual(near(112.5, 0))
  })

  test('a solid without a body is pushed by nothing', () => {
    const world = createWorld()
    solid(world, box(10, 10), 50)
    const ghost = spawn(world, { collider: circle(5), velocity: { x: 100 } })
    expect(only(run(world, 1), Touched)).toHaveLength(1)
    expect(at(world, ghost)).toEqual(near(100, 0))
  })

  test('a one-way platform lets a body up through it and then holds it', () => {
    const world = arena(900, 900, { gravity: { y: 1000 } })
    solid(world, box(200, 10, { oneWay: true }), 0, 0)
    const hero = mover(world, box(20, 20), [0, 60], [0, -500], {})
    run(world, 0.15)
    expect(isGrounded(world, hero)).toBe(false)
    run(world, 2)
    expect(at(world, hero)).toEqual(near(0, -15))
    expect(isGrounded(world, hero)).toBe(true)
    set(world, hero, Velocity, { y: 20_000 })
    step(world)
    expect(at(world, hero)).toEqual(near(0, -15))
  })
})
