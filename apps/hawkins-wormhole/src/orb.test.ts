import {
  applyStatus,
  Collider,
  distance,
  Emitter,
  findAll,
  get,
  goToLevel,
  has,
  hasStatus,
  is,
  isAlive,
  Position,
  queryArea,
  Spawned,
  set,
  status,
  statusTime,
  step,
  Touched,
  Trail,
  the,
  Velocity,
} from '@orrery/engine'
import { hold, only, playOut, run, runUntil } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import {
  at,
  draw,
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

const upright = (x) => [240, 280, 320, 360, 400, 440, 480].map((y) => [x, y])

describe('steering', () => {
  test('on the cord the orb follows the pointer, at no more than its top speed', () => {
    const world = emptySpace()
    run(world, 0.5, { pointer: { x: 100, y: 200 } })
    expect(speed(world)).toBeCloseTo(460)
    run(world, 3, { pointer: { x: 100, y: 200 } })
    expect(distance(at(world), { x: 100, y: 200 })).toBeLessThan(1)
    expect(findAll(world, 'line')).toEqual([])
  })

  test('keys move a cursor that does the same, and draws with the pen down', () => {
    const [cord, lines] = [emptySpace(), emptySpace('lines')]
    hold(cord, 'right', 0.5)
    run(cord, 3)
    expect(at(cord).x).toBeCloseTo(640 + 380, 0)
    hold(lines, ['up', 'pen'], 0.3)
    expect(findAll(lines, 'line').length).toBeGreaterThan(5)
  })

  test('with lines it never stops, and eases back to its cruising speed', () => {
    const world = emptySpace('lines')
    applyStatus(world, 'defense')
    run(world, 4)
    expect(speed(world)).toBeCloseTo(235, 0)
    set(world, orb(world), Velocity, { x: 450, y: 0 })
    run(world, 4)
    expect(speed(world)).toBeCloseTo(235, 0)
  })

  test.each([1, -1])(
    'it rebounds about the normal of a line, on either side (%i), also at a joint',
    (side) => {
      const world = emptySpace('lines')
      draw(world, upright(640 + side * 120))
      set(world, orb(world), Position, { x: 640, y: 360 - 49 })
      set(world, orb(world), Velocity, { x: side * 200, y: 100 })
      runUntil(world, () => get(world, orb(world), Velocity).x * side < 0, { limit: 1 })
      const { x, y } = get(world, orb(world), Velocity)
      expect(y / x).toBeCloseTo(-side / 2)
    },
  )

  test('a segment comes with each threshold, the oldest goes past thirty, and all fade after 3 s', () => {
    const world = emptySpace('lines')
    draw(
      world,
      Array.from({ length: 100 }, (_, i) => [20 + i * 12, 30]),
    )
    const lines = findAll(world, 'line')
    expect(lines).toHaveLength(30)
    expect(Math.min(...lines.map((line) => at(world, line).x))).toBe(20 + 19 * 24)
    expect(
      lines.every((line) => get(world, line, Collider).x2 === 24 && has(world, line, Emitter)),
    ).toBe(true)
    run(world, 3)
    expect(findAll(world, 'line')).toEqual([])
  })

  test('lines stop only the orb', () => {
    const world = emptySpace('lines')
    draw(world, upright(100))
    const things = ['asteroid', 'planet', 'shot'].map((prefab) =>
      put(world, prefab, 0, 0, { position: { x: 104, y: 360 }, velocity: { x: -40 }, well: null }),
    )
    run(world, 0.5)
    for (const thing of things) expect(at(world, thing).x).toBeLessThan(95)
  })

  test('a line that the orb is crushed against breaks', () => {
    const world = emptySpace('lines')
    draw(world, upright(700))
    set(world, orb(world), Position, { x: 677, y: 380 })
    set(world, orb(world), Velocity, { x: 100, y: 0 })
    put(world, 'container', -86, 0, { velocity: { x: 70 }, health: 999, collider: { height: 600 } })
    run(world, 0.6)
    expect(findAll(world, 'line').length).toBeLessThan(6)
  })

  test('the edge bounces it back for 5', () => {
    const world = emptySpace()
    set(world, orb(world), Velocity, { x: 400 })
    run(world, 2)
    expect([get(world, orb(world), Velocity).x, health(world)]).toEqual([-400, 95])
  })
})

describe('damage', () => {
  const COSTS = { shard: 8, shot: 10, asteroid: 20, chargedEnemy: 25, wormHead: 30, alien: 0 }
  const costOf = (prefab, state) => {
    const world = emptySpace()
    if (state) applyStatus(world, state)
    meet(world, prefab)
    return [prefab, 100 - health(world)]
  }
  const costs = (state) =>
    Object.fromEntries(Object.keys(COSTS).map((prefab) => costOf(prefab, state)))

  test('each enemy has its cost, and charge helps only against rocks and worms', () => {
    expect(costs()).toEqual(COSTS)
    expect(costs('charged')).toEqual({ ...COSTS, shard: 0, asteroid: 0, wormHead: 0 })
  })

  test('a hit is followed by a safe second', () => {
    const world = emptySpace()
    const hit = (wait) => run(world, wait) && meet(world, 'shot') && health(world)
    expect([0, 0.9, 0.1].map(hit)).toEqual([90, 90, 80])
  })

  test('radiation drains 10 a second, and the edge hurts, charged or not', () => {
    const world = emptySpace()
    applyStatus(world, 'charged')
    put(world, 'radiation')
    run(world, 2)
    expect(health(world)).toBeCloseTo(80)
    set(world, orb(world), Position, { x: 25 })
    set(world, orb(world), Velocity, { x: -400 })
    run(world, 0.1)
    expect(health(world)).toBeCloseTo(75)
  })

  test('smashing pays from 500 to 10,000, by danger', () => {
    const pays = (prefab) => {
      const world = emptySpace()
      applyStatus(world, 'charged')
      return meet(world, prefab) && scoreOf(world)
    }
    expect(['shard', 'asteroid', 'alien', 'wormHead'].map(pays)).toEqual([500, 2000, 3000, 10_000])
  })

  test('at 0 it explodes at once', () => {
    const world = emptySpace()
    setHealth(world, 20)
    meet(world, 'asteroid')
    expect(status(world)).toMatchObject({ outcome: 'lost', reason: 'asteroid', tick: 1 })
  })
})

describe('the trail', () => {
  const trailAt = (points, state) => {
    const world = emptySpace()
    setHealth(world, points)
    if (state) applyStatus(world, state)
    step(world)
    return get(world, orb(world), Trail)
  }

  test('is long and bright, then shorter smoke, then fire; and blue when charged', () => {
    const [healthy, damaged, burning, charged] = [
      trailAt(100),
      trailAt(50),
      trailAt(25),
      trailAt(100, 'charged'),
    ]
    expect([healthy.style, damaged.style]).toEqual(['glow', 'smoke'])
    expect(damaged.life).toBeLessThan(healthy.life / 2)
    expect([burning.color, charged.color]).toEqual(['#f05a0a', '#1470f0'])
  })
})

describe('fire', () => {
  const burning = () => {
    const world = emptySpace()
    setHealth(world, 25)
    step(world)
    for (const wrench of findAll(world, 'wrench')) set(world, wrench, Position, { x: 50, y: 50 })
    return world
  }

  test('at 25 the orb burns, and explodes after 12 s', () => {
    expect(playOut(burning())).toMatchObject({ outcome: 'lost', reason: 'fire', tick: 1 + 12 * 60 })
  })

  test('a repair on the very tick that the fuse runs out saves it', () => {
    const world = burning()
    run(world, 12 - 1 / 60)
    meet(world, 'wrench')
    run(world, 1)
    expect([status(world).outcome, health(world), hasStatus(world, 'burning')]).toEqual([
      'playing',
      55,
      false,
    ])
  })

  test('a fire that is carried to a new map brings a wrench there, clear of its planets', () => {
    for (const level of seeds(11)) {
      const world = start()
      setHealth(world, 10)
      step(world)
      goToLevel(world, level)
      run(world, 2 / 60)
      const around = queryArea(world, at(world, the(world, 'wrench')), {
        shape: 'circle',
        radius: 60,
      })
      expect(around.filter((each) => is(world, each, 'planet'))).toEqual([])
    }
  })

  test('only the first fire on a map brings a wrench', () => {
    const world = burning()
    expect(findAll(world, 'wrench')).toHaveLength(1)
    meet(world, 'wrench')
    setHealth(world, 10)
    expect(only(run(world, 1), Spawned)).toEqual([])
    expect(hasStatus(world, 'burning')).toBe(true)
  })
})

describe('items', () => {
  test('an atom pays 2,500; atoms drift at random and wrap', () => {
    const world = emptySpace()
    expect([isAlive(world, meet(world, 'atom')), scoreOf(world)]).toEqual([false, 2500])
    const atom = put(world, 'atom', 0, 0, { position: { x: 1275, y: 100 }, velocity: { x: 55 } })
    run(world, 1)
    expect([at(world, atom).x < 100, at(world, atom).y !== 100]).toEqual([true, true])
  })

  test('a charge is one step more speed for 8 s; more add time up to 16 s, never speed', () => {
    const world = emptySpace()
    const after = () => meet(world, 'charge') && Math.round(statusTime(world, 'charged'))
    expect([after(), after(), after()]).toEqual([8, 16, 16])
    run(world, 0.4, { pointer: { x: 0, y: 360 } })
    expect(speed(world)).toBeCloseTo(460 * 1.35)
  })

  test('a wrench mends 30, and stays under an undamaged orb', () => {
    const world = emptySpace()
    expect(isAlive(world, meet(world, 'wrench'))).toBe(true)
    setHealth(world, 60)
    step(world)
    expect([isAlive(world, meet(world, 'wrench')), health(world)]).toEqual([false, 90])
  })

  test('a rammed alien leaves a capsule that flies straight to the orb, with a power in it', () => {
    const world = emptySpace()
    const alien = put(world, 'alien', 38, 0)
    const happened = run(world, 0.5)
    expect(isAlive(world, alien)).toBe(false)
    expect(only(happened, Touched).map(({ prefabB }) => prefabB)).toEqual(['alien', 'capsule'])
    expect(happened.filter(({ type }) => type === 'powerUp')).toHaveLength(1)
  })
})
