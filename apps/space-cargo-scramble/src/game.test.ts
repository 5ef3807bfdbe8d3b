import {
  createWorld,
  despawn,
  distance,
  find,
  findAll,
  get,
  Heading,
  length,
  levelTime,
  Origin,
  Position,
  resource,
  set,
  spawn,
  status,
  step,
  the,
  Velocity,
} from '@orrery/engine'
import {
  Chase,
  ContactTimer,
  chaseSpeed,
  Dashed,
  dashCharge,
  Teleported,
  TimeLimit,
} from '@orrery/engine/mechanics'
import {
  checkPurity,
  hold,
  only,
  playOut,
  playtest,
  press,
  run,
  runUntil,
} from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { createBot } from './bot.ts'
import { createBot as createClumsyBot } from './clumsy-bot.ts'
import { game } from './game.ts'
import { invariants } from './invariants.ts'
import { shieldLeft, starsFor } from './systems/cargo.ts'

const LEVELS = game.levels.map((_, level) => level)
const start = (level, seed = 1) => createWorld(game, { level, seed, particles: false })
const at = (world, entity) => get(world, entity, Position)
const ship = (world) => the(world, 'ship')
const speed = (world, entity = ship(world)) =>
  length(...Object.values(get(world, entity, Velocity)))
const put = (world, prefab, x, y, more = {}) =>
  spawn(world, prefab, { position: { x, y }, ...more })
const clear = (world, ...names) =>
  names.flatMap((name) => findAll(world, name)).map((each) => despawn(world, each))

/** The first level with nothing in it but the ship, in the middle, and the pod's site. */
function emptySpace() {
  const world = start(0)
  clear(world, 'pirate', 'crate')
  set(world, ship(world), Position, { x: 480, y: 256 })
  return world
}

describe('the ship', () => {
  test('flies in eight directions at a steady speed, and points that way', () => {
    const world = emptySpace()
    run(world, 0.2, { axes: { x: -0.2, y: -0.6 } })
    expect(get(world, ship(world), Velocity)).toEqual({
      x: expect.closeTo(0),
      y: expect.closeTo(-230),
    })
    expect(get(world, ship(world), Heading).angle).toBeCloseTo(-Math.PI / 2)
  })

  test('is a tenth faster on a diagonal and for a moment after a turn, never both', () => {
    const world = emptySpace()
    const after = (keys, seconds) => hold(world, keys, seconds) && Math.round(speed(world))
    expect([
      after('right', 0.2),
      after(['right', 'up'], 0.1),
      after(['right', 'up'], 0.5),
      after('left', 0.1),
      after('left', 0.4),
    ]).toEqual([230, 253, 253, 253, 230])
  })

  test("O and P dash to the screen's left and right, once in 5 s", () => {
    expect(game.actions.slice(4).map(({ keys }) => keys)).toEqual([['KeyO'], ['KeyP']])
    const world = emptySpace()
    press(world, 'dashLeft')
    expect(only(run(world, 299 / 60, { pressed: ['dashRight'] }), Dashed)).toEqual([])
    expect([at(world, ship(world)).x, dashCharge(world, ship(world)) < 1]).toEqual([
      expect.closeTo(480 - 172.5),
      true,
    ])
    press(world, 'dashRight')
    run(world, 0.5)
    expect(at(world, ship(world)).x).toBeCloseTo(480)
  })

  test.each([
    ['plate', { x: 549, outcome: 'playing', score: 0 }],
    ['crate', { x: 652.5, outcome: 'playing', score: 500 }],
    ['asteroid', { outcome: 'lost' }],
  ])('a dash at a %s', (prefab, { x, ...result }) => {
    const world = emptySpace()
    put(world, prefab, 580, 256, prefab === 'asteroid' ? { patrol: { speed: 0 } } : {})
    press(world, 'dashRight')
    run(world, 0.5)
    expect(status(world)).toMatchObject(result)
    if (x) expect(at(world, ship(world)).x).toBeCloseTo(x, 3)
  })

  test('slides along a row of walls without snagging', () => {
    const world = emptySpace()
    for (let x = 400; x < 900; x += 32) put(world, 'vent', x, 287)
    hold(world, ['right', 'down'], 1)
    expect(at(world, ship(world))).toEqual({
      x: expect.closeTo(480 + 253 * Math.SQRT1_2, 2),
      y: expect.closeTo(256, 3),
    })
  })
})

describe('the shield', () => {
  test("breaks after the level's seconds of contact, which add up; two pirates count as one", () => {
    const world = emptySpace()
    const latched = { chase: { speed: 0 } }
    put(world, 'basic', 500, 256, latched)
    run(world, 2)
    clear(world, 'pirate')
    run(world, 3)
    expect([shieldLeft(world), starsFor(shieldLeft(world))]).toEqual([expect.closeTo(0.6), 2])
    put(world, 'basic', 500, 256, latched)
    put(world, 'phaser', 460, 256, latched)
    expect(playOut(world)).toMatchObject({ outcome: 'lost', reason: 'shield', tick: 8 * 60 })
  })

  test('contact drags on the ship', () => {
    const world = emptySpace()
    put(world, 'basic', 500, 256)
    hold(world, 'right', 0.1)
    expect(speed(world)).toBeCloseTo(230 * 0.75)
  })
})

describe('enemies', () => {
  const behindWall = (prefab) => {
    const world = emptySpace()
    put(world, 'plate', 380, 256, { collider: { width: 32, height: 300 } })
    const pirate = put(world, prefab, 280, 256)
    let widest = 0
    runUntil(world, () => {
      widest = Math.max(widest, Math.abs(at(world, pirate).y - 256))
      return shieldLeft(world) < 1
    })
    return { widest, speed: speed(world, pirate) }
  }

  test('a basic pirate goes round a wall, and a phaser straight through, each at its speed', () => {
    expect(behindWall('basic').widest).toBeGreaterThan(160)
    expect(behindWall('phaser')).toEqual({ widest: expect.closeTo(0), speed: expect.closeTo(130) })
  })

  test('chasers spread out rather than merge', () => {
    const world = emptySpace()
    const pack = [0, 1, 2].map(() => put(world, 'basic', 100, 100))
    run(world, 3)
    for (const [i, one] of pack.entries())
      expect(distance(at(world, one), at(world, pack[(i + 1) % 3]))).toBeGreaterThan(34)
  })

  /** A sluggish pirate that has woken and is kept well away for a time. */
  function withSluggish(seconds) {
    const world = emptySpace()
    const pirate = put(world, 'sluggish', 100, 60)
    hold(world, 'down', 1 / 60)
    run(world, seconds, () => set(world, pirate, Position, { x: 100, y: 60 }) ?? {})
    return { world, pirate }
  }

  test("a sluggish one waits for the first move, starts slow, and tops out at 1.1 times the ship's best", () => {
    const world = emptySpace()
    const sleeper = put(world, 'sluggish', 100, 60)
    run(world, 5)
    expect(at(world, sleeper)).toEqual({ x: 100, y: 60 })
    expect([0, 5, 18].map(withSluggish).map((each) => speed(each.world, each.pirate))).toEqual(
      [70, 150, 1.1 * 253].map((value) => expect.closeTo(value, 0)),
    )
  })

  test.each([
    ['a dash', (world) => press(world, 'dashRight')],
    ["the ship's portal", (world) => put(world, 'cyanPortal', 480, 256) && step(world)],
    ['its own portal', (world) => put(world, 'cyanPortal', 100, 60) && step(world)],
    [
      'a second of contact',
      (world, pirate) =>
        set(world, pirate, Position, at(world, ship(world))) ??
        run(world, 1, () => set(world, pirate, Position, at(world, ship(world))) ?? {}),
    ],
  ])('and drops back to its starting speed after %s', (_, shake) => {
    const { world, pirate } = withSluggish(5)
    shake(world, pirate)
    expect(chaseSpeed(world, pirate)).toBe(70)
  })

  test('an asteroid goes up and down between its bounds, and one touch loses through a full shield', () => {
    const world = emptySpace()
    const rock = put(world, 'asteroid', 100, 100, { patrol: { from: 100, to: 300 } })
    const heights = Array.from(
      { length: 300 },
      () => run(world, 1 / 60) && Math.round(at(world, rock).y),
    )
    expect([Math.min(...heights), Math.max(...heights)]).toEqual([100, 300])
    set(world, ship(world), Position, { x: 100, y: 200 })
    expect([playOut(world).reason, shieldLeft(world)]).toEqual(['asteroid', 1])
  })

  test('the cyan portal takes left to right and the orange right to left, pirates too', () => {
    const world = start(4)
    clear(world, 'pirate')
    const [left] = only(hold(world, 'left', 0.8), Teleported)
    expect([left.from.x < 70, left.x > 890, get(world, ship(world), Velocity).x]).toEqual([
      true,
      true,
      -230,
    ])
    const pirate = put(world, 'phaser', 860, 256, { chase: null, velocity: { x: 150 } })
    expect(only(run(world, 1), Teleported)).toMatchObject([
      { entity: pirate, x: expect.closeTo(62, -1) },
    ])
  })
})

describe('a level', () => {
  const withCrates = (count) => {
    const world = emptySpace()
    set(world, ship(world), Position, { x: 100 })
    for (let i = 0; i < count; i++) put(world, 'crate', 100, 256)
    run(world, 20 - 1 / 60)
    return world
  }

  test('is lost at zero with two crates', () => {
    expect(playOut(withCrates(2))).toMatchObject({ outcome: 'lost', reason: 'time', tick: 1200 })
  })

  test('with three, the pod appears at zero and not before, the pirates keep coming, and reaching it wins', () => {
    const world = withCrates(3)
    const pirate = put(world, 'basic', 900, 60)
    expect(find(world, 'pod')).toBeUndefined()
    run(world, 0.5)
    expect([at(world, the(world, 'pod')), speed(world, pirate)]).toEqual([
      { x: 480, y: 256 },
      expect.closeTo(130),
    ])
    expect([playOut(world, { held: ['right'] }).outcome, starsFor(shieldLeft(world))]).toEqual([
      'won',
      3,
    ])
  })

  test('a later crate comes where it was marked', () => {
    const world = start(4)
    clear(world, 'pirate', 'crate')
    const spot = at(world, the(world, 'marker'))
    runUntil(world, () => find(world, 'crate'))
    expect([at(world, the(world, 'crate')), levelTime(world)]).toEqual([spot, 8])
  })

  test('there are ten, of 20 to 45 s and 3 to 5 s of shield, no two with the same start, crates or pod', () => {
    const worlds = LEVELS.map((level) => start(level))
    expect(worlds).toHaveLength(10)
    for (const world of worlds) {
      expect(Math.abs(resource(world, TimeLimit).seconds - 32.5)).toBeLessThanOrEqual(12.5)
      expect(Math.abs(get(world, ship(world), ContactTimer).seconds - 4)).toBeLessThanOrEqual(1)
    }
    for (const names of [['ship'], ['podSite'], ['crate', 'marker']]) {
      const places = worlds.map((world) =>
        JSON.stringify(
          names.flatMap((name) => findAll(world, name)).map((each) => at(world, each)),
        ),
      )
      expect(new Set(places).size, names[0]).toBe(10)
    }
  })

  test('each of the first six brings in one new thing', () => {
    const firstLevelWith = (name) =>
      LEVELS.findIndex((level) => find(start(level), name) !== undefined)
    expect(
      ['basic', 'wall', 'asteroid', 'sluggish', 'cyanPortal', 'phaser'].map(firstLevelWith),
    ).toEqual([0, 1, 2, 3, 4, 5])
  })
})

describe.each(LEVELS)('level %i', (level) => {
  test('the bot wins it, and doing nothing or circling the edge does not', () => {
    const circle = (world) => ({
      held: [['right', 'down', 'left', 'up'][Math.floor(levelTime(world) / 2.5) % 4]],
    })
    expect(
      [createBot(1), undefined, circle].map((player) => playOut(start(level), player, 90).outcome),
    ).toEqual(['won', 'lost', 'lost'])
  })

  test('no chaser stays stuck: from its start, each reaches a ship that waits at any crate', () => {
    const count = findAll(start(level), 'pirate').length
    for (let i = 0; i < count * 3; i++) {
      const world = start(level)
      const pirate = findAll(world, 'pirate')[i % count]
      const spot = at(
        world,
        [...findAll(world, 'crate'), ...findAll(world, 'marker')][Math.floor(i / count)],
      )
      for (const other of findAll(world, 'pirate')) if (other !== pirate) despawn(world, other)
      clear(world, 'asteroid')
      set(world, ship(world), Position, spot)
      set(world, pirate, Chase, { asleep: false })
      runUntil(world, () => shieldLeft(world) < 1, { limit: 13 })
      expect(distance(at(world, pirate), get(world, pirate, Origin))).toBeGreaterThan(0)
    }
  })

  test('under random input no ship is ever in a wall or out of bounds', () => {
    expect(playtest(game, { level, invariants, seeds: 8 }).failure?.message).toBeUndefined()
  })
})

test('the levels get harder, by the win rate of one clumsy bot', () => {
  const seeds = [1, 2, 3, 4, 5, 6]
  const winsOf = (levels) =>
    levels.flatMap((level) =>
      seeds.filter(
        (seed) => playOut(start(level, seed), createClumsyBot(seed), 70).outcome === 'won',
      ),
    ).length / levels.length
  const rates = [
    [0, 1],
    [2, 3, 4],
    [5, 6, 7],
    [8, 9],
  ].map(winsOf)
  expect(rates).toEqual(rates.toSorted((a, b) => b - a))
  expect([rates[0] > 5, rates[3] < 2]).toEqual([true, true])
})

test('a run goes on alike from a snapshot', () => {
  checkPurity(game, { level: 9, player: createBot(1), seconds: 15 })
})
