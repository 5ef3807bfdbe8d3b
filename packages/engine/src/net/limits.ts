// A frame is one turn of a match. It plays a tick, unless the run is waiting for an answer or is over.
import { TICKS_PER_SECOND } from '../ecs/time.ts'

/** The most frames that a peer plays on predicted input. Past that it waits. */
export const WINDOW = 20

/** The longest that a player's own input is held back, in frames. */
export const LONGEST_DELAY = 6

/** A peer that is not heard for this many updates is dropped. */
export const LONGEST_SILENCE: number = 8 * TICKS_PER_SECOND

/** The same for one that has never been heard, which may still be loading. */
export const LONGEST_START: number = 15 * TICKS_PER_SECOND

/** Frames from one compared hash to the next. */
export const HASH_INTERVAL = 30

/** The most frames of one player's input that a packet holds. */
export const LONGEST_STRETCH = 64

/** A larger packet is dropped unread. No peer makes one. */
export const MAX_PACKET_BYTES = 8192

/** The most packets of one peer that are acted on between two updates. */
export const MOST_PACKETS = 8
