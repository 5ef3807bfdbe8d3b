import { TICKS_PER_SECOND } from '../ecs/time.ts'
import type { Vector } from '../math/vector.ts'
import type { RunReport } from './playtest.ts'

/** How the runs of a playtest went, taken together. */
export interface Summary {
  readonly runs: number
  /** Player 0's, from 0 to 1, and then each further player's. */
  readonly winRate: number
  readonly otherWinRates: readonly number[]
  readonly draws: number
  readonly medianSeconds: number
  readonly medianScore: number
  /** How many runs were lost for each reason, and how many were stopped unfinished. */
  readonly losses: Readonly<Record<string, number>>
  readonly unfinished: number
  readonly lostAt: readonly Vector[]
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0

/** Sums up the runs of a playtest: how many were won, how long they took, and what they were lost to. */
export function summarise(runs: readonly RunReport[]): Summary {
  const ending = (outcome: string): RunReport[] => runs.filter((run) => run.outcome === outcome)
  const losses = new Map<string, number>()
  for (const { reason } of ending('lost'))
    losses.set(reason || 'lost', (losses.get(reason || 'lost') ?? 0) + 1)
  return {
    runs: runs.length,
    winRate: ending('won').length / (runs.length || 1),
    otherWinRates: (runs[0]?.otherResults ?? []).map(
      (_, i) =>
        runs.filter(({ otherResults }) => otherResults[i].outcome === 'won').length / runs.length,
    ),
    draws: ending('draw').length,
    medianSeconds: median(runs.map(({ tick }) => tick)) / TICKS_PER_SECOND,
    medianScore: median(runs.map(({ score }) => score)),
    losses: Object.fromEntries([...losses].sort((a, b) => b[1] - a[1])),
    unfinished: ending('playing').length,
    lostAt: ending('lost').flatMap(({ place }) => place ?? []),
  }
}
