// A peer is a stranger. These make their packets with the match's own encoder, so that the checksum is no defence.
import { createMatch } from '@orrery/engine/net'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { digestText } from '../math/hash.ts'
import { expectOneRun, meet, QUESTIONS, skirmish } from './arena.fixture.ts'
import { decodePacket, encodePacket } from './packet.ts'
import { fromVarints } from './varints.ts'

const game = skirmish({ rules: QUESTIONS })

/** Three peers that have played for a second on a perfect link, and the last packet from 1 to 0. */
function overhear(seed = 1, updates = 61) {
  let packet: Uint8Array
  const matches = [0, 1, 2].map((player) =>
    createMatch(game, {
      seed,
      players: 3,
      player,
      send(to, bytes) {
        if (player === 1 && to === 0) packet = bytes
        matches[to].receive(player, bytes)
      },
    }),
  )
  const play = (count) => {
    for (let i = 0; i < count; i++)
      for (const match of matches) match.update({ held: i % 9 < 4 ? ['up'] : [] })
  }
  play(updates)
  const address = {
    match: digestText(String(seed)),
    rules: fromVarints(packet)[0],
    players: 3,
    from: 1,
    to: 0,
  }
  const honest = decodePacket(address, packet)
  const forge = (changes) =>
    encodePacket(address, { ...honest, clock: honest.clock + 1, ...changes })
  return { matches, play, packet, honest, forge }
}

/** The replay of a match in which some packets were slipped to peer 0. */
function afterBeingSent(make) {
  const scene = overhear()
  for (const [from, bytes] of make(scene)) scene.matches[0].receive(from, bytes)
  scene.play(60)
  return [scene.matches[0].state, scene.matches[0].toReplay()]
}

const LEFT = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
const inputFor = ({ honest }, player, input = LEFT, ahead = 0) => ({
  stretches: [{ player, start: honest.acknowledged[player] + ahead, inputs: Array(8).fill(input) }],
})

test('a well-made packet with new input does change the run', () => {
  expect(afterBeingSent((scene) => [[1, scene.forge(inputFor(scene, 1))]])).not.toEqual(
    afterBeingSent(() => []),
  )
})

test.each([
  ['cut short', ({ packet }) => Array.from(packet, (_, length) => [1, packet.slice(0, length)])],
  [
    'changed in any byte',
    ({ packet }) =>
      Array.from(packet, (_, at) => [1, packet.map((byte, i) => (i === at ? byte ^ 2 : byte))]),
  ],
  ['random', () => fc.sample(fc.uint8Array({ maxLength: 200 }), 2000).map((bytes) => [1, bytes])],
  ['huge', () => [[1, new Uint8Array(50_000_000)]]],
  ['no bytes at all', () => [undefined, null, 'text', {}, [1, 2]].map((each) => [1, each])],
  ['of another match', () => [[1, overhear(2, 63).packet]]],
  [
    "another player's",
    (scene) => [2, 0, 7, -1, Number.NaN].map((from) => [from, scene.forge(inputFor(scene, 1))]),
  ],
  [
    'holding input for another player',
    (scene) => [0, 2, 9].map((player) => [1, scene.forge(inputFor(scene, player))]),
  ],
  [
    'from a far-off tick',
    (scene) => [
      [1, overhear(1, 301).packet],
      [1, scene.forge(inputFor(scene, 1, LEFT, 1e9))],
    ],
  ],
  [
    'acknowledging what was never sent',
    ({ forge, honest }) => [
      [1, forge({ acknowledged: honest.acknowledged.map((each) => each + 9) })],
    ],
  ],
  [
    'holding an impossible input',
    (scene) =>
      [2, 4, 7, 10].map((at) => [
        1,
        scene.forge(
          inputFor(
            scene,
            1,
            LEFT.map((each, i) => (i === at ? 500 : each)),
          ),
        ),
      ]),
  ],
])('a packet that is %s is dropped', (_, make) => {
  expect(afterBeingSent(make)).toEqual(afterBeingSent(() => []))
})

test('only a few packets of a flood are acted on', () => {
  const { matches, forge, honest } = overhear()
  for (let i = 1; i <= 1000; i++)
    matches[0].receive(1, forge({ clock: honest.clock + i, gone: i === 1000 ? 4 : 0 }))
  expect(matches[0].peers.map(({ hasLeft }) => hasLeft)).toEqual([false, false])
})

test('whatever numbers a packet holds, nothing throws', () => {
  const number = fc.oneof(fc.integer({ min: -2, max: 100 }), fc.integer())
  const stretch = fc.record({
    player: fc.nat(2),
    start: fc.integer({ min: 0, max: 20 }),
    inputs: fc.array(
      fc.tuple(
        number,
        number,
        fc.nat(127),
        fc.nat(1),
        fc.nat(2),
        number,
        number,
        fc.nat(127),
        fc.nat(1),
        fc.nat(),
        fc.nat(1),
      ),
      { maxLength: 20 },
    ),
  })
  const keys = [
    'clock',
    'echo',
    'frame',
    'lead',
    'drift',
    'gone',
    'progress',
    'hashedFrame',
    'hash',
  ]
  const changes = fc.record(
    {
      ...Object.fromEntries(keys.map((key) => [key, number])),
      stretches: fc.array(stretch, { maxLength: 2 }),
    },
    { requiredKeys: [] },
  )
  fc.assert(
    fc.property(changes, (changed) => {
      const { matches, forge, play } = overhear(1, 5)
      matches[0].receive(1, forge(changed))
      play(15)
      expect(matches[0].toReplay().inputs.length).toBeLessThanOrEqual(20)
    }),
  )
})

test('an answer that is not on offer is no answer', () => {
  const { matches, bots, play } = meet({
    game,
    bot: () => () => ({ pressed: ['talk'], answer: 99 }),
  })
  play(1)
  const stopped = matches[0].confirmedTick
  play(1)
  expect(matches[0].confirmedTick).toBe(stopped)
  bots[0] = () => ({ answer: 1 })
  play(1)
  expect(matches[0].confirmedTick).toBeGreaterThan(stopped)
  expectOneRun(game, matches)
})
