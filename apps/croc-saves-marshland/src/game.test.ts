import {
  applyStatus,
  createWorld,
  despawn,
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
  step,
  the,
  Velocity,
} from '@orrery/engine'
import { Dashed } from '@orrery/engine/mechanics'
import { checkPurity, hold, only, playOut, press, run, runUntil } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { badges } from './badges.ts'
import { createBot } from './bot.ts'
import { game } from './game.ts'
import { Monster } from './systems/monsters.ts'
import { Arrived, Chomped, Tally } from './systems/tally.ts'

const start = (seed = 1) => createWorld(game, { seed, particles: false })
const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1)
const at = (world, entity) => get(world, entity, Position)
const croc = (world) => the(world, 'croc')
const crocSpeed = (world) => Math.hypot(...Object.values(get(world, croc(world), Velocity)))
const wins = (count, player) =>
  seeds(count).filter((seed) => playOut(start(seed), player(seed)).outcome === 'won').length

/** A player who never moves, in a marsh where monsters vanish before the path. */
const guardianAngel = (world) => {
  for (const monster of findAll(world, 'monster'))
    if (at(world, monster).x < 200) despawn(world, monster)
  return {}
}

function chompAt(world, x) {
  set(world, croc(world), Position, { x, y: 60 })
  spawn(world, 'plodder', { position: { x, y: 60 } })
  return only(run(world, 1 / 60), Chomped)[0].points
}

describe('Croc', () => {
  test('starts in the centre, eases in and out, and is no faster on a diagonal', () => {
    const world = start()
    expect(at(world, croc(world))).toEqual({ x: 480, y: 270 })
    hold(world, 'left', 0.05)
    expect(crocSpeed(world)).toBeCloseTo(140)
    hold(world, ['left', 'up'], 0.3)
    expect(crocSpeed(world)).toBeCloseTo(340)
    run(world, 0.05)
    expect(crocSpeed(world)).toBeCloseTo(200)
  })

  test('stays in the field', () => {
    const world = start()
    hold(world, ['right', 'up'], 3)
    expect(at(world, croc(world))).toEqual({ x: expect.closeTo(930), y: expect.closeTo(30) })
  })

  test('lunges the way he faces, and must wait before the next', () => {
    const world = start()
    hold(world, 'up', 1 / 60)
    expect(
      only([...press(world, 'lunge'), ...run(world, 0.5), ...press(world, 'lunge')], Dashed),
    ).toHaveLength(1)
    expect(at(world, croc(world)).y).toBeLessThan(270 - 135)
    run(world, 0.4)
    expect(only(press(world, 'lunge'), Dashed)).toHaveLength(1)
  })

  test('chomps unhurt for 100, more to the right, and more again in a quick run', () => {
    expect([chompAt(start(), 200), chompAt(start(), 900)]).toEqual([100, 180])
    const world = start()
    expect([chompAt(world, 200), chompAt(world, 200), chompAt(world, 200)]).toEqual([100, 125, 150])
    run(world, 1.2)
    expect(chompAt(world, 200)).toBe(100)
    expect(status(world)).toMatchObject({ score: 475, lives: 1, outcome: 'playing' })
  })
})

describe('marshmallows', () => {
  test('two or three walk from bottom left to top left, and ten to twelve arrive, the tenth after second 50', () => {
    for (const seed of seeds(25)) {
      const world = start(seed)
      const walking = new Set()
      const arrivals = []
      while (status(world).outcome === 'playing') {
        const happened = run(world, 1 / 60, guardianAngel)
        walking.add(findAll(world, 'marshmallow').length)
        for (const each of only(happened, Spawned))
          if (each.prefab === 'marshmallow') expect(each).toMatchObject({ x: 110, y: 560 })
        arrivals.push(
          ...only(happened, Arrived).map(({ x, y }) => ({ x, y, time: levelTime(world) })),
        )
      }
      expect([...walking].sort()).toEqual([2, 3])
      expect(arrivals.length).toBeGreaterThanOrEqual(10)
      expect(arrivals.length).toBeLessThanOrEqual(12)
      expect(arrivals[9]).toMatchObject({ x: 110, y: expect.closeTo(150, -1) })
      expect(arrivals[9].time).toBeGreaterThan(50)
      expect(status(world)).toMatchObject({ outcome: 'won', tick: 3600 })
    }
  })

  test('one that a monster touches ends the game at once, naming the culprit', () => {
    const world = start()
    const monster = spawn(world, 'plodder', { position: at(world, the(world, 'marshmallow')) })
    step(world)
    expect(status(world)).toMatchObject({ outcome: 'lost', reason: 'caught', tick: 1 })
    expect(resource(world, Tally).culprit).toBe(monster)
  })

  test('a catch in the very last tick still loses, and so do too few home', () => {
    const [late, few] = [start(), start()]
    for (const world of [late, few]) run(world, 60 - 1 / 60, guardianAngel)
    spawn(late, 'plodder', { position: at(late, the(late, 'marshmallow')) })
    resource(few, Tally).home = 8
    expect([playOut(late).reason, playOut(few).reason]).toEqual(['caught', 'too few home'])
  })
})

describe('monsters', () => {
  function stepsOf(prefab, world = start(), ticks = 200) {
    const monster = spawn(world, prefab, { position: { x: 900, y: 80 } })
    return Array.from({ length: ticks }, () => {
      const before = at(world, monster)
      step(world, guardianAngel(world))
      return {
        x: (at(world, monster).x - before.x) * 60,
        y: (at(world, monster).y - before.y) * 60,
      }
    })
  }
  const distinct = (steps, axis) => [...new Set(steps.map((each) => Math.round(each[axis]) + 0))]

  test('one plods straight, one weaves, and one pauses and then darts', () => {
    expect([distinct(stepsOf('plodder'), 'x'), distinct(stepsOf('plodder'), 'y')]).toEqual([
      [-115],
      [0],
    ])
    expect(Math.min(...distinct(stepsOf('weaver'), 'y'))).toBeLessThan(-100)
    expect(Math.max(...distinct(stepsOf('weaver'), 'y'))).toBeGreaterThan(100)
    expect(distinct(stepsOf('darter'), 'x')).toEqual([-80, 0, -420])
  })

  test('several of all three kinds come from the right at random heights, and vanish at the left', () => {
    const world = start()
    const stray = spawn(world, 'plodder', { position: { x: 30, y: 30 } })
    run(world, 0.5)
    expect(isAlive(world, stray)).toBe(false)
    const come = only(run(world, 30, guardianAngel), Spawned).filter(({ x }) => x > 960)
    expect(new Set(come.map(({ prefab }) => prefab))).toEqual(
      new Set(['plodder', 'weaver', 'darter']),
    )
    expect(new Set(come.map(({ y }) => y)).size).toBe(come.length)
    expect(
      findAll(world, 'monster').filter((each) => at(world, each).x < 960).length,
    ).toBeGreaterThan(2)
  })

  test('they are half as fast again for the last 20 s, and a snail halves that for 5 s', () => {
    const world = start()
    const speed = () => -stepsOf('plodder', world, 1)[0].x
    run(world, 37, guardianAngel)
    spawn(world, 'snail', { position: at(world, croc(world)) })
    step(world)
    expect(speed()).toBeCloseTo(115 * 0.5)
    runUntil(world, () => levelTime(world) >= 40, { player: guardianAngel })
    expect(speed()).toBeCloseTo(115 * 0.5 * 1.5)
    runUntil(world, () => !hasStatus(world, 'slow'), { player: guardianAngel })
    expect(levelTime(world)).toBeCloseTo(42 + 1 / 60)
    expect(speed()).toBeCloseTo(115 * 1.5)
  })

  test('a snail slows neither the clock nor the marshmallows', () => {
    const [plain, slowed] = [start(), start()]
    applyStatus(slowed, 'slow')
    const [a, b] = [plain, slowed].map(
      (world) => run(world, 4) && [levelTime(world), at(world, the(world, 'marshmallow'))],
    )
    expect(b).toEqual(a)
  })

  test('a Croc who stays near the path can reach every one', () => {
    // This guard knows when and where each is due, and only ever walks up and down one line.
    const guard = (world) => {
      const here = at(world, croc(world))
      const [next] = findAll(world, 'monster')
        .map((each) => get(world, each, Monster))
        .sort((a, b) => a.dueAge - a.age - (b.dueAge - b.age))
      return { axes: { x: (280 - here.x) / 30, y: ((next?.dueY ?? 330) - here.y) / 30 } }
    }
    for (const seed of seeds(40)) {
      const world = start(seed)
      const chomps = only(run(world, 60, guard), Chomped)
      expect(status(world).outcome).toBe('won')
      expect(Math.min(...chomps.map(({ x }) => x))).toBeGreaterThan(250)
    }
  })
})

test('a candy stays a few seconds and pays 250, and snails are rarer', () => {
  const world = start()
  const missed = spawn(world, 'candy', { position: { x: 900, y: 30 } })
  spawn(world, 'candy', { position: at(world, croc(world)) })
  step(world)
  expect(status(world).score).toBe(250)
  const come = only(run(world, 5, guardianAngel), Spawned)
  expect(isAlive(world, missed)).toBe(false)
  come.push(...only(run(world, 55, guardianAngel), Spawned))
  const count = (name) => come.filter(({ prefab }) => prefab === name).length
  expect(count('snail')).toBeGreaterThan(0)
  expect(count('candy')).toBeGreaterThan(2 * count('snail'))
})

describe('players', () => {
  test('the bot wins at least 95 of 100 seeds', () => {
    expect(wins(100, createBot)).toBeGreaterThanOrEqual(95)
  })

  test('doing nothing never wins', () => {
    expect(wins(100, () => undefined)).toBe(0)
  })

  test('neither does camping on the path, nor pacing up and down beside it or at the far edge', () => {
    const pace = (x) => () => {
      let way = 'up'
      return (world) => {
        const here = at(world, croc(world))
        way = here.y < 190 ? 'down' : here.y > 470 ? 'up' : way
        return { held: [way, ...(here.x > x + 20 ? ['left'] : here.x < x - 20 ? ['right'] : [])] }
      }
    }
    const camp = () => (world) => ({ held: at(world, croc(world)).x > 180 ? ['left'] : [] })
    expect([camp, pace(190), pace(920)].map((lazy) => wins(30, lazy))).toEqual([0, 0, 0])
  })

  test('every badge for one is earned by some run', () => {
    const styles = [
      { reach: 930, treatsBeyond: Infinity },
      { reach: 700, treatsBeyond: 420 },
      { reach: 150, treatsBeyond: 400 },
    ]
    const left = new Set(badges.filter(({ id }) => id !== 'fair-shares'))
    for (let seed = 1; seed <= 90 && left.size > 0; seed++) {
      const world = start(seed)
      const bot = createBot(seed, 0, styles[seed % 3])
      while (status(world).outcome === 'playing') {
        step(world, bot(world))
        for (const badge of left) if (badge.earned(world)) left.delete(badge)
      }
    }
    expect([...left].map(({ id }) => id)).toEqual([])
    expect(badges.filter((badge) => badge.earned(start()))).toEqual([])
  })

  test('a run goes on alike from a snapshot', () => {
    checkPurity(game, { seed: 2, player: createBot(2), seconds: 60 })
  })
})
