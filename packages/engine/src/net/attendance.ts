// Who has arrived, and who has gone.
import { TICKS_PER_SECOND } from '../ecs/time.ts'
import { isAmong, linksInUse, settleDepartures } from './exchange.ts'
import { append, QUITTING } from './input-log.ts'
import { LONGEST_SILENCE, LONGEST_START } from './limits.ts'
import type { Link } from './link.ts'
import { Progress } from './packet.ts'
import { isLive, isUnderWay, type Peer, sendAll } from './peer.ts'

const FAREWELLS = 4

export function leave(peer: Peer, state: 'left' | 'dropped' = 'left'): void {
  if (!isLive(peer)) return
  const { exchange } = peer
  peer.state = state
  append(exchange.logs[exchange.player], QUITTING)
  // There may be no further update, in which to make up for a lost packet.
  exchange.clock++
  for (let left = FAREWELLS; left > 0; left--) sendAll(peer)
}

const isQuiet = ({ silence }: Link): boolean => silence > TICKS_PER_SECOND

function isOverdue({ state, exchange }: Peer, link: Link): boolean {
  if (state === 'connecting') return !link.latest && exchange.clock > LONGEST_START
  // One who has seen the end may close at once, and another may still lack the last of their input.
  if (state === 'ended' && link.latest?.progress === Progress.Ended) return isQuiet(link)
  return link.silence > LONGEST_SILENCE
}

/** When all of several fall silent, or nobody ever came, it is this peer that is cut off. It must not throw the rest out. */
function isCutOff(peer: Peer, links: readonly Link[]): boolean {
  return isLive(peer) && links.every(isQuiet) && (links.length > 1 || peer.state === 'connecting')
}

export function takeRoll(peer: Peer): void {
  const { exchange } = peer
  if (isLive(peer) && isAmong(exchange.gone, exchange.player)) peer.state = 'dropped'
  if (!isLive(peer) && peer.state !== 'ended') return
  const links = linksInUse(exchange)
  const overdue = links.filter((link) => isOverdue(peer, link))
  if (overdue.length > 0 && isCutOff(peer, links)) leave(peer, 'dropped')
  else for (const { player } of overdue) exchange.gone |= 1 << player
  if (peer.state === 'connecting' && linksInUse(exchange).every(({ latest }) => latest))
    peer.state = 'playing'
  if (isUnderWay(peer)) settleDepartures(exchange)
}
