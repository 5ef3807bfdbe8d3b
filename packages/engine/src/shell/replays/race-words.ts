// What a player is told of a race.
import { TICKS_PER_SECOND } from '../../ecs/time.ts'
import type { Finish } from '../saves/ghosts.ts'
import { isLowestBest } from '../saves/ranking.ts'
import { formatScore } from '../score-words.ts'
import { formatNumber } from '../screens/dom.ts'
import type { RecordRule } from '../shell.ts'
import { counted } from './replay-words.ts'

/** The player's lead, with its sign. */
export function gapInScore(lead: number): string {
  return `${lead > 0 ? '+' : lead < 0 ? '-' : ''}${formatNumber(Math.abs(lead))}`
}

/** What a ghost's run came to, where the score is not points. */
export function ghostFigure(record: RecordRule, { score, won }: Finish): string {
  return won || !isLowestBest(record) ? formatScore(record, score) : 'no finish'
}

/** For when the ghost's run ends first. */
export function ghostEnding(record: RecordRule | undefined, ghost: Finish): string {
  if (record) return `The ghost ended with ${ghostFigure(record, ghost)}.`
  return `The ghost ended${ghost.score === 0 ? '' : ` with ${counted(ghost.score, 'point')}`}.`
}

function margin(record: RecordRule | undefined, winner: Finish, loser: Finish): string {
  const isByScore = winner.score !== loser.score && (loser.won || !isLowestBest(record))
  // A format need not suit a difference.
  if (isByScore && record)
    return `, ${formatScore(record, winner.score)} to ${formatScore(record, loser.score)}`
  if (isByScore) return ` by ${counted(winner.score - loser.score, 'point')}`
  if (!loser.won) return ' by getting to the end'
  return ` by ${((loser.ticks - winner.ticks) / TICKS_PER_SECOND).toFixed(2)} seconds`
}

/** `order` is above 0 if the player won. */
export function raceVerdict(
  record: RecordRule | undefined,
  order: number,
  own: Finish,
  ghost: Finish,
): string {
  if (order > 0) return `You beat the ghost${margin(record, own, ghost)}.`
  if (order < 0) return `The ghost beat you${margin(record, ghost, own)}.`
  return isLowestBest(record) && !own.won
    ? 'Neither of you got to the end.'
    : 'A dead heat with the ghost.'
}
