import { status } from '@orrery/engine'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { expectOneRun, meet, QUESTIONS, skirmish } from './arena.fixture.ts'

const outcomesAt = (match, players) => players.map((player) => status(match.world, player).outcome)

const WAYS = {
  'says so': (matches, player) => matches[player].leave(),
  'is dropped by one other': (matches, player) =>
    matches[(player + 1) % matches.length].drop(player),
  'falls silent': () => {},
}

test.each(Object.keys(WAYS))('when a player %s, the rest agree on the tick and play on', (way) => {
  const game = skirmish({ rules: QUESTIONS })
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 3, max: 4 }), fc.nat(2), (seed, players, leaver) => {
      const { matches, rates, play } = meet({
        game,
        seed,
        players,
        link: { roundTrip: 0.15, jitter: 0.05, loss: 0.3 },
      })
      play(1)
      WAYS[way](matches, leaver)
      rates[leaver] = 0
      const rest = matches.filter((_, player) => player !== leaver)
      const before = rest[0].confirmedTick
      play(way === 'falls silent' ? 11 : 3)
      expectOneRun(game, rest)
      for (const match of rest) {
        expect(status(match.world, leaver)).toMatchObject({ outcome: 'lost', reason: 'quit' })
        expect(match.confirmedTick).toBeGreaterThan(before + 20)
      }
    }),
    { numRuns: 3 },
  )
})

test('two may vanish one after the other, while the first is still being agreed on', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(20), (seed, gap) => {
      const { game, matches, rates, play } = meet({
        seed,
        players: 4,
        link: { roundTrip: 0.1, jitter: 0.05, loss: 0.5 },
      })
      play(1)
      for (const leaver of [3, 2]) {
        rates[leaver] = 0
        matches[leaver - 1].drop(leaver)
        play(gap / 60)
      }
      matches[1].drop(3)
      play(2)
      expectOneRun(game, matches.slice(0, 2))
      expect(outcomesAt(matches[0], [0, 1, 2, 3])).toEqual(['playing', 'playing', 'lost', 'lost'])
    }),
    { numRuns: 15 },
  )
})

test('a leaver whose input is fully caught up is still seen to go, and the last one left wins', () => {
  const { game, matches, rates, play } = meet({ link: {} })
  play(1)
  rates[0] = 0
  play(7)
  expect(matches[1].state).toBe('waiting')
  play(2)
  expect([matches[1].state, ...outcomesAt(matches[1], [0, 1])]).toEqual(['ended', 'lost', 'won'])
  expect(matches[1].peers).toMatchObject([{ hasLeft: true }])
  expectOneRun(game, [matches[1]])
})

test('quitting in the input is leaving, and the others need not wait for a timeout', () => {
  const { matches, bots, play } = meet()
  play(1)
  bots[1] = () => ({ quit: true })
  play(0.7)
  expect(matches.map(({ state }) => state)).toEqual(['ended', 'left'])
})

test('one who comes back too late is told, and changes nothing', () => {
  const { game, matches, rates, play } = meet({ players: 3 })
  play(1)
  rates[2] = 0
  play(12)
  rates[2] = 1
  play(1)
  expect(matches.map(({ state }) => state)).toEqual(['playing', 'playing', 'dropped'])
  expectOneRun(game, matches.slice(0, 2))
})
