import { TICKS_PER_SECOND } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { runOf } from '../game/run.ts'
import { restore } from '../game/snapshot.ts'
import { digestText } from '../math/hash.ts'
import { describeRun, type Replay } from '../replay/replay.ts'
import { type Game, stepQuantised } from '../systems/defaults.ts'
import type { Input } from '../systems/input/input.ts'
import {
  accept,
  createExchange,
  type Exchange,
  isAmong,
  linksInUse,
  packetFor,
  settleDepartures,
} from './exchange.ts'
import { addFrame, contradicts, createHistory, type History } from './history.ts'
import { append, knownFrames, QUITTING } from './input-log.ts'
import { LONGEST_SILENCE } from './limits.ts'
import { ageLink, type Link } from './link.ts'
import { createLocalInput, type LocalInput } from './local-input.ts'
import type { Match, MatchState, PeerStatus } from './match-types.ts'
import { adjustPacing, createPacing, type Pacing } from './pacing.ts'
import { type Address, decodePacket, encodePacket, Progress } from './packet.ts'
import { createPresenter, type Presenter } from './presenter.ts'
import { createMatchWorld, type MatchSetup, rulesOf } from './setup.ts'
import { createTimeline, type Timeline } from './timeline.ts'

/** All that one peer keeps. */
interface Peer {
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

const PROBLEMS: { readonly [State in MatchState]?: string } = {
  refused:
    'Another player has different rules: another version of the game, or another level or mode.',
  desynced: "The players' games have gone different ways, so the match has stopped.",
  dropped: 'The others lost touch with this player, and have gone on without them.',
}

const isUnderWay = ({ state }: Peer): boolean => state === 'playing' || state === 'waiting'

const isLive = (peer: Peer): boolean => isUnderWay(peer) || peer.state === 'connecting'

function receive(peer: Peer, from: number, bytes: Uint8Array): void {
  const { exchange, address } = peer
  const link = exchange.links.find(({ player }) => player === from)
  const packet = link && decodePacket({ ...address, from, to: exchange.player }, bytes)
  if (!link || !packet) return
  if (packet !== 'other rules') accept(exchange, link, packet, peer.timeline.frame)
  else if (peer.state === 'connecting' && !link.latest) peer.state = 'refused'
}

function sendAll({ exchange, address, timeline, history, setup, state }: Peer): void {
  const claim =
    state === 'desynced' ? { ...history.claim, progress: Progress.Desynced } : history.claim
  for (const link of exchange.links) {
    // One who is gone is told so for as long as they go on sending.
    if (isAmong(exchange.gone, link.player) && link.silence > TICKS_PER_SECOND) continue
    const packet = packetFor(exchange, link, timeline.frame, claim)
    setup.send(
      link.player,
      encodePacket({ ...address, from: exchange.player, to: link.player }, packet),
    )
  }
}

/** Sees to who has arrived and who has gone. */
function takeRoll(peer: Peer): void {
  const { exchange } = peer
  if (isLive(peer) && isAmong(exchange.gone, exchange.player)) peer.state = 'dropped'
  if (peer.state === 'connecting' && linksInUse(exchange).every(({ latest }) => latest))
    peer.state = 'playing'
  if (!isUnderWay(peer) && peer.state !== 'ended') return
  for (const { player, silence } of exchange.links)
    if (silence > LONGEST_SILENCE) exchange.gone |= 1 << player
  if (isUnderWay(peer)) settleDepartures(exchange)
}

/** An answer counts once, and only for a question that no rollback can take back. */
function withSoundAnswer(peer: Peer, input: Input | undefined): Input | undefined {
  if (input?.answer === undefined) return input
  const { tick, awaited, asked } = runOf(peer.world)
  const isDue =
    asked === peer.exchange.player && input.answer < awaited && tick === peer.history.inputs.length
  if (!isDue || tick === peer.answeredTick) return { ...input, answer: undefined }
  peer.answeredTick = tick
  return input
}

function confirm(peer: Peer): void {
  const { timeline, history, follower, setup } = peer
  for (const frame of timeline.confirm()) {
    if (peer.state === 'ended') return
    addFrame(history, frame)
    if (frame.isLast) peer.state = 'ended'
    if (!follower || !frame.input) continue
    stepQuantised(follower, frame.input)
    setup.onConfirm?.(follower)
  }
}

/** Plays the next frame, if one is due and within the window. */
function advance(peer: Peer): void {
  const { timeline, pacing, exchange } = peer
  peer.state = timeline.isAtLimit ? 'waiting' : 'playing'
  if (timeline.isAtLimit) return
  adjustPacing(pacing, linksInUse(exchange))
  peer.owed += pacing.pace
  if (peer.owed < 1) return
  peer.owed--
  const own = exchange.logs[exchange.player]
  while (own.length <= timeline.frame + pacing.delay) append(own, peer.local.take())
  timeline.advance()
}

function play(peer: Peer): void {
  peer.timeline.correct()
  confirm(peer)
  if (isUnderWay(peer)) advance(peer)
  confirm(peer)
  peer.presenter.flush(peer.timeline.frame)
}

function compareHashes(peer: Peer): void {
  const isAtOdds = ({ latest }: Link): boolean =>
    latest !== undefined && contradicts(peer.history, latest)
  if ((isUnderWay(peer) || peer.state === 'ended') && linksInUse(peer.exchange).some(isAtOdds))
    peer.state = 'desynced'
}

function leave(peer: Peer): void {
  if (!isLive(peer)) return
  const { exchange } = peer
  peer.state = 'left'
  append(exchange.logs[exchange.player], QUITTING)
  // There may be no further update.
  exchange.clock++
  sendAll(peer)
}

function update(peer: Peer, input: Input | undefined): void {
  const { exchange } = peer
  const own = exchange.logs[exchange.player]
  const [heldBefore] = own.at(-1) ?? []
  peer.local.add(withSoundAnswer(peer, input))
  if (input?.quit) leave(peer)
  exchange.clock++
  exchange.links.forEach(ageLink)
  takeRoll(peer)
  if (isUnderWay(peer)) play(peer)
  compareHashes(peer)
  // A packet's headers outweigh it, so one goes at every other update. A change of buttons is what
  // the others will have mispredicted, and does not wait.
  const [held, pressed] = own.at(-1) ?? []
  if (exchange.clock % 2 === 1 || held !== heldBefore || pressed) sendAll(peer)
}

function describeLink({ exchange, timeline, state }: Peer, link: Link): PeerStatus {
  const { player, roundTrip, silence, latest } = link
  const hasLeft = isAmong(exchange.gone, player)
  const isLast = knownFrames(exchange.logs[player]) <= timeline.confirmed
  return {
    player,
    roundTrip: roundTrip && roundTrip / TICKS_PER_SECOND,
    silence: silence / TICKS_PER_SECOND,
    isAwaited: state === 'connecting' ? !latest && !hasLeft : state === 'waiting' && isLast,
    hasLeft,
  }
}

function createPeer(game: Game, setup: MatchSetup): Peer {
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

/** One peer of a rollback match. It knows no clock or socket: `update` is its time, and `send` and `receive` its network. */
export function createMatch(game: Game, setup: MatchSetup): Match {
  const peer = createPeer(game, setup)
  const { world, exchange, history, timeline, pacing } = peer
  const start = { ...setup, level: runOf(world).level }

  function toReplay(): Replay {
    const confirmed = createMatchWorld(game, setup, false)
    restore(confirmed, timeline.confirmedState())
    return describeRun(game, start, [...history.inputs], history.checks, confirmed)
  }

  return {
    world,
    get confirmedTick() {
      return history.inputs.length
    },
    get state() {
      return peer.state
    },
    get problem() {
      return PROBLEMS[peer.state]
    },
    get peers() {
      return exchange.links.map((link) => describeLink(peer, link))
    },
    get delay() {
      return pacing.delay
    },
    get pace() {
      return peer.state === 'playing' ? pacing.pace : 0
    },
    get between() {
      return peer.owed
    },
    rollbacks: timeline.rollbacks,
    receive: (from, bytes) => receive(peer, from, bytes),
    update: (input) => update(peer, input),
    leave: () => leave(peer),
    drop(player) {
      if (exchange.links.some((link) => link.player === player)) exchange.gone |= 1 << player
    },
    toReplay,
  }
}
