// What a player is told of a race.
import { TICKS_PER_SECOND } from '../../ecs/time.ts'
import type { Finish } from '../saves/ghosts.ts'
import { formatNumber } from '../screens/dom.ts'
import { counted } from './replay-words.ts'

/** The player's lead, with its sign. */
export function gapInScore(lead: number): string {
  return `${lead > 0 ? '+' : lead < 0 ? '-' : ''}${formatNumber(Math.abs(lead))}`
}

function margin(own: Finish, ghost: Finish): string {
  if (own.score !== ghost.score) return counted(Math.abs(own.score - ghost.score), 'point')
  if (own.won !== ghost.won) return 'getting to the end'
  return `${(Math.abs(own.ticks - ghost.ticks) / TICKS_PER_SECOND).toFixed(2)} seconds`
}

/** `order` is above 0 if the player won. */
export function raceVerdict(order: number, own: Finish, ghost: Finish): string {
  if (order === 0) return 'A dead heat with the ghost.'
  return `${order > 0 ? 'You beat the ghost' : 'The ghost beat you'} by ${margin(own, ghost)}.`
}
