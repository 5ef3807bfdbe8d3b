// Gets every player's input to every peer, and brings the peers to agree on when one of them left.
//
// Peers may hold different amounts of a leaver's input. So each stops listening to the leaver, says so,
// and passes on what the others lack. Whoever finds that all have stopped listening to the same players,
// and that none has more than it does, ends that input with a quit. No confirmed frame ever changes.
import type { Claim } from './history.ts'
import { append, extend, hasQuit, type InputLog, QUITTING } from './input-log.ts'
import { LONGEST_DELAY, LONGEST_STRETCH, WINDOW } from './limits.ts'
import { createLink, LEAD_STEPS, type Link, noteArrival } from './link.ts'
import type { Packet, Stretch } from './packet.ts'

export interface Exchange {
  readonly player: number
  /** By player. */
  readonly logs: readonly InputLog[]
  /** To each of the others. */
  readonly links: readonly Link[]
  /** How many updates this peer has had. */
  clock: number
  /** A bit for each player whom it no longer listens to. */
  gone: number
}

export function createExchange(players: number, player: number): Exchange {
  const logs = Array.from({ length: players }, (): InputLog => [])
  const links = logs.flatMap((_, each) => (each === player ? [] : createLink(each)))
  return { player, logs, links, clock: 0, gone: 0 }
}

export const isAmong = (players: number, player: number): boolean => (players & (1 << player)) !== 0

export function linksInUse({ links, gone }: Exchange): Link[] {
  return links.filter(({ player }) => !isAmong(gone, player))
}

/** Whether an honest peer could have sent a packet. None can be further on than this peer's input lets it be. */
function isCredible({ logs, player }: Exchange, from: number, packet: Packet): boolean {
  // The others play on without one whom they have dropped.
  const furthest = isAmong(packet.gone, player)
    ? Infinity
    : logs[player].length + WINDOW + LONGEST_DELAY + 2
  const isNear = (frame: number): boolean => frame >= 0 && frame <= furthest
  const maySend = (stretch: Stretch): boolean =>
    (stretch.player === from || isAmong(packet.gone, stretch.player)) &&
    isNear(stretch.start + stretch.inputs.length)
  return (
    [packet.frame, ...packet.acknowledged].every(isNear) &&
    Math.abs(packet.lead) <= 4 * WINDOW * LEAD_STEPS &&
    packet.gone >> logs.length === 0 &&
    !isAmong(packet.gone, from) &&
    (isAmong(packet.gone, player) || packet.acknowledged[player] <= logs[player].length) &&
    packet.stretches.every(maySend)
  )
}

/** Acts on a packet, if it is the newest and can be believed. `frame` is the one that this peer is at. */
export function accept(exchange: Exchange, link: Link, packet: Packet, frame: number): void {
  if (packet.clock <= (link.latest?.clock ?? 0) || link.allowance === 0) return
  if (!isCredible(exchange, link.player, packet)) return
  link.silence = 0
  if (isAmong(exchange.gone, link.player)) return
  noteArrival(link, packet, exchange.clock, frame)
  exchange.gone |= packet.gone
  for (const stretch of packet.stretches) {
    if (stretch.player === exchange.player) continue
    extend(exchange.logs[stretch.player], stretch)
    if (hasQuit(exchange.logs[stretch.player])) exchange.gone |= 1 << stretch.player
  }
}

/** Ends the input of each player who is gone, once the rest cannot have any more of it. */
export function settleDepartures(exchange: Exchange): void {
  const { logs, gone } = exchange
  logs.forEach((log, player) => {
    const agrees = ({ latest }: Link): boolean =>
      latest?.gone === gone && latest.acknowledged[player] <= log.length
    if (isAmong(gone, player) && linksInUse(exchange).every(agrees)) append(log, QUITTING)
  })
}

/** The packet for a link: with all of this peer's input, and any leaver's, that its player has yet to acknowledge. */
export function packetFor(
  exchange: Exchange,
  link: Link,
  report: Claim & Pick<Packet, 'frame' | 'drift'>,
): Packet {
  const { logs, clock } = exchange
  const { latest, age, lead } = link
  const gone = exchange.gone & ~(1 << exchange.player)
  const stretches = logs.flatMap((log, player) => {
    const isOwed = player === exchange.player || (isAmong(gone, player) && player !== link.player)
    const start = latest?.acknowledged[player] ?? 0
    const inputs =
      isOwed && !isAmong(gone, link.player) ? log.slice(start, start + LONGEST_STRETCH) : []
    return inputs.length > 0 ? { player, start, inputs } : []
  })
  return {
    ...report,
    clock,
    echo: latest ? latest.clock + age : 0,
    lead: Math.round(lead * LEAD_STEPS),
    gone,
    acknowledged: logs.map(({ length }) => length),
    stretches,
  }
}
