// What one peer knows of its link to another.
import { clamp, lerp } from '../math/vector.ts'
import { LONGEST_DELAY, LONGEST_SILENCE, MOST_PACKETS } from './limits.ts'
import type { Packet } from './packet.ts'

export interface Link {
  readonly player: number
  /** The newest packet that came over it. */
  latest: Packet | undefined
  /** Updates since then, and since anything at all came from its player. */
  age: number
  silence: number
  /** In updates, smoothed. Undefined until a packet has been answered. */
  roundTrip: number | undefined
  /** How many frames ahead of its player this peer is when their packets arrive, smoothed. */
  lead: number
  /** How many more packets may be acted on before the next update. */
  allowance: number
}

/** The weight of a new sample in each average. */
const [LEAD_WEIGHT, ROUND_TRIP_WEIGHT] = [0.15, 0.05]

/** Packets carry a lead in parts of a frame. */
export const LEAD_STEPS = 8

export function createLink(player: number): Link {
  return {
    player,
    latest: undefined,
    age: 0,
    silence: 0,
    roundTrip: undefined,
    lead: 0,
    allowance: MOST_PACKETS,
  }
}

export function ageLink(link: Link): void {
  link.age++
  link.silence++
  link.allowance = MOST_PACKETS
}

/** Takes the measure of a link from a packet that arrived at some update and frame of this peer's. */
export function noteArrival(link: Link, packet: Packet, clock: number, frame: number): void {
  link.latest = packet
  link.age = 0
  link.allowance--
  link.lead = lerp(link.lead, frame - packet.frame, LEAD_WEIGHT)
  if (packet.echo <= 0) return
  // What comes late after an outage says nothing of the link, so no sample counts for more than double.
  const sample = clamp(
    clock - packet.echo,
    0,
    2 * (link.roundTrip ?? LONGEST_SILENCE) + LONGEST_DELAY,
  )
  link.roundTrip = lerp(link.roundTrip ?? sample, sample, ROUND_TRIP_WEIGHT)
}

/** How many frames ahead of a link's player this peer really is. The time on the way counts in both leads, and cancels. */
export function advantageOver({ lead, latest }: Link): number {
  return (lead - (latest?.lead ?? 0) / LEAD_STEPS) / 2
}
