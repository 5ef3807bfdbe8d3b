// A match, as whoever plays or shows it sees it.
import type { World } from '../ecs/world.ts'
import type { Replay } from '../replay/replay.ts'
import type { Input } from '../systems/input/input.ts'

/**
 * - `connecting`: some player has not been heard yet.
 * - `waiting`: it has predicted as far as it may.
 * - `ended`: the end of the run is confirmed.
 * - `refused`: a player has other rules, so it never began.
 * - `desynced`: two peers' confirmed states differ.
 * - `left`, `dropped`: this player chose to go, or was cut off from the others.
 */
export type MatchState =
  'connecting' | 'playing' | 'waiting' | 'ended' | 'refused' | 'desynced' | 'left' | 'dropped'

/** How things stand with another player. */
export interface PeerStatus {
  readonly player: number
  /** In seconds. Undefined until it has been measured. */
  readonly roundTrip: number | undefined
  /** Seconds since they were last heard. */
  readonly silence: number
  /** Whether the match stands still for want of their input. */
  readonly isAwaited: boolean
  readonly hasLeft: boolean
}

/** One peer of a rollback match. */
export interface Match {
  /** The predicted present. It is always the same object. */
  readonly world: World
  /** The last tick with everyone's input. */
  readonly confirmedTick: number
  readonly state: MatchState
  /** Why it was refused, lost sync or dropped this player, in a sentence. */
  readonly problem: string | undefined
  /** Whether it must still be updated. After the end, that is until everyone else has seen the end too. */
  readonly isNeeded: boolean
  readonly peers: readonly PeerStatus[]
  /** How many ticks this player's input is held back. */
  readonly delay: number
  /** The share of updates that play a tick, and how far it has got toward the next, for drawing in between. */
  readonly pace: number
  readonly between: number
  /** How many there have been, the frames that they played again in all, and the most that one did. */
  readonly rollbacks: { readonly count: number; readonly frames: number; readonly longest: number }
  /** Takes a packet from a player. Whatever is not a sound one is dropped, and nothing throws. */
  receive(from: number, bytes: Uint8Array): void
  /** Call it 60 times a second with this player's input, for as long as it `isNeeded` and a moment more. */
  update(input?: Input): void
  /** Gives the run up, and tells the others. */
  leave(): void
  /** Goes on without a player at once, as when their connection is known to be closed. */
  drop(player: number): void
  /** The run up to the confirmed tick. */
  toReplay(): Replay
}
