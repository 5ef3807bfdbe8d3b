import {
  applyStatus,
  Collider,
  distance,
  findAll,
  get,
  hasStatus,
  isAlive,
  Position,
  resource,
  Spawned,
  set,
  status,
  statusTime,
  step,
  the,
  Velocity,
} from '@orrery/engine'
import { only, run } from '@orrery/engine/testing'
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
} from './space.fixture.ts'
import { Bonus, grant, POWERS, PoweredUp } from './systems/powers.ts'

function having(...powers) {
  const world = emptySpace()
  for (const power of powers) grant(world, power)
  return world
}

test('a capsule gives any of the ten; they run together, for 10 s, except Bonus', () => {
  const given = seeds(60).map((seed) => {
    const world = emptySpace('cord', seed)
    put(world, 'capsule')
    return only(run(world, 0.1), PoweredUp)[0].power
  })
  expect(new Set(given).size).toBe(10)
  const world = having(...POWERS)
  expect(POWERS.map((power) => statusTime(world, power))).toEqual(
    POWERS.map((power) => (power === 'bonus' ? Infinity : 10)),
  )
})

test('Defense: nothing hurts, and it smashes large enemies uncharged', () => {
  const world = having('defense')
  for (const prefab of ['shot', 'chargedEnemy', 'radiation', 'wormHead', 'asteroid'])
    meet(world, prefab)
  expect([health(world), scoreOf(world), hasStatus(world, 'charged')]).toEqual([100, 12_000, false])
})

test('Acceleration charges the orb at once', () => {
  expect(statusTime(having('acceleration'), 'charged')).toBe(10)
})

describe('Pulsation', () => {
  /** How many of a ring of small asteroids one pulse leaves. */
  function survivors(world) {
    for (let i = 0; i < 48; i++)
      put(world, 'shard', 290 * Math.cos((i * Math.PI) / 24), 290 * Math.sin((i * Math.PI) / 24))
    const rays = only(run(world, 1.4), Spawned).filter(({ prefab }) => prefab === 'ray')
    expect(rays).toHaveLength(8)
    return findAll(world, 'shard').length
  }

  test('goes out in eight directions, for fewer points than ramming, and enemies can slip between', () => {
    const world = having('pulsation')
    const left = survivors(world)
    expect([left > 24, left <= 40, scoreOf(world)]).toEqual([true, true, (48 - left) * 200])
  })

  test('unless the orb is charged', () => {
    expect(survivors(having('pulsation', 'acceleration'))).toBe(0)
  })
})

test('Cascade streams along the heading, for the same lower points', () => {
  const world = having('cascade')
  set(world, orb(world), Velocity, { x: -20 })
  const [ahead, behind] = [-350, 350].map((x) => put(world, 'shard', x, 0))
  run(world, 0.6)
  expect([isAlive(world, ahead), isAlive(world, behind), scoreOf(world)]).toEqual([
    false,
    true,
    200,
  ])
})

describe('Bonus', () => {
  test('runs up until an enemy hurts the uncharged orb, then pays', () => {
    const world = having('bonus')
    put(world, 'radiation', 0, 0, { lifetime: 1 })
    run(world, 20)
    applyStatus(world, 'charged', undefined, 1)
    meet(world, 'shot')
    run(world, 2 - 1 / 60)
    expect([scoreOf(world), resource(world, Bonus).points]).toEqual([0, 6600])
    meet(world, 'shot')
    expect([scoreOf(world), hasStatus(world, 'bonus')]).toEqual([6600, false])
  })

  test('is paid when the game ends', () => {
    const world = having('bonus')
    setHealth(world, 5)
    put(world, 'radiation')
    run(world, 2)
    expect(status(world)).toMatchObject({ outcome: 'lost', score: status(world).tick * 5 })
  })

  test('is doubled once by x2', () => {
    const world = having('bonus', 'multiply')
    run(world, 1)
    meet(world, 'shot')
    expect(scoreOf(world)).toBe(600)
  })
})

test('Freeze Frame halts aliens and large enemies, which still hurt, while a charged enemy flies on', () => {
  const world = having('freeze')
  const things = ['alien', 'asteroid', 'wormHead', 'chargedEnemy'].map((prefab) =>
    put(world, prefab, 300, 200, { velocity: { x: 90 } }),
  )
  run(world, 0.5)
  expect(things.map((each) => at(world, each).x === 940)).toEqual([true, true, true, false])
  run(world, 3)
  expect([findAll(world, 'shot'), health(world)]).toEqual([[], 75])
  meet(world, 'asteroid')
  expect(health(world)).toBe(55)
})

test('Multiply doubles points won, and does not charge', () => {
  const world = having('multiply')
  meet(world, 'atom')
  expect([scoreOf(world), hasStatus(world, 'charged')]).toEqual([5000, false])
})

test('Mirage fires a twin off backwards, which large enemies follow instead', () => {
  const world = emptySpace()
  set(world, orb(world), Velocity, { x: 200 })
  grant(world, 'mirage')
  expect([get(world, the(world, 'twin'), Velocity).x, get(world, orb(world), Velocity).x]).toEqual([
    -200, 200,
  ])
  const [rock, worm] = ['asteroid', 'wormHead'].map((prefab) =>
    put(world, prefab, 0, -250, { velocity: { y: 60 } }),
  )
  run(world, 1.2)
  for (const enemy of [rock, worm]) expect(get(world, enemy, Velocity).x).toBeLessThan(-10)
})

describe('Maximize', () => {
  test('charges the orb and makes it huge, for a time', () => {
    const world = having('maximize')
    const atom = put(world, 'atom', 70, 0)
    step(world)
    expect([
      isAlive(world, atom),
      hasStatus(world, 'charged'),
      get(world, orb(world), Collider).radius,
    ]).toEqual([false, true, 22])
  })

  test('at the edge, it is moved in unhurt', () => {
    const world = emptySpace()
    set(world, orb(world), Position, { x: 22 })
    grant(world, 'maximize')
    run(world, 0.5)
    expect([at(world).x, health(world)]).toEqual([expect.closeTo(22 * 2.6), 100])
  })

  test('against a drawn line, it stays on its own side and is not flung', () => {
    const world = emptySpace('lines')
    draw(
      world,
      [200, 300, 400, 500].map((y) => [700, y]),
    )
    set(world, orb(world), Position, { x: 678, y: 350 })
    set(world, orb(world), Velocity, { x: 235, y: 0 })
    grant(world, 'maximize')
    run(world, 0.5)
    expect(at(world).x).toBeLessThan(640)
    expect(distance(get(world, orb(world), Velocity), { x: 0, y: 0 })).toBeLessThan(235 * 1.36)
  })
})

test('Magnet pulls atoms, and nothing else', () => {
  const [plain, magnetic] = [emptySpace(), having('magnet')].map((world) => {
    const things = ['atom', 'planet', 'charge'].map((prefab) =>
      put(world, prefab, 0, -280, { well: { strength: 0 } }),
    )
    run(world, 2)
    return things.map((each) => isAlive(world, each) && at(world, each))
  })
  expect([plain[0] === false, magnetic[0]]).toEqual([false, false])
  expect(magnetic.slice(1)).toEqual(plain.slice(1))
})
