import {
  createWorld,
  distance,
  findAll,
  get,
  is,
  Position,
  resource,
  status,
  step,
  the,
} from '@orrery/engine'
import { Picked } from '@orrery/engine/mechanics'
import { checkPurity, only, playOut, run, runUntil } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { createBot, TURN_SPEED } from './bot.ts'
import { dot, faceAt, fold, onFace, unit } from './box.ts'
import { createGame, game, SURFACES } from './game.ts'
import { phrasesOf } from './systems/pattern.ts'
import { Button, Matched, Missed, markedButton, Round, Sang } from './systems/round.ts'

const start = (level = 0, setup = {}, which = game) =>
  createWorld(which, { seed: 1, level, particles: false, ...setup })
const round = (world) => resource(world, Round)
const facing = (world) => ({ pointer: onFace(round(world).face, 100, 0) })
const until = (world, phase) =>
  runUntil(world, () => round(world).phase === phase, { player: facing, limit: 60 })
const placeOf = (world, index) =>
  get(
    world,
    findAll(world, 'liveButton').find((each) => get(world, each, Button).index === index),
    Position,
  )
const pressAt = (world, pointer) => run(world, 1 / 60, { pointer, pressed: ['trigger'] })
const answer = (world, pattern) => pattern.flatMap((index) => pressAt(world, placeOf(world, index)))
const watch = (world) => only(until(world, 'answering'), Sang).map(({ index }) => index)
const wrong = (world) =>
  answer(world, [(round(world).pattern[round(world).answered] + 1) % round(world).buttons])

/** Plays a whole game without a miss, and gives each round's surface and length. */
function playAll(world) {
  const rounds = []
  for (let i = 0; i < 15 && status(world).outcome === 'playing'; i++) {
    const pattern = watch(world)
    rounds.push([round(world).face, pattern.length])
    expect(only(answer(world, pattern), Matched)).toHaveLength(1)
    if (status(world).level === rounds.length / 3 - 1 && i < 14)
      runUntil(world, () => round(world).phase === 'arriving' || status(world).outcome === 'won')
  }
  return rounds
}

test('the fifteen rounds have their surfaces and lengths, and then the box opens', () => {
  const world = start()
  const expected = {
    ceiling: [3, 4, 5],
    north: [5, 6, 7],
    east: [7, 8, 9],
    south: [9, 10, 11],
    west: [11, 12, 13],
  }
  expect(playAll(world)).toEqual(
    Object.entries(expected).flatMap(([face, lengths]) => lengths.map((length) => [face, length])),
  )
  expect(playOut(world).outcome).toBe('won')
})

test('a reordered list of surfaces, with other numbers of buttons, needs no code', () => {
  const world = start(
    0,
    {},
    createGame([
      { face: 'west', buttons: 4 },
      { face: 'ceiling', buttons: 6 },
    ]),
  )
  const rounds = [0, 1, 2, 3, 4, 5].map(
    () =>
      answer(world, watch(world)) && [
        round(world).face,
        round(world).pattern.length,
        round(world).stepSeconds,
      ],
  )
  expect(rounds).toEqual([
    ...[7, 8, 9].map((n) => ['west', n, 0.9]),
    ...[11, 12, 13].map((n) => ['ceiling', n, 0.78]),
  ])
  expect(playOut(world).outcome).toBe('won')
})

describe.each(SURFACES.map(({ face, buttons }, level) => [face, buttons, level]))(
  'the %s',
  (face, count, level) => {
    test(`has its ${count} buttons in a regular shape`, () => {
      const world = start(level)
      const places = Array.from({ length: count }, (_, index) => placeOf(world, index))
      expect(findAll(world, 'liveButton')).toHaveLength(level + 2)
      for (const [i, place] of places.entries()) {
        expect([faceAt(place), distance(place, onFace(face))]).toEqual([face, expect.closeTo(190)])
        expect(distance(place, places[(i + 1) % count])).toBeCloseTo(
          380 * Math.sin(Math.PI / count),
        )
      }
    })

    test('shows its steps at its speed, with dark between them and a breath between phrases', () => {
      const world = start(level)
      until(world, 'showing')
      const lightings = []
      for (let wasLit = false; round(world).phase === 'showing'; step(world, facing(world))) {
        const lit = findAll(world, 'liveButton').some((button) => is(world, button, 'lit'))
        if (lit && !wasLit) lightings.push(status(world).tick)
        wasLit = lit
      }
      const gaps = lightings
        .slice(1)
        .map((tick, i) => ((tick - lightings[i]) * 1000) / 60 / [900, 780, 660, 540, 420][level])
      const expected = phrasesOf(2 * count - 1)
        .flatMap((steps) => [...Array(steps - 1).fill(1), 1.75])
        .slice(0, -1)
      expect(gaps).toEqual(expected.map((steps) => expect.closeTo(steps, 1)))
    })
  },
)

test('phrases have three or four steps', () => {
  expect([6, 7, 9, 10, 11, 13].map(phrasesOf)).toEqual([
    [3, 3],
    [4, 3],
    [3, 3, 3],
    [4, 3, 3],
    [4, 4, 3],
    [4, 3, 3, 3],
  ])
})

describe('a round', () => {
  test('starts only once the player faces its surface, and differs from seed to seed', () => {
    const world = start(2)
    expect(only(run(world, 20, { pointer: onFace('west') }), Sang)).toEqual([])
    expect(watch(world)).not.toEqual(watch(start(2, { seed: 2 })))
  })

  test('ignores presses during the showing', () => {
    const world = start(1)
    until(world, 'showing')
    answer(world, [0, 1, 2])
    expect([status(world), round(world).phase]).toMatchObject([{ lives: 3, score: 0 }, 'showing'])
  })

  test("a wrong button costs one of the level's three lives and shows the same pattern; the third loses", () => {
    const world = start(1)
    const patterns = [2, 1, 0].map((lives) => {
      const pattern = watch(world)
      expect(only(wrong(world), Missed)).toHaveLength(1)
      expect([status(world).lives, round(world).phase]).toEqual([lives, 'fallen'])
      return pattern
    })
    expect(patterns).toEqual(Array(3).fill(patterns[0]))
    expect(status(world)).toMatchObject({ outcome: 'lost', level: 1 })
  })

  test('each level starts with three lives', () => {
    const world = start()
    watch(world)
    wrong(world)
    for (let i = 0; i < 4; i++) answer(world, watch(world))
    expect(status(world)).toMatchObject({ level: 1, lives: 3 })
  })

  test('a button on another surface is heard, and costs nothing', () => {
    const world = start()
    watch(world)
    expect(findAll(world, 'darkButton')).toHaveLength(18)
    expect(
      only(pressAt(world, get(world, the(world, 'darkButton'), Position)), Picked),
    ).toMatchObject([{ prefab: 'darkButton' }])
    expect([status(world), round(world).phase]).toMatchObject([{ lives: 3, score: 0 }, 'answering'])
  })
})

describe('scoring', () => {
  const scoreOf = (level, halfway) => {
    const world = start(level)
    const pattern = watch(world)
    if (halfway) {
      answer(world, pattern.slice(0, 2))
      halfway(world)
      expect(watch(world)).toEqual(pattern)
    }
    answer(world, pattern)
    return status(world).score
  }

  test('a step pays more in later levels, and a round without a miss pays double', () => {
    expect([scoreOf(0), scoreOf(1), scoreOf(0, wrong)]).toEqual([3 * 10 * 2, 5 * 20 * 2, 3 * 10])
  })

  test("asking to see it again, by key or by the seal, halves the round's points", () => {
    expect(scoreOf(1, (world) => step(world, { pressed: ['again'] }))).toBe(100)
    expect(scoreOf(1, (world) => pressAt(world, onFace('north')))).toBe(100)
  })
})

test('the cheat layer marks the next right button, and only when it is on', () => {
  const [fair, cheating] = [start(3), start(3, { options: { cheat: true } })]
  watch(fair)
  expect(markedButton(fair)).toBeUndefined()
  watch(cheating)
  for (let i = 0; i < 9; i++) pressAt(cheating, get(cheating, markedButton(cheating), Position))
  expect(round(cheating).won).toBe(1)
})

describe('players', () => {
  test('the bot wins every seed without a miss, turning its gaze no faster than a head', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const bot = createBot(seed)
      let [gaze, fastest] = [[0, 0, 1], 0]
      const measured = (world) => {
        const input = bot(world)
        fastest = Math.max(
          fastest,
          Math.acos(Math.min(1, dot(gaze, unit(fold(input.pointer))))) * 60,
        )
        gaze = unit(fold(input.pointer))
        return input
      }
      expect(playOut(start(0, { seed }), measured)).toMatchObject({ outcome: 'won', score: 8400 })
      expect(fastest).toBeLessThan(TURN_SPEED * 1.05)
    }
  })

  test('doing nothing never wins, and pressing one button over and over loses', () => {
    expect(playOut(start(), undefined, 120)).toMatchObject({ outcome: 'playing', score: 0 })
    expect(
      playOut(start(), (world) => ({ pointer: placeOf(world, 0), pressed: ['trigger'] })).outcome,
    ).toBe('lost')
  })

  test('a run goes on alike from a snapshot', () => {
    checkPurity(game, { player: createBot(1), seconds: 50 })
  })
})
