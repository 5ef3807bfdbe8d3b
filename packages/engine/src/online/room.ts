// A room, where players meet before a match and between matches.
import { fingerprintOf } from '../game/fingerprint.ts'
import { ENGINE_VERSION } from '../replay/replay.ts'
import type { Game } from '../systems/defaults.ts'
import type { Failure } from './failures.ts'
import type { Link } from './link.ts'
import { PROTOCOL, type Roster, type Terms } from './messages.ts'
import type { Transport } from './transport.ts'

/** What everyone in a room needs to begin the same match. */
export interface Start extends Roster {
  readonly seed: number
}

/** How a room is made or joined. */
export interface RoomSetup {
  readonly game: Game
  readonly transport: Transport
  readonly name: string
  /** The player leaves when this aborts. */
  readonly signal: AbortSignal
  /** Something that the room shows may have changed. */
  onChange(): void
  onStart(start: Start): void
  onPacket(from: string, bytes: Uint8Array): void
  /** Called at most once. The links to other guests stay open, for a match that is under way. */
  onFailure(failure: Failure): void
}

/** A room as one of its members sees it. It has no members until this player is in it. */
export interface Room extends Roster {
  readonly code: string
  /** This player's. It is the code if they are the host. */
  readonly address: string
  readonly links: ReadonlyMap<string, Link>
  /** From its first match on, it admits nobody. */
  readonly hasBegun: boolean
  /** Whether this player has said so. A match starts when all have, and are linked to one another. */
  readonly isReady: boolean
  setReady(isReady: boolean): void
  /** Only the host has this. */
  setTerms?(terms: Terms): void
}

/** All that must be alike for two pages to play together. */
export function rulesOf(game: Game): string {
  return [PROTOCOL, ENGINE_VERSION, game.id, fingerprintOf(game.compiled)].join()
}

/** How few can play online. */
export function fewestPlayers(game: Game): number {
  return Math.max(2, game.players.min)
}
