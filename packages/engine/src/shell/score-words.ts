// How the score that a run shows is written.
import type { RunStatus } from '../systems/defaults.ts'
import { isLowestBest } from './saves/ranking.ts'
import { formatNumber } from './screens/dom.ts'
import type { ScoreProps } from './screens/panel.ts'
import type { RecordRule } from './shell.ts'

export function formatScore(record: RecordRule | undefined, score: number): string {
  return (record?.format ?? formatNumber)(score)
}

export function scoreProps(
  record: RecordRule | undefined,
  score: number | undefined,
): ScoreProps | undefined {
  return score === undefined
    ? undefined
    : { label: record?.label, text: formatScore(record, score) }
}

/** Such as `Time 0:14`. */
export function labelledScore(record: RecordRule | undefined, score: number): string {
  return `${record?.label ?? 'Score'} ${formatScore(record, score)}`
}

/** Such as `Best: 120`. Undefined if there is none, as in a game that never scores. */
export function bestLine(
  record: RecordRule | undefined,
  best: number | undefined,
  name = 'Best',
): string | undefined {
  if (best === undefined || (best === 0 && !isLowestBest(record))) return undefined
  return `${name}: ${formatScore(record, best)}`
}

/** The score, unless it says nothing: the time of a race that was not finished, or no points. */
export function scoreToShow(
  record: RecordRule | undefined,
  score: number | undefined,
  outcome: RunStatus['outcome'],
): number | undefined {
  const isTelling = isLowestBest(record) ? outcome === 'won' : record !== undefined || score !== 0
  return isTelling ? score : undefined
}
