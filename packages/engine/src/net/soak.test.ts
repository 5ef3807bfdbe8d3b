// `MATCHES=1000` plays the whole series.
import { between, createRandom } from '@orrery/engine'
import { expect, test } from 'vitest'
import { expectOneRun, meet, QUESTIONS, skirmish } from './arena.fixture.ts'

const SEEDS = Array.from({ length: Number(process.env.MATCHES ?? 15) }, (_, i) => i + 1)

const game = skirmish({
  rules: [
    { on: { score: 3 }, do: [{ ask: 'gift' }] },
    QUESTIONS[1],
    { on: { time: 6 }, do: [{ end: 'draw' }] },
  ],
})

test.each(SEEDS)('match %d, on a bad link, ends alike at every peer', (seed) => {
  const random = createRandom(seed)
  const upTo = (most) => between(random, 0, most)
  const link = { roundTrip: upTo(0.4), jitter: upTo(0.08), loss: upTo(0.3), repeats: upTo(0.2) }
  const { network, matches, rates, play } = meet({ game, seed, players: 2 + (seed % 3), link })
  for (const player of rates.keys()) rates[player] = 0.85 + upTo(0.2)
  play(upTo(4))
  if (seed % 4 === 0) network.offline.add(1)
  play(1)
  network.offline.clear()
  if (seed % 5 === 0) matches[0].leave()
  const rest = matches.filter(({ state }) => state !== 'left')
  for (let left = 40; left > 0 && rest.some(({ state }) => state !== 'ended'); left--) play(1)
  play(0.5)
  expect(rest.map(({ state }) => state)).toEqual(rest.map(() => 'ended'))
  expectOneRun(game, rest)
  for (const match of rest) expect(match.toReplay()).toEqual(rest[0].toReplay())
})
