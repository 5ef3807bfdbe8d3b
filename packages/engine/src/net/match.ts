import { TICKS_PER_SECOND } from '../ecs/time.ts'
import { runOf } from '../game/run.ts'
import { restore } from '../game/snapshot.ts'
import { describeRun, type Replay } from '../replay/replay.ts'
import { type Game, stepQuantised } from '../systems/defaults.ts'
import type { Input } from '../systems/input/input.ts'
import { leave, takeRoll } from './attendance.ts'
import { accept, isAmong, linksInUse } from './exchange.ts'
import { addFrame, contradicts } from './history.ts'
import { append, forgetBefore, knownFrames } from './input-log.ts'
import { ageLink, type Link } from './link.ts'
import type { Match, MatchState, PeerStatus } from './match-types.ts'
import { adjustPacing } from './pacing.ts'
import { decodePacket, Progress } from './packet.ts'
import { createPeer, isLive, isUnderWay, type Peer, sendAll } from './peer.ts'
import { createMatchWorld, type MatchSetup } from './setup.ts'

const PROBLEMS: { readonly [State in MatchState]?: string } = {
  refused:
    'Another player has different rules: another version of the game, or another level or mode.',
  desynced: "The players' games have gone different ways, so the match has stopped.",
  dropped:
    'The connection to the other players was lost, and the match has gone on without this one.',
}

function receive(peer: Peer, from: number, bytes: Uint8Array): void {
  const { exchange, address } = peer
  const link = exchange.links.find(({ player }) => player === from)
  const packet = link && decodePacket({ ...address, from, to: exchange.player }, bytes)
  if (!link || !packet) return
  if (packet !== 'other rules') accept(exchange, link, packet, peer.timeline.frame)
  else if (peer.state === 'connecting' && !link.latest) peer.state = 'refused'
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
    for (const log of peer.exchange.logs) forgetBefore(log, history.frames)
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

function update(peer: Peer, input: Input | undefined): void {
  const { exchange } = peer
  const own = exchange.logs[exchange.player]
  const [heldBefore] = own.at(-1) ?? []
  peer.local.add(withSoundAnswer(peer, input))
  // What is pressed while waiting to begin is not meant for the run.
  if (peer.state === 'connecting') peer.local.take()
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

/** One peer of a rollback match. It knows no clock or socket: `update` is its time, and `send` and `receive` its network. */
export function createMatch(game: Game, setup: MatchSetup): Match {
  const peer = createPeer(game, setup)
  const { world, exchange, history, timeline, pacing } = peer
  const start = { ...setup, level: runOf(world).level }

  function toReplay(): Replay {
    // Within `onConfirm`, only the follower is at the confirmed tick.
    const confirmed = peer.follower ?? createMatchWorld(game, setup, false)
    if (!peer.follower) restore(confirmed, timeline.confirmedState())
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
    get isNeeded() {
      const hasSeenEnd = ({ latest }: Link): boolean =>
        (latest?.progress ?? Progress.Playing) !== Progress.Playing
      return isLive(peer) || (peer.state === 'ended' && !linksInUse(exchange).every(hasSeenEnd))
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
