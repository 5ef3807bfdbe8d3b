import {
  addScore,
  applyStatus,
  Collider,
  despawn,
  distance,
  find,
  findAll,
  get,
  hasStatus,
  isAlive,
  levelTime,
  Position,
  resource,
  Spawned,
  set,
  spawn,
  status,
  statusTime,
  step,
  the,
  Velocity,
  Well,
} from '@orrery/engine'
import { Launched } from '@orrery/engine/mechanics'
import { only, run, runUntil } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { game } from './game.ts'
import {
  at,
  emptySpace,
  health,
  meet,
  orb,
  put,
  scoreOf,
  seeds,
  setHealth,
  speed,
  start,
} from './space.fixture.ts'
import { Thrown } from './systems/attractor.ts'
import { grant } from './systems/powers.ts'
import { Basket, Jumped, Voyage } from './systems/voyage.ts'

function openWormhole(world) {
  addScore(
    world,
    (resource(world, Voyage).opensAt - scoreOf(world)) / (hasStatus(world, 'multiply') ? 2 : 1),
  )
  step(world)
  return the(world, 'wormhole')
}

function jump(world) {
  const hole = openWormhole(world)
  run(world, 0.1)
  for (const part of findAll(world, 'worm')) despawn(world, part)
  run(world, 4.9)
  set(world, orb(world), Position, at(world, hole))
  return only(run(world, 1 / 60), Jumped)[0]
}

describe('enemies', () => {
  test('a smashed asteroid bursts into six slow small ones', () => {
    const world = emptySpace()
    applyStatus(world, 'charged')
    meet(world, 'asteroid')
    expect(findAll(world, 'shard').map((shard) => Math.round(speed(world, shard)))).toEqual(
      Array(6).fill(75),
    )
  })

  test('a base launches its three aliens when the orb is near; they shoot, then fly home', () => {
    const world = emptySpace()
    applyStatus(world, 'defense', undefined, 99)
    const base = put(world, 'base', 450, 0, { cruise: null, well: { strength: 0 } })
    expect(only(run(world, 3), Launched)).toEqual([])
    set(world, base, Position, { x: 930 })
    step(world)
    set(world, orb(world), Position, { x: 30, y: 30 })
    const alien = the(world, 'alien')
    expect(only(run(world, 7), Spawned).map(({ prefab }) => prefab)).toContain('shot')
    runUntil(world, () => !isAlive(world, alien), { limit: 8 })
    expect(scoreOf(world)).toBe(0)
    set(world, orb(world), Position, { x: 780, y: 360 })
    expect(only(run(world, 40), Launched)).toHaveLength(3)
  })

  test('a worm comes only from an open wormhole while the orb is charged, and outlives it', () => {
    const world = emptySpace()
    applyStatus(world, 'charged')
    run(world, 8.5)
    expect(find(world, 'worm')).toBeUndefined()
    const hole = openWormhole(world)
    expect(statusTime(world, 'charged')).toBe(2)
    step(world)
    expect(findAll(world, 'worm')).toHaveLength(10)
    run(world, 21, () => setHealth(world, 100) ?? {})
    expect([isAlive(world, hole), findAll(world, 'wormHead').length]).toEqual([false, 1])
    despawn(world, the(world, 'wormHead'))
    openWormhole(world)
    run(world, 12)
    expect(find(world, 'worm')).toBeUndefined()
  })

  test('it races for atoms and eats them; dodged, it comes round again', () => {
    const world = emptySpace()
    const atom = put(world, 'atom', 200, -200, { cruise: null })
    put(world, 'wormHead', 550, -200, { velocity: { x: -1 } })
    runUntil(world, () => !isAlive(world, atom), { limit: 3 })
    expect(scoreOf(world)).toBe(0)
    for (const left of [70, 40]) runUntil(world, () => health(world) === left, { limit: 15 })
  })

  test("its bite takes a tenth of this map's atoms, with their points; a jump makes them safe", () => {
    const world = emptySpace()
    for (let i = 0; i < 20; i++) meet(world, 'atom')
    despawn(world, meet(world, 'wormHead'))
    expect([resource(world, Basket).atoms, scoreOf(world)]).toEqual([18, 45_000])
    jump(world)
    const before = scoreOf(world)
    meet(world, 'wormHead')
    expect([resource(world, Voyage).safeAtoms, scoreOf(world), health(world)]).toEqual([
      18,
      before,
      40,
    ])
  })

  test('a container that pins the orb to an edge breaks up before it runs over it', () => {
    const world = emptySpace()
    applyStatus(world, 'defense')
    set(world, orb(world), Position, { x: 22, y: 360 })
    const container = put(world, 'container', 83, 0, { velocity: { x: -30 } })
    runUntil(world, () => !isAlive(world, container), { limit: 0.8 })
    expect(at(world).x).toBeGreaterThanOrEqual(22)
  })

  test('after a jump the orb waits a moment, even with a finger still down', () => {
    const world = emptySpace()
    jump(world)
    const finger = { pointer: { x: 200, y: 200, down: true } }
    run(world, 0.6, finger)
    expect(at(world)).toEqual({ x: 640, y: 360 })
    run(world, 0.6, finger)
    expect(at(world).x).toBeLessThan(600)
  })

  test('a charged orb smashes the whole worm by any ring, for one bounty', () => {
    const world = emptySpace()
    openWormhole(world)
    run(world, 1.5)
    set(world, orb(world), Position, at(world, findAll(world, 'wormRing')[4]))
    run(world, 0.3)
    expect([findAll(world, 'worm'), scoreOf(world)]).toEqual([[], 110_000])
  })

  test('the charged enemy appears only while the orb is charged, and is the fastest thing', () => {
    const world = emptySpace()
    expect(only(run(world, 50), Spawned)).toEqual([])
    applyStatus(world, 'charged')
    runUntil(world, () => find(world, 'chargedEnemy'), { limit: 2 })
    const bolt = the(world, 'chargedEnemy')
    run(world, 1.1, () => set(world, bolt, Position, { x: 0, y: 0 }) ?? {})
    expect(speed(world, bolt)).toBeGreaterThan(460 * 1.35)
  })
})

describe('surroundings', () => {
  test('an attractor traps the orb until its cycle turns, then throws it at random, and later vanishes', () => {
    const headings = seeds(6).map((seed) => {
      const world = emptySpace('cord', seed)
      const attractor = put(world, 'attractor', 150, 0)
      runUntil(world, () => hasStatus(world, 'trapped'), { limit: 3 })
      const held = at(world)
      run(world, 4 - levelTime(world), { pointer: { x: 100, y: 100 } })
      expect(at(world)).toEqual(held)
      expect(only(run(world, 1 / 60), Thrown)).toHaveLength(1)
      const heading = Math.round(Math.atan2(...Object.values(get(world, orb(world), Velocity))) * 4)
      run(world, 10)
      expect([isAlive(world, attractor), hasStatus(world, 'trapped')]).toEqual([false, false])
      return heading
    })
    expect(new Set(headings).size).toBeGreaterThan(3)
  })

  test('deflecting, it only turns a free orb aside; and it bends the paths of planets', () => {
    const world = emptySpace()
    put(world, 'attractor', 250, 40, { attractor: { ticks: 241 } })
    const planet = put(world, 'planet', 250, 240, { velocity: { x: 9 }, well: { strength: 0 } })
    set(world, orb(world), Velocity, { x: 400 })
    expect(only(run(world, 1), Thrown)).toEqual([])
    expect([at(world).y < 340, get(world, planet, Velocity).y > 10]).toEqual([true, true])
  })

  test('a planet is solid and drifts, with gravity that grows with its size', () => {
    const world = emptySpace()
    const [small, large] = [
      [40, -500],
      [80, 200],
    ].map(([radius, x]) => put(world, 'planet', x, 0, { collider: { radius } }))
    let nearest = Infinity
    run(world, 6, () => {
      nearest = Math.min(nearest, distance(at(world), at(world, large)))
      return {}
    })
    expect(get(world, large, Well).strength / get(world, small, Well).strength).toBe(4)
    expect([nearest > 101.9, nearest < 106, speed(world, small) > 5, health(world)]).toEqual([
      true,
      true,
      true,
      100,
    ])
  })

  test('a convoy travels short side first; the third bounce breaks a container and costs points', () => {
    const world = emptySpace()
    spawn(world, 'convoy')
    step(world)
    for (const each of findAll(world, 'container')) {
      const { x, y } = get(world, each, Velocity)
      expect(get(world, each, Collider).angle).toBeCloseTo(Math.atan2(y, x))
    }
    expect(findAll(world, 'container')).toHaveLength(4)
    const container = put(world, 'container', 100, 0)
    const bounce = () => {
      set(world, orb(world), Position, { x: 640 })
      set(world, orb(world), Velocity, { x: 200 })
      run(world, 0.45)
      return [isAlive(world, container), scoreOf(world)]
    }
    expect([bounce(), bounce(), bounce()]).toEqual([
      [true, 0],
      [true, 0],
      [false, -5000],
    ])
    expect(health(world)).toBe(100)
  })
})

describe('the wormhole', () => {
  test('opens at 100,000, far from the orb, closes after 20 s, and opens again 100,000 later', () => {
    const world = emptySpace()
    addScore(world, 99_999)
    step(world)
    expect(find(world, 'wormhole')).toBeUndefined()
    const hole = openWormhole(world)
    expect(distance(at(world, hole), at(world))).toBeGreaterThan(500)
    applyStatus(world, 'defense', undefined, 99)
    run(world, 20 - 1 / 60)
    expect(isAlive(world, hole)).toBe(true)
    step(world)
    expect([isAlive(world, hole), resource(world, Voyage).opensAt]).toEqual([
      false,
      scoreOf(world) + 100_000,
    ])
  })

  test('takes 5 s to open wide enough, even for an orb that waits in it', () => {
    const world = emptySpace()
    set(world, orb(world), Position, at(world, openWormhole(world)))
    runUntil(world, () => status(world).level !== 0)
    expect(status(world).tick).toBeGreaterThanOrEqual(301)
    expect(status(world).tick).toBeLessThan(304)
  })

  test('a jump pays a bonus, and carries the orb with its health and its running powers', () => {
    const world = emptySpace()
    const before = orb(world)
    setHealth(world, 60)
    for (const power of ['multiply', 'bonus', 'mirage', 'maximize']) grant(world, power)
    put(world, 'planet', -400, 0)
    jump(world)
    expect([orb(world), at(world), health(world), scoreOf(world)]).toEqual([
      before,
      { x: 640, y: 360 },
      60,
      150_000,
    ])
    expect(
      ['multiply', 'maximize', 'bonus'].map((power) => Math.round(statusTime(world, power))),
    ).toEqual([5, 5, Infinity])
    expect([findAll(world, 'twin').length, findAll(world, 'planet').length]).toEqual([1, 0])
  })
})

describe('maps', () => {
  test('there are twelve; none repeats until all are seen, which completes a tour, and the next is faster', () => {
    expect(new Set(game.levels).size).toBe(12)
    const orders = [1, 2].map((seed) => {
      const world = emptySpace('cord', seed)
      const visits = seeds(12).map(() => [status(world).level, jump(world).tourDone])
      expect(visits.map(([, tourDone]) => tourDone)).toEqual([...Array(11).fill(false), true])
      const rock = spawn(world, 'asteroid')
      step(world)
      expect(speed(world, rock)).toBeCloseTo(190 * 1.2)
      return visits.map(([level]) => level)
    })
    expect(new Set(orders[0]).size).toBe(12)
    expect(orders[0]).not.toEqual(orders[1])
  })

  test('a map grows more hostile the longer one stays', () => {
    const world = start()
    despawn(world, the(world, 'base'))
    const rocksIn = (seconds) =>
      only(
        run(world, seconds, () => setHealth(world, 100) ?? {}),
        Spawned,
      ).filter(({ prefab }) => prefab === 'asteroid').length
    const counts = [45, 45, 45, 45].map(rocksIn)
    expect(counts).toEqual(counts.toSorted((a, b) => a - b))
    expect(counts[3]).toBeGreaterThan(4 * counts[0])
  })
})
