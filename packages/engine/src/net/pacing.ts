// Keeps peers level. Whoever is ahead plays a little slower, so nobody ever has to run two ticks in a frame.
import { clamp } from '../math/vector.ts'
import { LONGEST_DELAY } from './limits.ts'
import { advantageOver, type Link } from './link.ts'

export interface Pacing {
  /** The share of its updates in which this peer plays a frame. */
  pace: number
  /** How much slower the slowest peer's clock seems to be. */
  drift: number
  /** How many frames this peer's own input is held back. */
  delay: number
}

/** Measures are noisy, and without this many frames of slack everyone would wait for everyone. */
const SLACK = 0.75

/** A PI controller's gains, for each frame of advantage. They settle in a few seconds, and do not swing. */
const [PROPORTIONAL, INTEGRAL] = [0.02, 0.00015]

/** The share of the drift that all have in common which is shed in each update. */
const UNWINDING = 0.02

/** Packets carry a drift in these parts. */
export const DRIFT_STEPS = 4096

const SLOWEST_PACE = 0.4

/** A link that has been quiet for this many updates has nothing current to say. */
const STALE = 12

export function createPacing(): Pacing {
  return { pace: 1, drift: 0, delay: 1 }
}

/** Holds input back by about half of the way to the furthest peer. Rollback hides the other half. */
function adjustDelay(pacing: Pacing, links: readonly Link[]): void {
  const roundTrip = Math.max(0, ...links.map((link) => link.roundTrip ?? 0))
  const wanted = clamp(roundTrip / 4 + 0.5, 1, LONGEST_DELAY)
  // A player feels each change, so a link on the edge between two delays keeps the one that it has.
  if (Math.abs(wanted - pacing.delay) > 0.75) pacing.delay = Math.round(wanted)
}

/** Call once an update, with the links to those who are still there. */
export function adjustPacing(pacing: Pacing, links: readonly Link[]): void {
  adjustDelay(pacing, links)
  if (links.some((link) => link.age > STALE)) return
  const excess = Math.max(-SLACK, ...links.map(advantageOver)) - SLACK
  const most = 1 - SLOWEST_PACE
  // The slowest peer has no one to wait for. What even it has built up is left from the past, or comes of lopsided links.
  const common = Math.min(
    pacing.drift,
    ...links.map(({ latest }) => Math.max(0, latest?.drift ?? 0) / DRIFT_STEPS),
  )
  pacing.drift = clamp(pacing.drift + INTEGRAL * excess - UNWINDING * common, 0, most)
  pacing.pace = 1 - clamp(pacing.drift + PROPORTIONAL * excess, 0, most)
}
