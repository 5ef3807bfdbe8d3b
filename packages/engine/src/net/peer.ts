import { TICKS_PER_SECOND } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { digestText } from '../math/hash.ts'
import type { Game } from '../systems/defaults.ts'
import { createExchange, type Exchange, isAmong, packetFor } from './exchange.ts'
import { createHistory, type History } from './history.ts'
import { LONGEST_SILENCE } from './limits.ts'
import { createLocalInput, type LocalInput } from './local-input.ts'
import type { MatchState } from './match-types.ts'
import { createPacing, DRIFT_STEPS, type Pacing } from './pacing.ts'
import { type Address, encodePacket, Progress } from './packet.ts'
import { createPresenter, type Presenter } from './presenter.ts'
import { createMatchWorld, type MatchSetup, rulesOf } from './setup.ts'
import { createTimeline, type Timeline } from './timeline.ts'

/** All that one peer keeps. */
export interface Peer {
  readonly setup: MatchSetup
  readonly world: World
  /** A world that plays only confirmed ticks, if someone wants it. */
  readonly follower: World | undefined
  readonly address: Omit<Address, 'from' | 'to'>
  readonly exchange: Exchange
  readonly presenter: Presenter
  readonly timeline: Timeline
  readonly history: History
  readonly pacing: Pacing
  readonly local: LocalInput
  state: MatchState
  /** The part of a frame that is owed. */
  owed: number
  /** The tick whose question this player last answered. */
  answeredTick: number
}

export function createPeer(game: Game, setup: MatchSetup): Peer {
  const { seed, players, player } = setup
  const world = createMatchWorld(game, setup, setup.particles)
  const exchange = createExchange(players, player)
  const presenter = createPresenter(world, setup)
  return {
    setup,
    world,
    follower: setup.onConfirm && createMatchWorld(game, setup, false),
    address: { match: digestText(String(seed)), rules: rulesOf(game, world), players },
    exchange,
    presenter,
    timeline: createTimeline(world, exchange.logs, presenter),
    history: createHistory(),
    pacing: createPacing(),
    local: createLocalInput(world),
    state: 'connecting',
    owed: 0,
    answeredTick: -1,
  }
}

export const isUnderWay = ({ state }: Peer): boolean => state === 'playing' || state === 'waiting'

export const isLive = (peer: Peer): boolean => isUnderWay(peer) || peer.state === 'connecting'

/** One who is gone is told so until they have been silent for this many updates. They may hear, and not be heard. */
const LAST_CALL = LONGEST_SILENCE + 3 * TICKS_PER_SECOND

export function sendAll({
  exchange,
  address,
  timeline,
  history,
  pacing,
  setup,
  state,
}: Peer): void {
  const report = {
    ...history.claim,
    ...(state === 'desynced' && { progress: Progress.Desynced }),
    frame: timeline.frame,
    drift: Math.round(pacing.drift * DRIFT_STEPS),
  }
  for (const link of exchange.links) {
    if (isAmong(exchange.gone, link.player) && link.silence > LAST_CALL) continue
    const to = link.player
    setup.send(
      to,
      encodePacket({ ...address, from: exchange.player, to }, packetFor(exchange, link, report)),
    )
  }
}
