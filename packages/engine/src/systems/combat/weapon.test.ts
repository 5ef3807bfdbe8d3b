import {
  aim,
  createWorld,
  defineAction,
  findAll,
  get,
  Heading,
  isAlive,
  loadGame,
  Position,
  setInput,
  spawn,
  step,
  the,
  Velocity,
} from '@orrery/engine'
import { damage, Fired, healthOf, magnetism, shooting, striking } from '@orrery/engine/mechanics'
import { only, run } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { circle } from '../../testing/scenes.fixture.ts'

const worldWith = (weapon, more = {}) =>
  createWorld(
    loadGame({
      id: 'weapons',
      arena: { width: 800, height: 600 },
      actions: [defineAction('fire', { keys: ['MouseLeft'] })],
      mechanics: [shooting, striking, magnetism],
      prefabs: {
        hero: { heading: 0, weapon: { shot: 'bolt', every: 0.5, ...weapon } },
        bolt: { collider: circle(2, { sensor: true }), projectile: { hits: 'foe', damage: 4 } },
        foe: { collider: circle(8), health: 10 },
        ...more,
      },
      levels: [{ place: [{ prefab: 'hero' }] }],
    }),
  )

const degreesOf = (world) =>
  findAll(world, 'bolt')
    .map((bolt) => get(world, bolt, Velocity))
    .map(({ x, y }) => Math.round((Math.atan2(y, x) * 180) / Math.PI) + 0)

const foeAt = (world, x, y = 0) => spawn(world, 'foe', { position: { x, y } })

test('the aim is a direction of any length, or none', () => {
  const world = worldWith({ toward: 'aim' })
  setInput(world, { aim: { x: -300, y: 400 } })
  expect(aim(world)).toEqual({ x: expect.closeTo(-0.6), y: expect.closeTo(0.8) })
  setInput(world, { aim: { x: 0 } })
  expect(aim(world)).toBeUndefined()
})

describe('a weapon', () => {
  test('aims past the dead, at the nearest that lives', () => {
    const world = worldWith({ target: 'foe' })
    damage(world, foeAt(world, 100), 10)
    foeAt(world, 0, 300)
    run(world, 0.6)
    expect(degreesOf(world)).toEqual([90])
  })

  test('on an action fires at the first press, and no faster for tapping', () => {
    const world = worldWith({ toward: 'heading', action: 'fire' })
    expect(only(run(world, 1 / 60, { pressed: ['fire'] }), Fired)).toHaveLength(1)
    expect(only(run(world, 1, { pressed: ['fire'] }), Fired)).toHaveLength(2)
    expect(only(run(world, 3), Fired)).toHaveLength(0)
    expect(only(run(world, 0.4, { held: ['fire'] }), Fired)).toHaveLength(1)
  })

  test('along the aim fires only while the player aims, unless it has a target to aim itself at', () => {
    const [plain, assisted] = [{}, { target: 'foe' }].map((more) =>
      worldWith({ toward: 'aim', ...more }),
    )
    for (const world of [plain, assisted]) {
      foeAt(world, 0, -390)
      run(world, 0.5)
      run(world, 0.5, { aim: { x: -1, y: 1 } })
    }
    expect([degreesOf(plain), degreesOf(assisted)]).toEqual([[135], [-90, 135]])
  })

  test('fans a volley evenly, fills a ring, and strays a lone shot within its spread', () => {
    const [fan, ring, lone] = [
      { count: 3, spread: Math.PI / 2 },
      { count: 4, spread: 2 * Math.PI },
      { spread: Math.PI / 9, every: 0.01 },
    ].map((more) => worldWith({ toward: 'heading', ...more }))
    for (const world of [fan, ring, lone]) run(world, 0.5)
    expect([degreesOf(fan), degreesOf(ring)]).toEqual([
      [-45, 0, 45],
      [-135, -45, 45, 135],
    ])
    expect([Math.min(...degreesOf(lone)), Math.max(...degreesOf(lone))]).toEqual([
      expect.closeTo(-9, -0.5),
      expect.closeTo(9, -0.5),
    ])
  })

  test('that turns points at the nearest target while it loads, and fires from its muzzle', () => {
    const world = worldWith({ target: 'foe', turns: true, muzzle: 20, speed: 0 })
    for (let i = 0; i < 40; i++) foeAt(world, 300, i * 20 - 400)
    foeAt(world, 0, 200)
    step(world)
    expect(get(world, the(world, 'hero'), Heading).angle).toBeCloseTo(Math.PI / 2)
    run(world, 0.5)
    expect(get(world, the(world, 'bolt'), Position)).toEqual({ x: expect.closeTo(0), y: 20 })
  })

  test('with nothing to fire at is refused', () => {
    expect(() => worldWith({})).toThrow('prefabs.hero.weapon: needs a target')
  })
})

test('a projectile pierces so many, nearest first, even within one tick', () => {
  const world = worldWith({ target: 'foe', range: 1 })
  const foes = [160, 100, 130, 190].map((x) => foeAt(world, x))
  const bolt = spawn(world, 'bolt', { velocity: { x: 20_000 }, projectile: { pierce: 1 } })
  step(world)
  expect([foes.map((foe) => healthOf(world, foe)), isAlive(world, bolt)]).toEqual([
    [10, 6, 6, 10],
    false,
  ])
})

test('a projectile is not spent on what another has just killed', () => {
  const world = worldWith({ target: 'foe', range: 1 })
  const foes = [100, 130].map((x) => foeAt(world, x))
  for (let i = 0; i < 4; i++) spawn(world, 'bolt', { velocity: { x: 20_000 } })
  step(world)
  expect(foes.map((foe) => healthOf(world, foe))).toEqual([0, 6])
})

test('a hazard that names whom it hurts spares its own kind', () => {
  const moth = { collider: circle(8), health: 10, hazard: { perSecond: 6, hurts: 'foe' }, body: {} }
  const world = worldWith({ target: 'foe', range: 1 }, { moth })
  const moths = [200, 216].map((x) => spawn(world, 'moth', { position: { x } }))
  const foe = foeAt(world, 232)
  run(world, 1)
  expect([...moths, foe].map((each) => healthOf(world, each))).toEqual([10, 10, expect.closeTo(4)])
})

test('a magnetic pickup waits until someone is near, and then catches even one who runs', () => {
  const world = worldWith(
    { target: 'foe' },
    { gem: { magnetic: { to: 'runner', range: 50 } }, runner: { velocity: { x: 600 } } },
  )
  const [close, far] = [45, 55].map((y) => spawn(world, 'gem', { position: { x: 100, y } }))
  const runner = spawn(world, 'runner')
  run(world, 2)
  expect(get(world, far, Position)).toEqual({ x: 100, y: 55 })
  // It goes for where the runner was as the tick began.
  expect(get(world, close, Position)).toEqual({
    x: expect.closeTo(get(world, runner, Position).x - 10),
    y: expect.closeTo(0),
  })
})

test('a projectile hurts nothing behind what stops it', () => {
  const world = worldWith({ target: 'foe', range: 1 }, { wall: { collider: circle(3) } })
  const foes = [100, 130].map((x) => foeAt(world, x))
  spawn(world, 'wall', { position: { x: 115 } })
  spawn(world, 'bolt', { velocity: { x: 20_000 }, projectile: { pierce: 5, stoppedBy: 'wall' } })
  step(world)
  expect([foes.map((foe) => healthOf(world, foe)), findAll(world, 'bolt')]).toEqual([[6, 10], []])
})
