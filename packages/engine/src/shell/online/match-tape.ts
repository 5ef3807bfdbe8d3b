import { runOf } from '../../game/run.ts'
import type { Match } from '../../net/match-types.ts'
import { openReplay, type Tape } from '../../replay/tape.ts'
import type { Game } from '../../systems/defaults.ts'

/** A match as the shell's tools see it. Only the match moves its world, so it cannot be wound or recorded on. */
export function tapeOf(game: Game, setup: Tape['setup'], match: Match): Tape {
  return {
    game,
    setup,
    world: match.world,
    get tick() {
      return runOf(match.world).tick
    },
    get length() {
      return runOf(match.world).tick
    },
    edited: false,
    record() {},
    advance: () => false,
    seek() {},
    keepEdit() {},
    toReplay: match.toReplay,
    forGame: (other) => openReplay(other, match.toReplay()),
  }
}
