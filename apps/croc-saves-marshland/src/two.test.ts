import {
  createWorld,
  findAll,
  get,
  ownerOf,
  Position,
  resource,
  Spawned,
  set,
  spawn,
  status,
  step,
} from '@orrery/engine'
import { Dashed } from '@orrery/engine/mechanics'
import { checkRollback, hold, only, playOut, press, run } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { badges } from './badges.ts'
import { createBot } from './bot.ts'
import { HALFWAY } from './field.ts'
import { game } from './game.ts'
import { Monster } from './systems/monsters.ts'
import { Belly, Chomped } from './systems/tally.ts'

const start = (seed = 1, players = 2) => createWorld(game, { seed, players, particles: false })
const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1)
const croc = (world, player) =>
  findAll(world, 'croc').find((each) => ownerOf(world, each) === player)
const at = (world, player) => get(world, croc(world, player), Position)
const bots = (seed, style) => [createBot(seed, 0, style), createBot(seed, 1, style)]
const wins = (count, players) =>
  seeds(count).filter((seed) => playOut(start(seed), players(seed)).outcome === 'won').length
const monstersAmong = (happened) => only(happened, Spawned).filter(({ x }) => x > 960)

function chomp(world, player) {
  set(world, croc(world, player), Position, { x: 200, y: 60 })
  spawn(world, 'plodder', { position: { x: 200, y: 60 } })
  return only(run(world, 1 / 60), Chomped)
}

describe('two crocs', () => {
  test("each answers only its own player's input", () => {
    const world = start()
    hold(world, 'left', 0.5, 1)
    expect([at(world, 0), at(world, 1).x < 400]).toEqual([{ x: 480, y: 270 }, true])
    expect(only(press(world, 'lunge', 0), Dashed)).toMatchObject([{ entity: croc(world, 0) }])
  })

  test('they share a score and a run of chomps, and a monster that both reach pays once', () => {
    const world = start()
    expect(chomp(world, 1)).toMatchObject([{ croc: croc(world, 1), points: 100 }])
    expect([0, 1].map((player) => resource(world, Belly, player).chomps)).toEqual([0, 1])
    expect(chomp(world, 0)).toMatchObject([{ points: 125 }])
    run(world, 0.6)
    expect(chomp(world, 0)).toMatchObject([{ points: 100 }])
    expect([0, 1].map((player) => status(world, player).score)).toEqual([325, 325])
  })

  test('they face over twice the monsters, and each can reach all on its side from near the path', () => {
    const guard = (player) => (world) => {
      const here = at(world, player)
      const [next] = findAll(world, 'monster')
        .map((each) => get(world, each, Monster))
        .filter(({ dueY }) => dueY < HALFWAY === (player === 0))
        .sort((a, b) => a.dueAge - a.age - (b.dueAge - b.age))
      return { axes: { x: (280 - here.x) / 30, y: ((next?.dueY ?? here.y) - here.y) / 30 } }
    }
    const alone = monstersAmong(run(start(1, 1), 60, createBot(1))).length
    for (const seed of seeds(4)) {
      const world = start(seed)
      const happened = run(world, 60, [guard(0), guard(1)])
      expect(status(world).outcome).toBe('won')
      expect(monstersAmong(happened).length).toBeGreaterThan(2 * alone)
      expect(Math.min(...only(happened, Chomped).map(({ x }) => x))).toBeGreaterThan(250)
    }
  })

  test.each([0, 1])('when player %i leaves, the other plays on, and can win', (leaver) => {
    const world = start()
    const players = bots(1)
    run(world, 10, players)
    step(
      world,
      players.with(leaver, () => ({ quit: true })).map((each) => each(world)),
    )
    expect(findAll(world, 'croc')).toEqual([croc(world, 1 - leaver)])
    expect(monstersAmong(run(world, 20, players)).length).toBeLessThan(25)
    expect(playOut(world, players).outcome).toBe('won')
  })
})

describe('two players', () => {
  test('two bots win at least 9 of 10 seeds', () => {
    expect(wins(10, bots)).toBeGreaterThanOrEqual(9)
  })

  test('two who do nothing never win, nor does a bot with such a partner', () => {
    const teams = [() => [], (seed) => [createBot(seed, 0)], (seed) => [{}, createBot(seed, 1)]]
    expect(teams.map((team) => wins(8, team))).toEqual([0, 0, 0])
  })

  test('nor do two who each pace their side, by the path or at the far edge', () => {
    function pace(player, x, top, bottom) {
      let way = 'up'
      return (world) => {
        const here = at(world, player)
        way = here.y < top ? 'down' : here.y > bottom ? 'up' : way
        return { held: [way, ...(here.x > x + 20 ? ['left'] : here.x < x - 20 ? ['right'] : [])] }
      }
    }
    const pacing = (x) => () => [pace(0, x, 200, 290), pace(1, x, 370, 470)]
    expect([wins(8, pacing(190)), wins(8, pacing(920))]).toEqual([0, 0])
  })

  test('the badges that count ask twice as much of two, and one is only for two', () => {
    const earnedBy = (world) => badges.filter((each) => each.earned(world)).map(({ id }) => id)
    const [one, two] = [start(1, 1), start(1)]
    playOut(one, createBot(1))
    expect(earnedBy(one)).not.toContain('fair-shares')
    run(two, 45, bots(1))
    expect(status(two).score).toBeGreaterThan(20_000)
    expect(earnedBy(two)).not.toContain('high-score')

    const left = new Set(['high-score', 'snail', 'fair-shares'])
    for (let seed = 1; seed <= 20 && left.size > 0; seed++) {
      const [world, players] = [start(seed), bots(seed, { reach: 800 })]
      while (status(world).outcome === 'playing') {
        run(world, 0.25, players)
        for (const id of earnedBy(world)) left.delete(id)
      }
    }
    expect([...left]).toEqual([])
  })

  test('a match survives rollback', () => {
    checkRollback(game, { createBot, seconds: 10 })
  })
})
