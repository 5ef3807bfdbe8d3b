import { addScore, defineGame, events, hash, particles, status } from '@orrery/engine'
import { question } from '@orrery/engine/mechanics'
import { createMatch } from '@orrery/engine/net'
import { decodeReplay, encodeReplay, verifyReplay } from '@orrery/engine/replay'
import { checkRollback, createNetwork } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { BAD_LINK, expectOneRun, hashAtEnd, meet, QUESTIONS, skirmish } from './arena.fixture.ts'

const STEADY = { roundTrip: 0.15 }
const tickOf = (match) => status(match.world).tick
const states = (matches) => matches.map(({ state }) => state)
const idle = () => () => ({})

/** A player who gives one input for one update, at a tick. */
function once(tick, input) {
  let isDone = false
  return (world) => {
    if (isDone || status(world).tick < tick) return {}
    isDone = true
    return input
  }
}

describe('keeping step', () => {
  test('ten minutes on a bad link confirm one run, at full speed, in under 5 KB/s', () => {
    const { game, network, matches, play } = meet()
    play(600)
    expectOneRun(game, matches)
    for (const match of matches) expect(match.confirmedTick).toBeGreaterThan(0.995 * 36_000)
    expect(matches[0].rollbacks.count).toBeGreaterThan(1000)
    expect(network.sent.bytes / 2 / 600).toBeLessThan(5000)
  })

  test.each([
    [0, 1],
    [0.15, 3],
    [0.5, 6],
  ])('a round trip of %d s is measured, and holds input back by %d', (roundTrip, delay) => {
    const { matches, play } = meet({ link: { roundTrip }, bot: idle })
    play(10)
    expect(Math.abs(matches[0].peers[0].roundTrip - roundTrip)).toBeLessThan(0.04)
    expect(matches[0].delay).toBe(delay)
    expect(tickOf(matches[0])).toBeGreaterThan(570)
  })

  test.each([
    ['starts half a second early', 1, 0.5],
    ['has a clock that is 2% fast', 1.02, 0],
  ])('with a peer that %s, they draw level and share the rollbacks', (_, rate, headStart) => {
    const { game, matches, rates, play } = meet({ link: STEADY })
    rates[1] = 0
    play(headStart)
    rates.splice(0, 2, rate, 1)
    play(10)
    const before = matches.map(({ rollbacks }) => ({ ...rollbacks }))
    play(20, () => {
      expect(states(matches)).toEqual(['playing', 'playing'])
      expect(Math.abs(tickOf(matches[0]) - tickOf(matches[1]))).toBeLessThanOrEqual(2)
    })
    const [first, second] = matches.map(
      ({ rollbacks: { frames, count } }, i) =>
        (frames - before[i].frames) / (count - before[i].count),
    )
    expect(Math.abs(first - second)).toBeLessThan(1.6)
    expectOneRun(game, matches)
  })

  test('a machine that manages 50 frames a second slows the match smoothly', () => {
    const { matches, rates, play } = meet({ players: 3, bot: idle })
    rates[2] = 50 / 60
    play(10)
    const ticks = []
    play(10, () => ticks.push(tickOf(matches[0])))
    expect(ticks.at(-1) - ticks[0]).toBeGreaterThan(490)
    // It never stands still for two updates together, nor plays two ticks in one.
    expect(ticks.slice(2).every((tick, i) => tick > ticks[i] && tick <= ticks[i + 1] + 1)).toBe(
      true,
    )
  })

  test.each([
    ['recovers', ({ rates }) => rates.fill(1)],
    ['leaves', ({ matches }) => matches[2].leave()],
  ])('the match is soon back at full speed when a slow machine %s', (_, relieve) => {
    const met = meet({ players: 3, bot: idle })
    met.rates[2] = 0.5
    met.play(20)
    relieve(met)
    met.play(8)
    const before = tickOf(met.matches[0])
    met.play(2)
    expect(tickOf(met.matches[0]) - before).toBeGreaterThan(114)
  })

  test('a replay that is taken as a tick is confirmed verifies', () => {
    const replays = []
    const onConfirm = (world) =>
      status(world).tick % 11 === 0 && replays.push(matches[0].toReplay())
    const { game, matches, play } = meet({ hooks: (player) => (player === 0 ? { onConfirm } : {}) })
    play(2)
    expect(new Set(replays.map((replay) => verifyReplay(game, replay).ok))).toEqual(new Set([true]))
  })

  test('no tap is lost in an update that plays no tick', () => {
    let updates = 0
    const tapper = () =>
      ++updates % 7 === 0 && updates > 60 && updates <= 760 ? { held: ['talk'] } : {}
    const { matches, rates, play } = meet({
      game: skirmish({ rules: [{ on: { press: 'talk' }, do: [{ score: 1000 }] }] }),
      bot: (_, player) => (player === 0 ? tapper : () => ({})),
    })
    rates[1] = 0.7
    play(15)
    expect(Math.floor(matches[1].toReplay().result.score / 1000)).toBe(100)
  })

  test('when nothing arrives for three seconds everyone is told, and then it goes on', () => {
    const { game, network, matches, play } = meet({ players: 3 })
    play(2)
    network.offline.add(1)
    play(3)
    expect(states(matches)).toEqual(['waiting', 'waiting', 'waiting'])
    expect(matches[0].peers).toMatchObject([{ player: 1, isAwaited: true }, { isAwaited: false }])
    expect(matches[0].peers[0].silence).toBeGreaterThan(2.8)
    expect(tickOf(matches[0]) - matches[0].confirmedTick).toBe(20)
    network.offline.clear()
    play(3)
    for (const match of matches) expect(match.confirmedTick).toBeGreaterThan(280)
    expectOneRun(game, matches)
  })

  test('every peer ends on the same tick, with the same replay', () => {
    const game = skirmish({ rules: [{ on: { score: 8 }, do: [{ end: 'won' }] }] })
    const { matches, play } = meet({ game, players: 4 })
    play(40)
    expect(states(matches)).toEqual(Array(4).fill('ended'))
    const replay = decodeReplay(encodeReplay(matches[0].toReplay()))
    for (const match of matches) {
      expect(match.toReplay()).toEqual(replay)
      expect(hash(match.world)).toBe(hashAtEnd(game, replay))
    }
  })
})

describe('what is shown', () => {
  const BANG = { on: { touch: ['ship', 'ship'] }, do: [{ burst: { count: 7, life: 99 } }] }

  test('what is played again is not shown again, and what a correction brings is shown once', () => {
    const shown = [[], []]
    const confirmed = []
    const real = []
    const isBump = ({ type, prefabA, prefabB }) => type === 'touch' && prefabA === prefabB
    const { matches, play } = meet({
      game: skirmish({ rules: [BANG] }),
      link: { roundTrip: 0.3 },
      // The first runs into the second, while a third's fidgeting makes for a rollback at every packet.
      players: 3,
      bot: (_, player) => (world) => {
        const { tick } = status(world)
        return [{ held: tick < 32 ? ['right'] : [] }, {}, { pointer: { x: tick, y: 0 } }][player]
      },
      hooks: (player) => ({
        particles: true,
        onEvents: (all) => shown[player]?.push(...all.filter(isBump)),
        onConfirm(world) {
          if (player > 0) return
          confirmed.push(status(world).tick)
          real.push(...events(world).filter(isBump))
        },
      }),
    })
    play(3)
    expect(matches[1].rollbacks.count).toBeGreaterThan(20)
    expect(real.length).toBeGreaterThan(0)
    expect(shown.map(({ length }) => length)).toEqual([real.length, real.length])
    expect(matches.map(({ world }) => particles(world).count)).toEqual(
      Array(3).fill(7 * real.length),
    )
    expect(confirmed).toEqual(Array.from({ length: matches[0].confirmedTick }, (_, i) => i + 1))
  })

  test('a predicted ending is no ending', () => {
    const game = skirmish({ rules: [{ on: { touch: ['ship', 'ship'] }, do: [{ end: 'won' }] }] })
    const outcomes = { predicted: new Set(), confirmed: new Set() }
    const { matches, play } = meet({
      game,
      link: { roundTrip: 0.6 },
      bot: (_, player) => (world) => ({
        held: player === 0 && status(world).tick < 16 ? ['right'] : [],
      }),
      hooks: () => ({ onConfirm: (world) => outcomes.confirmed.add(status(world).outcome) }),
    })
    play(3, () => outcomes.predicted.add(status(matches[1].world).outcome))
    expect([...outcomes.predicted]).toEqual(['playing', 'won'])
    expect([...outcomes.confirmed]).toEqual(['playing'])
    expect(states(matches)).toEqual(['playing', 'playing'])
  })

  test('a question waits for the player who was asked, whose answer counts once', () => {
    const game = skirmish({ rules: [...QUESTIONS, QUESTIONS[0]] })
    const { matches, bots, play } = meet({ game, bot: idle })
    bots[0] = () => ({ answer: 0 })
    bots[1] = once(30, { pressed: ['talk'] })
    play(12)
    expect(matches.map(({ world }) => question(world).player)).toEqual([1, 1])
    expect(states(matches)).toEqual(['playing', 'playing'])
    // Two questions are waiting. An answer that is held over several updates is for the first alone.
    bots[1] = () => ({ answer: 0 })
    play(3 / 60)
    bots[1] = () => ({})
    play(1)
    expect(matches.map(({ world }) => question(world)?.player)).toEqual([1, 1])
    bots[1] = () => ({ answer: 1 })
    play(2)
    expect(Math.floor(status(matches[0].world, 1).score / 100)).toBe(1)
    expect(matches[0].confirmedTick).toBeGreaterThan(120)
    expectOneRun(game, matches)
  })
})

describe('disagreement', () => {
  test.each([
    ['data', skirmish({ lives: 2 }), {}],
    ['version', skirmish({ version: 2 }), {}],
    ['number of players', skirmish(), { players: 3 }],
  ])('a peer with another %s is refused before the start', (_, other, more) => {
    const network = createNetwork(1, BAD_LINK)
    const matches = [
      network.join(skirmish(), { seed: 1, players: 2, player: 0 }),
      network.join(other, { seed: 1, players: 2, player: 1, ...more }),
    ]
    for (let i = 0; i < 60; i++) {
      for (const match of matches) match.update()
      network.advance()
    }
    expect(states(matches)).toEqual(['refused', 'refused'])
    expect(matches.map(tickOf)).toEqual([0, 0])
    expect(matches[0].problem).toContain('different rules')
  })

  test.each([
    ['in play', {}],
    ['so that its run ends', { rules: [{ on: { score: 500 }, do: [{ end: 'won' }] }] }],
    [
      'so that it alone asks a question',
      { rules: [{ on: { score: 500 }, do: [{ ask: 'gift' }] }] },
    ],
  ])(
    'a state that is changed by hand %s is found within two seconds, and all can save the replay',
    (_, more) => {
      const { game, matches, play } = meet({ game: skirmish(more), players: 3, bot: idle })
      play(3.2)
      addScore(matches[1].world, 500)
      play(2)
      expect(states(matches)).toEqual(Array(3).fill('desynced'))
      const replays = matches.map((match) => decodeReplay(encodeReplay(match.toReplay())))
      expect(replays.map((replay) => verifyReplay(game, replay).ok)).toEqual([true, false, true])
    },
  )

  test.each([
    [{ player: 2 }, 'player: expected a whole number of at least 0 up to 1'],
    [{ players: undefined }, 'players: expected'],
    [{ send: undefined }, 'send: expected a function'],
  ])('%j is refused', (more, message) => {
    expect(() =>
      createMatch(skirmish(), { seed: 1, players: 2, player: 0, send() {}, ...more }),
    ).toThrow(message)
  })
})

describe('checkRollback', () => {
  test('passes a pure game', () => {
    expect(checkRollback(skirmish({ rules: QUESTIONS }), { seconds: 5 })).toHaveLength(4)
  })

  test('fails one that keeps state outside the world', () => {
    const ticks = new WeakMap()
    const count = (world) => {
      ticks.set(world, (ticks.get(world) ?? 0) + 1)
      if (ticks.get(world) % 50 === 0) addScore(world, 1)
    }
    expect(() => checkRollback(skirmish({ systems: { react: [count] } }))).toThrow(
      'outside the world',
    )
  })

  test('refuses a game for one, and a network that carries nothing', () => {
    expect(() => checkRollback(defineGame({ id: 'solo', arena: { width: 9, height: 9 } }))).toThrow(
      'checkPurity',
    )
    expect(() => checkRollback(skirmish(), { seconds: 5, conditions: { loss: 1 } })).toThrow(
      'nothing was checked',
    )
  })
})
