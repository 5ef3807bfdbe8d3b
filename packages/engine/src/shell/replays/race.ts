// A race against a recorded run. The ghost has a world of its own, which nothing reads but the view
// and the HUD, and which is always as many ticks into its run as the player is.
import { TICKS_PER_SECOND } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import type { Replay } from '../../replay/replay.ts'
import { createTape, type Tape } from '../../replay/tape.ts'
import { translateInputs } from '../../replay/tick-input.ts'
import { type Game, status } from '../../systems/defaults.ts'
import type { GhostMoment } from '../../view/ghost.ts'
import type { Finish } from '../saves/ghosts.ts'
import { isLowestBest } from '../saves/ranking.ts'
import type { RecordRule } from '../shell.ts'
import { gapInScore, ghostEnding, ghostFigure, raceVerdict } from './race-words.ts'

/** A run to race, which has been checked. */
export interface Rival {
  readonly replay: Replay
  /** What its result screen shows. */
  readonly score: number
  /** Whether it is the player's own. */
  readonly isOwn: boolean
}

/** Each function takes the player's tape, and first brings the ghost in step with it. */
export interface Race {
  readonly rival: Rival
  /** Call at the start, and after every tick. */
  follow(own: Tape): void
  /** Undefined while the ghost is in another level, or has faded away. */
  ghost(own: Tape): GhostMoment | undefined
  /** For the HUD, such as `+120`, or else the ghost's score if that is not points. Undefined if neither scores. */
  gap(own: Tape): string | undefined
  /** Who won, given the score on the player's result screen. */
  verdict(own: Tape, score: number): string
}

interface RaceTerms {
  readonly record: RecordRule | undefined
  /** Whether a run has set off. */
  readonly from?: ((world: World) => boolean) | undefined
  /** Is given a notice when the ghost's run ends before the player's. */
  tell(notice: string): void
}

const FADE_TICKS = 2 * TICKS_PER_SECOND

/**
 * Above 0 if the first is better: by score, then by having won, and then by having won sooner. The
 * lowest score counts only between two wins.
 */
export function compareFinishes(
  record: RecordRule | undefined,
  one: Finish,
  other: Finish,
): number {
  const haveBothWon = one.won && other.won
  const sooner = haveBothWon ? other.ticks - one.ticks : 0
  const lower = haveBothWon ? other.score - one.score : 0
  const byScore = isLowestBest(record) ? lower : one.score - other.score
  return byScore || Number(one.won) - Number(other.won) || sooner
}

/** The last tick is left out: a look may hide an avatar whose run is over, and a ghost fades instead. */
function openGhost(game: Game, { seed, level, options, inputs, actions }: Replay): Tape {
  const played = translateInputs(inputs.slice(0, -1), actions, game.compiled.names.action)
  return createTape(game, { seed, level, options, particles: false }, played)
}

export function createRace(game: Game, rival: Rival, terms: RaceTerms): Race {
  const { record, from = () => true, tell } = terms
  const { result, inputs } = rival.replay
  const ghost = openGhost(game, rival.replay)
  while (!from(ghost.world) && ghost.advance());
  const ghostStart = ghost.tick
  const ghostTicks = inputs.length - ghostStart
  const theirs = { score: rival.score, won: result.outcome === 'won', ticks: ghostTicks }
  let ownStart: number | undefined
  let raced = 0

  function follow({ tick, world }: Tape): void {
    // The inspector may wind the player's run back.
    if (ownStart === undefined || tick < ownStart) ownStart = from(world) ? tick : undefined
    const before = raced
    raced = tick - (ownStart ?? tick)
    if (raced === before) return
    ghost.seek(Math.min(ghostStart + raced, ghost.length))
    if (before < ghostTicks && raced >= ghostTicks && status(world).outcome === 'playing')
      tell(ghostEnding(record, theirs))
  }

  return {
    rival,
    follow,
    ghost(own) {
      follow(own)
      const presence = Math.min(1, 1 - (raced - ghostTicks) / FADE_TICKS)
      if (presence <= 0 || status(ghost.world).level !== status(own.world).level) return undefined
      return { world: ghost.world, isStill: raced === 0 || raced >= ghostTicks, presence }
    },
    gap(own) {
      follow(own)
      if (record) return ghostFigure(record, theirs)
      if (result.score === 0 && status(own.world).score === 0) return undefined
      const { score } = raced >= ghostTicks ? result : status(ghost.world)
      return gapInScore(status(own.world).score - score)
    },
    verdict(own, score) {
      follow(own)
      const mine = { score, won: status(own.world).outcome === 'won', ticks: raced }
      return raceVerdict(record, compareFinishes(record, mine, theirs), mine, theirs)
    },
  }
}
