// Which scores may be a best, and which of two is the better.
import type { RunStatus } from '../../systems/defaults.ts'
import type { RecordRule } from '../shell.ts'

export function isLowestBest(record: RecordRule | undefined): boolean {
  return record?.best === 'lowest'
}

/** Giving up early must never pay, as it would where a score starts at its best. */
export function mayBeBest(
  record: RecordRule | undefined,
  score: number,
  outcome: RunStatus['outcome'],
): boolean {
  if (isLowestBest(record)) return outcome === 'won'
  return outcome !== 'playing' || score > 0
}

/** Any score beats none. */
export function beats(
  record: RecordRule | undefined,
  score: number,
  best: number | undefined,
): boolean {
  return best === undefined || (isLowestBest(record) ? score < best : score > best)
}
