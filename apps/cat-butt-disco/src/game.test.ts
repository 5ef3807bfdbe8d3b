import {
  addScore,
  createWorld,
  despawn,
  events,
  findAll,
  get,
  hasStatus,
  LifeLost,
  Position,
  resource,
  spawn,
  status,
  step,
  the,
  Velocity,
} from '@orrery/engine'
import { laneAt, RowStarted, Rows, rowSpawning } from '@orrery/engine/mechanics'
import { checkPurity, only, playOut, press, run, runUntil } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { createBot } from './bot.ts'
import { game } from './game.ts'
import { BEAT, CAT_Y, DEPTH } from './road.ts'
import { beat, TOP_TEMPO, tempo } from './systems/groove.ts'
import { Playlist, recordsOf } from './systems/playlist.ts'
import { Style, Styled } from './systems/style.ts'

const start = (seed = 1, options = {}) => createWorld(game, { seed, options, particles: false })
const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1)
const laneOfCat = (world) => laneAt(world, get(world, the(world, 'cat'), Position).x)
const put = (world, prefab, lane, ahead) =>
  spawn(world, prefab, { position: { x: 65 + 130 * lane, y: CAT_Y - ahead }, inRow: {} })
const tally = (world) => ({ lives: status(world).lives, records: recordsOf(world) })
const stepTo = (world, way) => [...press(world, way), ...run(world, 0.15)]

describe('the cat', () => {
  test('starts in the middle of five lanes, and moves one a press, never off the road', () => {
    const world = start()
    const lanes = [
      laneOfCat(world),
      ...['left', 'left', 'left', 'right', 'right', 'right', 'right', 'right'].map(
        (way) => stepTo(world, way) && laneOfCat(world),
      ),
    ]
    expect(lanes).toEqual([2, 1, 0, 0, 1, 2, 3, 4, 4])
  })

  test('two quick presses move it two lanes', () => {
    const world = start()
    press(world, 'right')
    press(world, 'right')
    run(world, 0.25)
    expect(laneOfCat(world)).toBe(4)
  })

  test.each([
    ['dog', { lives: 2, records: 0 }],
    ['record', { lives: 3, records: 1 }],
  ])(
    'meets a %s head-on, and by stepping sideways into it, but not once it has passed',
    (prefab, result) => {
      const [headOn, sideways, passed] = [start(), start(), start()]
      put(headOn, prefab, 2, 100)
      put(sideways, prefab, 3, 0)
      put(passed, prefab, 3, -DEPTH - 1)
      run(headOn, 1)
      for (const world of [sideways, passed]) stepTo(world, 'right')
      expect([headOn, sideways, passed].map(tally)).toEqual([
        result,
        result,
        { lives: 3, records: 0 },
      ])
    },
  )

  test('loses one life a row, and is safe no longer than that row passes', () => {
    const world = start()
    for (const lane of [1, 2, 3]) put(world, 'puddle', lane, DEPTH)
    put(world, 'vacuum', 1, DEPTH + 2 * BEAT)
    expect(only([...run(world, 0.05), ...stepTo(world, 'left')], LifeLost)).toHaveLength(1)
    const isSafe = () => hasStatus(world, 'ruffled', the(world, 'cat'))
    runUntil(world, () => !isSafe())
    expect(get(world, the(world, 'puddle'), Position).y - CAT_Y - DEPTH).toBeLessThan(5)
    run(world, 1)
    expect(status(world).lives).toBe(1)
  })

  test('is out at no lives, and wins at six records', () => {
    const [unlucky, lucky] = [start(), start()]
    for (const row of [1, 2, 3]) put(unlucky, 'cucumber', 2, row * 2 * BEAT)
    for (const row of seeds(6)) put(lucky, 'record', 2, row * BEAT)
    expect([unlucky, lucky].map((world) => playOut(world))).toMatchObject([
      { outcome: 'lost', lives: 0 },
      { outcome: 'won', score: 6000 },
    ])
  })
})

describe('the road', () => {
  test.each(['go', 'left', 'up'])('brings nothing until the first key: %s', (action) => {
    const world = start()
    expect(run(world, 20)).toEqual([])
    press(world, action)
    expect(only(run(world, 3), RowStarted).length).toBeGreaterThan(1)
  })

  test('every row meets the cat on a beat, through every change of tempo', () => {
    const world = start()
    const bot = createBot(1)
    const offBeat = []
    while (status(world).outcome === 'playing') {
      step(world, bot(world))
      for (const each of findAll(world, 'obstacle')) {
        const arrives = beat(world) + (CAT_Y - DEPTH - get(world, each, Position).y) / BEAT
        offBeat.push(Math.abs(arrives - Math.round(arrives)))
      }
    }
    expect(recordsOf(world)).toBe(6)
    expect(offBeat.reduce((most, each) => Math.max(most, each))).toBeLessThan(1e-6)
  })

  test('one row in eight has a record, and missing it costs only time', () => {
    const world = start()
    const clearTheWay = () => {
      for (const each of [...findAll(world, 'obstacle'), ...findAll(world, 'record')])
        despawn(world, each)
    }
    const rows = only(
      run(world, 28, () => clearTheWay() ?? { held: ['go'] }),
      RowStarted,
    )
    expect(rows.flatMap(({ prize }, i) => (prize < 0 ? [] : [i + 1]))).toEqual([8, 16, 24])
    expect(status(world)).toMatchObject({ lives: 3, score: 0, outcome: 'playing' })
  })

  /** The rows that a run makes at each number of records, without playing it. */
  function rowsOf(seed, records, count) {
    const world = start(seed, { encore: true })
    press(world, 'go')
    return records.map((held) => {
      resource(world, Playlist).records = held
      step(world)
      resource(world, Rows).speed = count * 2 * BEAT * 60
      rowSpawning.systems.forces[0](world)
      const rows = events(world, RowStarted)
      for (const each of [...findAll(world, 'obstacle'), ...findAll(world, 'record')])
        despawn(world, each)
      return rows
    })
  }

  test('over 1,000 seeds, every row can be passed and every record reached, in at most two steps', () => {
    for (const seed of seeds(1000)) {
      const rows = rowsOf(seed, [0, 1, 2, 3, 4, 5, 9], 8).flat()
      const steps = rows
        .slice(1)
        .flatMap(({ free, prize }, i) =>
          rows[i].free.map((from) =>
            Math.min(
              ...(prize < 0 ? free : free.filter((lane) => lane === prize)).map((to) =>
                Math.abs(to - from),
              ),
            ),
          ),
        )
      expect([rows.filter(({ prize }) => prize >= 0).length, Math.max(...steps) <= 2]).toEqual([
        7,
        true,
      ])
    }
  })

  test('at the top tempo there is time between two rows for two unhurried steps', () => {
    const world = start(1, { encore: true })
    resource(world, Playlist).records = 99
    for (const lane of [1, 2, 3, 4]) put(world, 'dog', lane, -DEPTH)
    for (const lane of [0, 1, 3, 4]) put(world, 'dog', lane, 2 * BEAT - DEPTH)
    spawn(world, 'record', { position: { x: 325, y: CAT_Y - 2 * BEAT + DEPTH }, inRow: {} })
    const cat = the(world, 'cat')
    despawn(world, cat)
    spawn(world, 'cat', { position: { x: 65, y: CAT_Y }, lane: { index: 0 } })
    for (const wait of [0.1, 0.25]) run(world, wait) && press(world, 'right')
    run(world, 0.6)
    expect([tempo(world), status(world).lives, recordsOf(world)]).toEqual([TOP_TEMPO, 3, 100])
  })

  test('with each record the rows get fuller and the tempo rises', () => {
    const freeLanes = rowsOf(1, [0, 1, 2, 3, 4, 5], 300).map((rows) =>
      rows.reduce((sum, { free }) => sum + free.length, 0),
    )
    expect(freeLanes).toEqual(freeLanes.toSorted((a, b) => b - a))
    const world = start()
    const dog = put(world, 'dog', 0, 900)
    const speeds = seeds(6).map(
      () =>
        run(world, 0.05) && [get(world, dog, Velocity).y, resource(world, Playlist).records++][0],
    )
    expect(speeds.map((speed) => Math.round((speed / BEAT) * 60))).toEqual([
      108, 113, 118, 123, 128, 133,
    ])
  })
})

describe('style', () => {
  const until = (world, share) => runUntil(world, () => Math.abs((beat(world) % 1) - share) < 0.02)

  test('a step on the beat pays, more in a streak, and one off it pays nothing', () => {
    const world = start()
    const pay = (share, way) =>
      run(world, 0.2) &&
      until(world, share) &&
      only(press(world, way), Styled).map(({ points }) => points)
    expect([pay(0.95, 'left'), pay(0.95, 'right'), pay(0.5, 'left'), pay(0.95, 'right')]).toEqual([
      [10],
      [20],
      [],
      [10],
    ])
  })

  test('a near miss pays, and does not count as a record', () => {
    const world = start()
    until(world, 0.5)
    put(world, 'dog', 2, DEPTH + BEAT / 2)
    expect(only([...press(world, 'left'), ...run(world, 1)], Styled)).toMatchObject([
      { move: 'nearMiss' },
    ])
    expect([status(world).score, tally(world)]).toEqual([50, { records: 0, lives: 3 }])
  })

  test("a run's score is 1,000 a record plus its style, and style alone never wins", () => {
    const world = start()
    const { score } = playOut(world, createBot(1))
    const style = resource(world, Style).points
    expect(style).toBeGreaterThan(0)
    expect(score).toBe(6000 + style)

    const stylish = start()
    addScore(stylish, 9000)
    step(stylish)
    expect([status(stylish).outcome, tempo(stylish)]).toEqual(['playing', 108])
  })
})

describe('players', () => {
  test('the bot wins at least 95 of 100 seeds, in about a minute', () => {
    const wins = seeds(100)
      .map((seed) => playOut(start(seed), createBot(seed)))
      .filter(({ outcome }) => outcome === 'won')
    expect(wins.length).toBeGreaterThanOrEqual(95)
    for (const { tick } of wins) expect(Math.abs(tick / 60 - 60)).toBeLessThan(12)
  })

  test('doing nothing, staying in one lane and stepping to and fro never win', () => {
    const toAndFro = (world) => ({
      pressed: status(world).tick % 30 ? [] : [status(world).tick % 60 ? 'left' : 'right'],
    })
    for (const lazy of [{}, { held: ['go'] }, { pressed: ['left'] }, toAndFro]) {
      expect(seeds(25).filter((seed) => playOut(start(seed), lazy, 90).outcome === 'won')).toEqual(
        [],
      )
    }
  })

  test('the Encore goes on past six records, with a cap on the tempo', () => {
    const world = start(1, { encore: true })
    runUntil(world, () => recordsOf(world) === 12, { player: createBot(1) })
    expect([status(world).outcome, tempo(world)]).toEqual(['playing', TOP_TEMPO])
  })

  test('a run goes on alike from a snapshot', () => {
    checkPurity(game, { player: createBot(1) })
  })
})
