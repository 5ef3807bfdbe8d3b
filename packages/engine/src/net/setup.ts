// How a match is asked for, and what the peers must have in common.
import { hash } from '../ecs/snapshot.ts'
import type { World } from '../ecs/world.ts'
import { fingerprintOf } from '../game/fingerprint.ts'
import { digestText } from '../math/hash.ts'
import { ENGINE_VERSION } from '../replay/replay.ts'
import { numberSchema } from '../schema/column-fields.ts'
import { refuse } from '../schema/faults.ts'
import { findFaults, typeSchema } from '../schema/schema.ts'
import { createWorld, type Game, type RunSetup } from '../systems/defaults.ts'
import type { MatchHooks } from './presenter.ts'

/** How one peer takes part in a match. All but `player`, `send`, `particles` and the hooks must be alike at every peer. */
export interface MatchSetup extends RunSetup, MatchHooks {
  /** It also tells this match's packets from another's. */
  readonly seed: number
  readonly players: number
  /** Which of them plays here. */
  readonly player: number
  /** Sends a packet to a player. It may be lost, delayed, repeated or overtaken. */
  send(to: number, bytes: Uint8Array): void
  /** After each confirmed tick, with a world that is never ahead of that. Records and endings belong here. */
  onConfirm?(world: World): void
}

/** It rises whenever a packet's meaning changes. */
const PROTOCOL = 1

/** A world at the start of a match. Throws if the setup is faulty. */
export function createMatchWorld(
  game: Game,
  setup: MatchSetup,
  particles: boolean | undefined,
): World {
  const { seed, level, players, player, options, send } = setup
  const world = createWorld(game, { seed, level, players, options, particles })
  refuse("The match's setup", [
    ...findFaults(numberSchema(game.players, true), players, 'players'),
    ...findFaults(numberSchema({ min: 0, max: players - 1 }, true), player, 'player'),
    ...findFaults(
      typeSchema('a function', (value) => typeof value === 'function'),
      send,
      'send',
    ),
  ])
  return world
}

/** A digest of all that must be the same for two peers to play alike. The first state stands for the level and the options. */
export function rulesOf(game: Game, start: World): number {
  return (
    digestText([PROTOCOL, ENGINE_VERSION, fingerprintOf(game.compiled), hash(start)].join()) | 0
  )
}
