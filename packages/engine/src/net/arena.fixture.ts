// A small game for up to four in which much happens, and the means to play it over a simulated network.
import { defineAction, defineGame, hash } from '@orrery/engine'
import { asking, shooting } from '@orrery/engine/mechanics'
import { openReplay, verifyReplay } from '@orrery/engine/replay'
import { createMonkey, createNetwork } from '@orrery/engine/testing'
import { expect } from 'vitest'
import { circle } from '../testing/scenes.fixture.ts'

export const BAD_LINK = { roundTrip: 0.15, jitter: 0.03, loss: 0.1, repeats: 0.05 }

export const skirmish = ({ rules = [], ...more } = {}) =>
  defineGame({
    id: 'skirmish',
    arena: { width: 300, height: 200 },
    players: { min: 2, max: 4 },
    actions: [defineAction('fire'), defineAction('talk')],
    mechanics: [shooting, asking],
    choices: { gift: { options: ['gold', 'silver'] } },
    prefabs: {
      ship: {
        collider: circle(10),
        body: { bounce: 0.5 },
        control: { speed: 120, thrust: 600 },
        edges: 'stop',
        weapon: { shot: 'shot', toward: 'aim', action: 'fire', every: 0.4, muzzle: 14 },
      },
      shot: { collider: circle(2, { sensor: true }), lifetime: 0.5 },
      star: { collider: circle(8, { sensor: true }) },
    },
    levels: [
      {
        place: [0, 1, 2, 3].map((player) => ({
          prefab: 'ship',
          player,
          x: 45 + 70 * player,
          y: 100,
        })),
        spawners: [{ prefab: 'star', every: 0.5, max: 3 }],
      },
    ],
    rules: [
      { on: { touch: ['ship', 'star'] }, do: [{ despawn: 'star' }, { score: 1 }] },
      { on: { touch: ['shot', 'star'] }, do: [{ despawn: 'star' }, { score: 2 }] },
      ...rules,
    ],
    ...more,
  })

export const QUESTIONS = [
  { on: { press: 'talk' }, do: [{ ask: 'gift' }] },
  { on: { answer: 'gold' }, do: [{ score: 100 }] },
]

const ENDLESS = skirmish()

export function meet({
  game = ENDLESS,
  seed = 1,
  players = 2,
  link = BAD_LINK,
  hooks = () => ({}),
  bot = createMonkey,
} = {}) {
  const network = createNetwork(seed, link)
  const seats = Array.from({ length: players }, (_, player) => player)
  const matches = seats.map((player) =>
    network.join(game, { seed, players, player, particles: false, ...hooks(player) }),
  )
  const bots = seats.map((player) => bot(seed, player))
  /** Each peer's updates for each sixtieth of a second. */
  const rates = seats.map(() => 1)
  const owed = seats.map(() => 0)
  function play(seconds, afterEach = () => {}) {
    for (let left = Math.round(seconds * 60); left > 0; left--) {
      for (const player of seats) {
        for (owed[player] += rates[player]; owed[player] >= 1; owed[player]--)
          matches[player].update(bots[player](matches[player].world))
      }
      network.advance()
      afterEach()
    }
  }
  return { game, network, matches, bots, rates, play }
}

/** The peers have confirmed one run, as far as each has got, and it plays the same without rollback. */
export function expectOneRun(game, matches) {
  const replays = matches.map((match) => match.toReplay())
  const ticks = Math.min(...replays.map(({ inputs }) => inputs.length))
  const texts = replays.map(({ inputs }) => JSON.stringify(inputs.slice(0, ticks)))
  expect(new Set(texts).size).toBe(1)
  expect(matches.map(({ problem }) => problem).filter(Boolean)).toEqual([])
  expect(verifyReplay(game, replays.at(-1))).toMatchObject({ ok: true })
}

export function hashAtEnd(game, replay) {
  const tape = openReplay(game, replay)
  tape.seek(tape.length)
  return hash(tape.world)
}
