import {
  burst,
  createWorld,
  Heading,
  hash,
  MAX_PARTICLES,
  movement,
  Position,
  particles,
  set,
  spawn,
  step,
  Trail,
  trails,
} from '@orrery/engine'
import { run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arena, box, circle, mover, real, segment, solid } from '../../testing/scenes.fixture.ts'

const column = (world, key) => [...particles(world)[key].subarray(0, particles(world).count)]

test('a trail is evenly spaced at any speed', () => {
  fc.assert(
    fc.property(real(30, 20_000), real(1, 10), (speed, spacing) => {
      const world = createWorld()
      spawn(world, { velocity: { x: speed }, trail: { spacing, life: 9 } })
      for (let tick = 0; tick < 30; tick++) {
        movement(world)
        trails(world)
      }
      const xs = column(world, 'x')
      expect(Math.abs(xs.length - speed / 2 / spacing)).toBeLessThanOrEqual(1)
      expect(Math.max(...xs.map((x, i) => Math.abs(x - (i + 1) * spacing)))).toBeLessThan(1e-6)
    }),
    { numRuns: 30 },
  )
})

test('a trail follows a bounce into its corner', () => {
  const world = createWorld()
  solid(world, box(10, 900), 110)
  mover(world, circle(5), [0, 0], [12_000, 0], { bounce: 1 }, { trail: { spacing: 10 } })
  step(world)
  expect(column(world, 'x').slice(8, 11).map(Math.round)).toEqual([90, 100, 90])
})

test('it does so too for a collider that is off its entity, and wraps in the same tick', () => {
  const world = arena(800, 600)
  solid(world, box(10, 500), 140, 300)
  const collider = { ...circle(5), offsetX: 20 }
  const rest = { trail: { spacing: 10 }, edges: 'wrap' }
  mover(world, collider, [10, 300], [15_000, 0], { bounce: 1 }, rest)
  step(world)
  const xs = column(world, 'x').map(Math.round)
  expect([...xs.slice(8, 11), xs[22]]).toEqual([100, 110, 100, 780])
})

test('a wrap or a teleport leaves no streak', () => {
  const world = arena(800, 600)
  const ship = spawn(world, {
    position: { x: 770, y: 50 },
    velocity: { x: 600 },
    edges: 'wrap',
    trail: { life: 9 },
  })
  run(world, 0.1)
  set(world, ship, Position, { x: 500 })
  run(world, 0.1)
  expect(column(world, 'x')).toHaveLength(30)
  expect(
    column(world, 'x').filter(
      (x) => x < 0 || (x > 31 && x < 500) || (x > 561 && x < 770) || x > 800,
    ),
  ).toEqual([])
})

test('length, colour and style change while it runs', () => {
  const world = createWorld()
  const orb = spawn(world, { velocity: { x: 240 }, trail: { life: 1, color: '#0000ff' } })
  run(world, 2)
  expect(particles(world).count).toBeCloseTo(60, -0.5)
  set(world, orb, Trail, { life: 0.25, color: '#ff0000', style: 'smoke' })
  run(world, 2)
  expect(particles(world).count).toBeCloseTo(15, -0.5)
  expect([new Set(column(world, 'color')), new Set(column(world, 'style'))]).toEqual([
    new Set([0xff0000]),
    new Set([2]),
  ])
})

test('an emitter on a segment covers its whole length at its rate', () => {
  const world = createWorld()
  solid(world, segment(0, 0, 100, 0), 50, 7, { emitter: { rate: 600, speed: 0, life: 9 } })
  run(world, 1)
  expect(column(world, 'y')).toEqual(Array(600).fill(7))
  expect(
    [Math.min(...column(world, 'x')), Math.max(...column(world, 'x'))].map((x) =>
      Math.round(x / 5),
    ),
  ).toEqual([10, 30])
})

const directions = (world) =>
  column(world, 'velocityY').map((y, row) => Math.atan2(y, particles(world).velocityX[row]))

test.each([
  ['an emitter', { emitter: { rate: 6000, angle: 1, spread: 0.4 } }],
  ['a trail', { velocity: { x: 6000 }, trail: { speed: 50, angle: 1, spread: 0.4 } }],
  ['a burst', {}],
])('%s fills its cone and no more, whatever the heading', (name, parts) => {
  const world = createWorld()
  spawn(world, { heading: 2, ...parts })
  run(world, 0.2)
  if (name === 'a burst') burst(world, { x: 0, y: 0 }, { count: 300, angle: 1, spread: 0.4 })
  expect(Math.min(...directions(world))).toBeCloseTo(0.8, 1.5)
  expect(Math.max(...directions(world))).toBeCloseTo(1.2, 1.5)
})

test('an exhaust and its offset turn with the heading', () => {
  const world = createWorld()
  const emitter = { rate: 600, speed: 100, angle: Math.PI, spread: 0, offsetX: -20, offsetY: 5 }
  const ship = spawn(world, { position: { x: 100, y: 100 }, emitter: { ...emitter, turns: true } })
  set(world, ship, Heading, Math.PI / 2)
  run(world, 0.2)
  expect(new Set(column(world, 'x').map(Math.round))).toEqual(new Set([95]))
  expect(Math.round(Math.max(...column(world, 'y')))).toBe(80)
  expect(Math.min(...column(world, 'y'))).toBeLessThan(70)
})

test('without a heading, an offset turns with the velocity', () => {
  const world = createWorld()
  spawn(world, { velocity: { y: 600 }, trail: { offsetY: 7, turns: true } })
  run(world, 0.1)
  expect(new Set(column(world, 'x').map(Math.round))).toEqual(new Set([-7]))
})

test('a fast emitter leaves no clumps, and its direction is no part of the hash', () => {
  const [world, other] = [0, 1].map((angle) => {
    const made = createWorld()
    spawn(made, { velocity: { x: 6000 }, emitter: { rate: 6000, speed: 0, angle } })
    step(made)
    return made
  })
  expect(new Set(column(world, 'x').map((x) => Math.floor(x / 20))).size).toBe(5)
  expect(hash(world)).toEqual(hash(other))
})

test('a burst flies apart and dies, and the pool is bounded', () => {
  const world = createWorld()
  burst(world, { x: 0, y: 0 }, { count: 50, life: 1 })
  run(world, 0.2)
  expect(column(world, 'x')).toHaveLength(50)
  expect(Math.min(...column(world, 'x')) < -10 && Math.max(...column(world, 'x')) > 10).toBe(true)
  run(world, 1)
  expect(particles(world).count).toBe(0)
  for (let i = 0; i < 3; i++) burst(world, { x: 0, y: 0 }, { count: 20_000 })
  expect(particles(world).count).toBe(MAX_PARTICLES)
})
