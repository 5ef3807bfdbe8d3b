// A match of Hawkins Wormhole between two bots, at a round trip of 150 ms with 5% lost.
import { fileURLToPath } from 'node:url'
import {
  createWorld,
  type Game,
  type Input,
  Position,
  query,
  status,
  step,
  TICKS_PER_SECOND,
} from '@orrery/engine'
import type { Match } from '@orrery/engine/net'
import { type CreateBot, createNetwork } from '@orrery/engine/testing'
import { build } from 'vite'
import { median } from './timing.ts'

const SECONDS = 50
const UPDATES = SECONDS * TICKS_PER_SECOND
const LINK = { roundTrip: 0.15, loss: 0.05 }
const SEATS = [0, 1]

interface Rules {
  readonly game: Game
  readonly createBot: CreateBot
}

/** The game's own source, compiled. It shares this process's engine. */
async function loadHawkins(): Promise<Rules> {
  const pathOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url))
  await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      ssr: pathOf('../src/page/hawkins-rules.ts'),
      outDir: pathOf('hawkins'),
      rolldownOptions: { external: /^@orrery\/engine/ },
    },
  })
  return import(new URL('hawkins/hawkins-rules.js', import.meta.url).href)
}

/** The map on which two bots come to have the most entities. */
function busiestLevel({ game, createBot }: Rules): number {
  const peaks = game.levels.map((_, level) => {
    const world = createWorld(game, { seed: 1, level, players: SEATS.length, particles: false })
    const bots = SEATS.map((player) => createBot(1, player))
    let peak = 0
    for (let left = UPDATES; left > 0 && status(world).outcome === 'playing'; left--) {
      step(
        world,
        bots.map((bot) => bot(world)),
      )
      peak = Math.max(peak, query(world, [Position]).length)
    }
    return peak
  })
  return peaks.indexOf(Math.max(...peaks))
}

/** A hand is never still, so nearly every prediction of a pointer is wrong. A bot's would mostly be right. */
function withTremor(input: Input, turn: number): Input {
  const { pointer } = input
  return {
    ...input,
    pointer: pointer && {
      ...pointer,
      x: pointer.x + (turn % 7) - 3,
      y: pointer.y + (turn % 5) - 2,
    },
  }
}

interface Played {
  readonly matches: readonly Match[]
  readonly bytes: number
  /** For each update of each peer, in turn. */
  readonly inputs: Input[]
  readonly times: number[]
}

function playMatch(
  game: Game,
  level: number,
  inputOf: (match: Match, turn: number) => Input,
): Played {
  const network = createNetwork(1, LINK)
  // As in a browser, it reports events and keeps a confirmed world.
  const hooks = { onEvents() {}, onConfirm() {} }
  const matches = SEATS.map((player) =>
    network.join(game, { seed: 1, level, players: SEATS.length, player, ...hooks }),
  )
  const [inputs, times]: [Input[], number[]] = [[], []]
  for (let left = UPDATES; left > 0 && matches[0].state !== 'ended'; left--) {
    for (const match of matches) {
      const input = inputOf(match, inputs.length)
      const start = performance.now()
      match.update(input)
      times.push(performance.now() - start)
      inputs.push(input)
      if (match.problem) throw new Error(match.problem)
    }
    network.advance()
  }
  return { matches, bytes: network.sent.bytes, inputs, times }
}

/**
 * The milliseconds of the dearest update, the ticks in the longest rollback, the share of full speed
 * and the bytes a second to a peer. The match goes alike each time, so each update's time is the median of three.
 */
export async function hawkinsMatch(): Promise<number[]> {
  const rules = await loadHawkins()
  const level = busiestLevel(rules)
  const bots = SEATS.map((player) => rules.createBot(1, player))
  const { matches, bytes, inputs } = playMatch(rules.game, level, ({ world }, turn) =>
    withTremor(bots[turn % SEATS.length](world), turn),
  )
  const passes = [1, 2, 3].map(() => playMatch(rules.game, level, (_, turn) => inputs[turn]).times)
  const updates = inputs.length / SEATS.length
  if (updates < UPDATES / 2) throw new Error(`The match ended after only ${updates} updates.`)
  return [
    Math.max(...inputs.map((_, turn) => median(passes.map((times) => times[turn])))),
    Math.max(...matches.map(({ rollbacks }) => rollbacks.longest)),
    status(matches[0].world).tick / updates,
    (bytes / inputs.length) * TICKS_PER_SECOND,
  ]
}
