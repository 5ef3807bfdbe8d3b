import {
  between,
  createRandom,
  distance,
  get,
  Heading,
  hasStatus,
  queryArea,
  set,
  spawn,
  Velocity,
} from '@orrery/engine'
import {
  ContactTimeUp,
  CountedDown,
  chaseSpeed,
  chasing,
  contactLeft,
  contactTiming,
  countdown,
  facing,
  navGrid,
  patrolling,
  portals,
  Teleported,
  TimeUp,
  timeLeft,
  Woke,
} from '@orrery/engine/mechanics'
import { only, run, runUntil } from '@orrery/engine/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  arena,
  at,
  box,
  circle,
  mover,
  solid,
  speedOf,
  velocityOf,
} from '../../testing/scenes.fixture.ts'

const start = (more = {}) =>
  arena(800, 600, {
    mechanics: [chasing, facing, patrolling, portals, contactTiming, countdown],
    statuses: { stuck: {} },
    prefabs: {
      prey: { collider: circle(5, { sensor: true }) },
      hound: {
        collider: circle(12),
        body: {},
        edges: 'stop',
        chase: { target: 'prey', speed: 200 },
      },
    },
    ...more,
  })

describe('chasing', () => {
  test('heads for the nearest target at its speed, and faces that way', () => {
    const world = start()
    for (const y of [590, 100]) spawn(world, 'prey', { position: { x: 400, y } })
    const hound = spawn(world, 'hound', { position: { x: 400, y: 300 }, facesTravel: {} })
    run(world, 0.5)
    expect(at(world, hound)).toEqual({ x: expect.closeTo(400), y: expect.closeTo(200) })
    expect(get(world, hound, Heading).angle).toBeCloseTo(-Math.PI / 2)
  })

  test('a sleeper waits for its target to move, then ramps to its top speed until shaken off', () => {
    const world = start({ rules: [{ on: { time: 6 }, do: [{ shakeOff: 'hound' }] }] })
    const prey = spawn(world, 'prey', { position: { x: 5000 } })
    const hound = spawn(world, 'hound', {
      chase: { speed: 10, ramp: 10, topSpeed: 40, asleep: true },
      edges: null,
    })
    run(world, 1)
    expect(speedOf(world, hound)).toBe(0)
    set(world, prey, Velocity, { x: 1 })
    expect(only(run(world, 1), Woke)).toHaveLength(1)
    expect(
      [0, 3, 1].map((seconds) => run(world, seconds) && Math.round(chaseSpeed(world, hound))),
    ).toEqual([20, 40, 10])
  })

  test('finds its way out of a cup, and round a gap that is too narrow for it', () => {
    const world = start()
    for (const [x, y, width, height] of [
      [400, 215, 20, 150],
      [400, 385, 20, 150],
      [320, 150, 160, 20],
      [320, 450, 160, 20],
    ])
      solid(world, box(width, height), x, y)
    const prey = spawn(world, 'prey', { position: { x: 600, y: 300 } })
    const hound = spawn(world, 'hound', {
      position: { x: 350, y: 300 },
      chase: { avoidsWalls: true },
    })
    runUntil(world, () => distance(at(world, hound), at(world, prey)) < 17, { limit: 5 })
    expect(at(world, hound).x).toBeGreaterThan(570)
  })

  test('never stays stuck among random walls, turned ones too', () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(6, 12, 20), (seed, radius) => {
        const world = start()
        const random = createRandom(seed)
        for (let i = 0; i < 6; i++) {
          const angle = i % 2 ? between(random, 0, 3) : 0
          solid(
            world,
            box(between(random, 4, 60), between(random, 60, 130), { angle }),
            200 + (i % 3) * 200,
            200 + Math.floor(i / 3) * 200,
          )
        }
        const prey = spawn(world, 'prey', { position: { x: 780, y: between(random, 10, 590) } })
        const hound = spawn(world, 'hound', {
          position: { x: 30, y: between(random, 30, 570) },
          collider: { radius },
          chase: { avoidsWalls: true },
        })
        runUntil(world, () => distance(at(world, hound), at(world, prey)) < radius + 5, {
          limit: 6.5,
        })
      }),
      { numRuns: 40 },
    )
  })

  test('any number of chasers share one route', () => {
    const world = start()
    solid(world, box(20, 500), 400, 300)
    spawn(world, 'prey', { position: { x: 700, y: 300 } })
    for (let i = 0; i < 100; i++)
      spawn(world, 'hound', {
        position: { x: 20 + (i % 10) * 30, y: 150 + Math.floor(i / 10) * 30 },
        chase: { avoidsWalls: true },
      })
    run(world, 0.5)
    expect(navGrid(world).flows.size).toBe(1)
  })
})

test('a patrol turns exactly at its bounds', () => {
  const world = start()
  const guard = spawn(world, { position: { y: 100 }, patrol: { from: 100, to: 205, speed: 130 } })
  const heights = Array.from({ length: 300 }, () => run(world, 1 / 60) && at(world, guard).y)
  expect([Math.min(...heights), Math.max(...heights)]).toEqual([
    expect.closeTo(100),
    expect.closeTo(205),
  ])
})

describe('portals', () => {
  const withPortals = () => {
    const world = start()
    for (const x of [50, 750]) solid(world, box(40, 100, { sensor: true }), x, 300, { portal: 'x' })
    return world
  }

  test('send a body across with its velocity, and not straight back', () => {
    const world = withPortals()
    const ship = mover(world, circle(10), [110, 300], [-60, 6], {})
    expect(only(run(world, 3), Teleported)).toMatchObject([
      { entity: ship, x: expect.closeTo(720, -0.5) },
    ])
    expect(velocityOf(world, ship)).toEqual({ x: -60, y: 6 })
    set(world, ship, Velocity, { x: 200, y: 0 })
    expect(only(run(world, 1), Teleported)).toHaveLength(1)
  })

  test('never put a body inside a wall', () => {
    const world = withPortals()
    const wall = solid(world, box(90, 200), 700, 300)
    const ship = mover(world, circle(10), [82, 300], [-600, 0], {})
    run(world, 1 / 60)
    expect(at(world, ship).x).toBeGreaterThan(600)
    expect(queryArea(world, at(world, ship), circle(10))).not.toContain(wall)
  })
})

test('contact time adds up, counts several at once as one, and gives a status meanwhile', () => {
  const world = start()
  const ship = solid(world, circle(5), 0, 0, {
    contactTimer: { with: 'prey', seconds: 2, status: 'stuck' },
  })
  for (const lifetime of [0.5, 0.5]) spawn(world, 'prey', { lifetime })
  run(world, 0.25)
  expect(hasStatus(world, 'stuck', ship)).toBe(true)
  run(world, 2)
  expect([contactLeft(world, ship), hasStatus(world, 'stuck', ship)]).toEqual([
    expect.closeTo(0.75, 1),
    false,
  ])
  spawn(world, 'prey')
  expect([1.4, 0.2, 5].map((seconds) => only(run(world, seconds), ContactTimeUp).length)).toEqual([
    0, 1, 0,
  ])
})

test('a countdown reports each second and its end, once', () => {
  const world = start({ timeLimit: 3 })
  expect(run(world, 5)).toEqual([
    { type: CountedDown.name, seconds: 2 },
    { type: CountedDown.name, seconds: 1 },
    { type: TimeUp.name },
  ])
  expect(timeLeft(world)).toBe(0)
})
