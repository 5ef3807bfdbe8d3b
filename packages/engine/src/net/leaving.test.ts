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

/** Has a match take no packets from some players. */
function deafen(match, ...players) {
  const { receive } = match
  match.receive = (from, bytes) => players.includes(from) || receive(from, bytes)
}

const statesOf = (matches) => matches.map(({ state }) => state)

test.each([3, 4])('of %d, one who hears nobody is the one who is dropped', (players) => {
  const { game, matches, play } = meet({ players })
  play(1)
  deafen(matches[0], 1, 2, 3)
  play(10)
  expect(statesOf(matches)).toEqual(['dropped', ...Array(players - 1).fill('playing')])
  expectOneRun(game, matches.slice(1))
})

test('one who is not heard, but hears, is told', () => {
  const { matches, play } = meet()
  play(1)
  deafen(matches[0], 1)
  play(10)
  expect(statesOf(matches)).toEqual(['ended', 'dropped'])
})

test('a start does not wait for ever for a link that never comes up', () => {
  const [three, two] = [meet({ players: 3 }), meet()]
  deafen(three.matches[1], 2)
  deafen(three.matches[2], 1)
  two.rates[1] = 0
  for (const { play } of [three, two]) play(17)
  expect(statesOf(three.matches).sort()).toEqual(['dropped', 'playing', 'playing'])
  expect(two.matches[0].problem).toContain('connection')
})

test('last input that reached only one peer is passed on, so that all see one end', () => {
  const game = skirmish({ rules: [{ on: { press: 'talk' }, do: [{ end: 'won' }] }] })
  const { matches, bots, rates, play } = meet({
    game,
    players: 3,
    link: { roundTrip: 0.1 },
    bot: () => () => ({}),
  })
  play(1)
  deafen(matches[1], 2)
  bots[2] = () => ({ held: ['talk'] })
  play(0.6)
  expect(statesOf(matches)).toEqual(['ended', 'waiting', 'ended'])
  expect(matches[0].isNeeded).toBe(true)
  rates[2] = 0
  play(2)
  expect(matches[1].toReplay()).toEqual(matches[2].toReplay())
  expect(matches[0].isNeeded).toBe(false)
})
