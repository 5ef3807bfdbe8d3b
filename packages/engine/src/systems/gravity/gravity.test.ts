import { createWorld, gravity, hash, set, spawn, step, Touched, Velocity } from '@orrery/engine'
import { predictPath } from '@orrery/engine/mechanics'
import { only, run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  anyAngle,
  arena,
  at,
  box,
  circle,
  mover,
  polar,
  real,
  size,
  solid,
  speedOf,
  velocityOf,
} from '../../testing/scenes.fixture.ts'

const probe = (world, [x, y], [vx, vy] = [0, 0], more = {}) =>
  spawn(world, { position: { x, y }, velocity: { x: vx, y: vy }, body: {}, ...more })

test.each([
  [4e6, -1],
  [-4e6, 1],
])('a well of %d accelerates by about strength / distance^2', (strength, sign) => {
  const world = createWorld()
  spawn(world, { well: { strength } })
  const body = probe(world, [400, 0])
  const rock = spawn(world, { position: { x: 400 } })
  gravity(world)
  expect((velocityOf(world, body).x * 60) / (sign * 25)).toBeCloseTo(1, 1)
  expect(speedOf(world, rock)).toBe(0)
})

test('a circular orbit holds its radius within 5% for 100 orbits', () => {
  const world = createWorld()
  spawn(world, { well: { strength: 4e6 } })
  const body = probe(world, [200, 0], [0, 141.4])
  let worst = 0
  for (let tick = 0; tick < 100 * 8.9 * 60; tick++) {
    step(world)
    worst = Math.max(worst, Math.abs(size(at(world, body)) - 200))
  }
  expect(worst).toBeLessThan(10)
})

test('a flyby bends the path and gives back its speed within 2%, even dead through the well', () => {
  const strengths = fc.constantFrom(1e3, 1e4, 1e5, 1e6, 4e6, 2e7, 1e8, -4e6)
  const misses = fc.oneof(fc.constant(0), real(1, 40), real(40, 400))
  fc.assert(
    fc.property(
      strengths,
      fc.oneof(real(200, 600), real(200, 6000)),
      misses,
      fc.constantFrom(0, 300),
      (strength, speed, miss, range) => {
        const world = createWorld()
        spawn(world, { well: { strength, range } })
        const body = probe(world, [-Math.sqrt(900 ** 2 - miss ** 2), miss], [speed, 0])
        do step(world)
        while (size(at(world, body)) < 900)
        expect(Math.abs(speedOf(world, body) / speed - 1)).toBeLessThan(0.02)
        if (miss > 0 && miss < 290) expect(velocityOf(world, body).y).not.toBe(0)
      },
    ),
    { numRuns: 300 },
  )
})

test('a ball with bounce 1 dropped on a planet never rises above its start, and keeps bouncing', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(5e5, 4e6, 2e7),
      real(30, 120),
      real(5, 400),
      anyAngle,
      (strength, radius, drop, angle) => {
        const world = createWorld()
        solid(world, circle(radius), 0, 0, { well: { strength } })
        const start = radius + 5 + drop
        const ball = mover(world, circle(5), polar(start, angle), [0, 0])
        let highest = 0
        let fastestLate = 0
        for (let tick = 0; tick < 3600; tick++) {
          step(world)
          highest = Math.max(highest, size(at(world, ball)))
          if (tick > 1800) fastestLate = Math.max(fastestLate, size(at(world, ball)) - radius - 5)
        }
        expect(highest).toBeLessThanOrEqual(start)
        if (strength <= 4e6 && drop > 50) expect(fastestLate).toBeGreaterThan(drop / 2)
      },
    ),
    { numRuns: 40 },
  )
})

test.each([
  ['gravity', 'floor'],
  ['gravity', 'border'],
  ['acceleration', 'floor'],
])('under uniform %s a ball with bounce 1 keeps its height on the %s', (force, ground) => {
  const world = arena(500, 400, force === 'gravity' ? { gravity: { y: 900 } } : {})
  if (ground === 'floor') solid(world, box(500, 20), 250, 410)
  const more = {
    edges: ground === 'border' ? 'bounce' : null,
    acceleration: force === 'gravity' ? null : { y: 900 },
  }
  const ball = mover(world, circle(5), [250, 103], [0, 0], { bounce: 1 }, more)
  run(world, 57)
  let top = Infinity
  for (let tick = 0; tick < 180; tick++) {
    step(world)
    top = Math.min(top, at(world, ball).y)
  }
  expect(top).toBeGreaterThanOrEqual(103)
  expect(top).toBeLessThan(103 + 0.005 * 292)
})

test('a ball with bounce 0 that slides round a planet touches it once', () => {
  fc.assert(
    fc.property(real(40, 150), real(0, 0.9), (radius, share) => {
      const world = createWorld()
      solid(world, circle(radius), 0, 0, { well: { strength: 4e6 } })
      const ball = mover(world, circle(5), [radius + 5, 0], [0, 0], { bounce: 0 })
      gravity(world)
      const orbitalSpeed = Math.sqrt(speedOf(world, ball) * 60 * (radius + 5))
      set(world, ball, Velocity, { x: 0, y: share * orbitalSpeed })
      expect(only(run(world, 10), Touched)).toHaveLength(1)
    }),
    { numRuns: 20 },
  )
})

test('a pile on a planet settles, with nothing sunk in or thrown off', () => {
  const world = createWorld()
  solid(world, circle(60), 0, 0, { well: { strength: 4e6 } })
  const balls = Array.from({ length: 300 }, (_, i) =>
    mover(world, circle(4), polar(80 + i / 2, i * 2.4), [0, 0], {}),
  )
  for (let tick = 0; tick < 600; tick++) step(world)
  const heights = balls.map((ball) => size(at(world, ball)))
  expect(Math.min(...heights)).toBeGreaterThan(63.99)
  expect(Math.max(...heights)).toBeGreaterThan(88)
  expect(Math.max(...heights)).toBeLessThan(110)
  expect(Math.max(...balls.map((ball) => speedOf(world, ball)))).toBeLessThan(60)
})

test('a body exactly on a well stays put, and nothing pulls itself', () => {
  const world = createWorld()
  const both = probe(world, [7, 7], [0, 0], { well: { strength: 4e6 } })
  const body = probe(world, [7, 7])
  run(world, 1)
  expect([at(world, both), at(world, body)]).toEqual([
    { x: 7, y: 7 },
    { x: 7, y: 7 },
  ])
})

test('two wells that are bodies pull each other equally', () => {
  const world = createWorld()
  const [a, b] = [-100, 100].map((x) => probe(world, [x, 0], [0, 0], { well: { strength: 1e6 } }))
  run(world, 1)
  expect(at(world, a).x).toBeGreaterThan(-90)
  expect(at(world, b).x).toBe(-at(world, a).x)
})

test('a well acts only within its range and on its layers', () => {
  const world = arena(900, 900, { layers: ['atom'] })
  spawn(world, { well: { strength: 4e6, range: 200, affects: ['atom'] } })
  const atom = { collider: circle(2, { layer: 'atom' }) }
  const bodies = [
    probe(world, [100, 0], [0, 0], atom),
    probe(world, [201, 0], [0, 0], atom),
    probe(world, [0, 100]),
  ]
  gravity(world)
  expect(bodies.map((body) => speedOf(world, body) > 0)).toEqual([true, false, false])
})

test('a predicted path is the one that follows, bounces and moving wells included', () => {
  const world = arena(600, 400)
  solid(world, circle(40), 300, 200, { well: { strength: 4e6 }, velocity: { x: 20 } })
  const ball = mover(world, circle(5), [100, 180], [500, 30], { bounce: 0.8 }, { edges: 'bounce' })
  const before = hash(world)
  const path = predictPath(world, ball, 3)
  expect(hash(world)).toBe(before)
  expect(path).toHaveLength(180)
  for (const point of path) {
    step(world)
    expect(at(world, ball)).toEqual(point)
  }
  expect(() => predictPath(world, ball, 1e9)).toThrow('0 to 60 seconds')
})
