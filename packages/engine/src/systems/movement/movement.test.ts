import {
  Control,
  createWorld,
  get,
  Heading,
  hash,
  isAlive,
  movement,
  pointer,
  set,
  setInput,
  spawn,
  step,
  Velocity,
} from '@orrery/engine'
import { hold, run } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { arena, at, box, circle, speedOf, velocityOf } from '../../testing/scenes.fixture.ts'

const repeat = (world, system, ticks) => {
  for (let tick = 0; tick < ticks; tick++) system(world)
}

test('velocity, acceleration, drag, top speed and pace', () => {
  const world = createWorld()
  const steady = spawn(world, { velocity: { x: 60, y: -30 } })
  const slowed = spawn(world, { velocity: { x: 60 }, pace: 0.5 })
  const falling = spawn(world, { acceleration: { y: 100 } })
  const dragged = spawn(world, { velocity: { x: 100 }, body: { drag: 2 } })
  const capped = spawn(world, { acceleration: { x: 900, y: 900 }, body: { maxSpeed: 50 } })
  repeat(world, movement, 60)
  expect(at(world, steady)).toEqual({ x: 60, y: -30 })
  expect(at(world, slowed).x).toBe(30)
  expect(velocityOf(world, falling).y).toBeCloseTo(100)
  expect(velocityOf(world, dragged).x).toBeCloseTo(100 * Math.exp(-2))
  expect(speedOf(world, capped)).toBeCloseTo(50)
})

describe.each([
  ['movement alone', movement],
  ['a full step', step],
])('edges in %s', (_, system) => {
  test.each([
    ['bounce', 70, -60],
    ['stop', 90, 0],
    ['wrap', 10, 60],
    [null, 110, 60],
  ])('%s', (edges, x, speed) => {
    const world = arena(100, 100)
    const ball = spawn(world, {
      collider: circle(10),
      position: { x: 50, y: 50 },
      velocity: { x: 60 },
      edges,
    })
    repeat(world, system, 60)
    expect([at(world, ball).x, velocityOf(world, ball).x]).toEqual([expect.closeTo(x), speed])
  })

  test('despawn waits until it is wholly out and leaving', () => {
    const world = arena(100, 100)
    const ball = spawn(world, {
      collider: box(20, 4),
      position: { x: 130, y: 50 },
      velocity: { x: -60 },
      edges: 'despawn',
    })
    repeat(world, system, 140)
    expect(isAlive(world, ball)).toBe(true)
    system(world)
    expect(isAlive(world, ball)).toBe(false)
  })
})

describe('control', () => {
  test('thrust accelerates, and is no stronger on a diagonal', () => {
    const world = createWorld()
    const ship = spawn(world, { control: { thrust: 600 } })
    setInput(world, { held: ['right', 'down'] })
    repeat(world, movement, 30)
    expect(speedOf(world, ship)).toBeCloseTo(300)
    expect(get(world, ship, Heading).angle).toBeCloseTo(Math.PI / 4)
  })

  test('with a speed it eases in, follows a half-tilted stick, and eases out', () => {
    const world = createWorld()
    const hero = spawn(world, { control: { speed: 254, thrust: 1200 } })
    hold(world, 'left', 0.1)
    expect(velocityOf(world, hero).x).toBeCloseTo(-120)
    run(world, 1, { axes: { x: 0.5 } })
    expect(velocityOf(world, hero).x).toBeCloseTo(128)
    run(world, 1)
    expect(speedOf(world, hero)).toBe(0)
  })

  test('with a turn rate, left and right turn and up thrusts ahead', () => {
    const world = createWorld()
    const ship = spawn(world, { control: { thrust: 100, turn: Math.PI } })
    hold(world, 'right', 0.5)
    hold(world, 'up', 1)
    expect(velocityOf(world, ship)).toEqual({ x: expect.closeTo(0), y: expect.closeTo(100) })
  })

  test('input is quantised, so near-equal input gives an equal run', () => {
    const [a, b] = [0, 0.001].map((noise) => {
      const world = createWorld()
      step(world, {
        axes: { x: 0.3 + noise, y: -noise },
        pointer: { x: 10.5 + noise, y: 2, down: true },
      })
      return world
    })
    expect(hash(a)).toBe(hash(b))
    expect(pointer(b)).toEqual({ x: 10.5, y: 2, active: true, down: true, pressed: true })
  })
})

test('a ship whose thrust is cut can still turn', () => {
  const world = createWorld()
  const ship = spawn(world, { control: { thrust: 100, turn: 6 } })
  set(world, ship, Control, { thrust: 0 })
  step(world, { held: ['up', 'right'] })
  expect(get(world, ship, Heading).angle).toBeCloseTo(0.1)
  expect(get(world, ship, Velocity)).toEqual({ x: 0, y: 0 })
})
