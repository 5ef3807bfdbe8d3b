import { TICKS_PER_SECOND } from '../ecs/time.ts'
import type { Vector } from '../math/vector.ts'
import type { RunReport } from '../testing/playtest.ts'

/** How the runs from one starting level went. */
export interface LevelSummary {
  readonly level: number
  readonly name: string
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

export function summarise(level: number, name: string, runs: readonly RunReport[]): LevelSummary {
  const ending = (outcome: string): RunReport[] => runs.filter((run) => run.outcome === outcome)
  const losses = new Map<string, number>()
  for (const { reason } of ending('lost'))
    losses.set(reason || 'lost', (losses.get(reason || 'lost') ?? 0) + 1)
  return {
    level,
    name,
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

export const HEADINGS = [
  'Level',
  'Runs',
  'Won',
  'Median length',
  'Median score',
  'Lost to',
] as const

/** A level's row in a table, under `HEADINGS`. */
export function cellsOf({
  level,
  name,
  runs,
  winRate,
  otherWinRates,
  draws,
  medianSeconds,
  medianScore,
  losses,
  unfinished,
}: LevelSummary): string[] {
  const causes = Object.entries(losses).map(([reason, count]) => `${reason} ${count}`)
  if (draws > 0) causes.push(`(${draws} drawn)`)
  if (unfinished > 0) causes.push(`(${unfinished} unfinished)`)
  return [
    `${level} ${name}`.trim(),
    `${runs}`,
    [winRate, ...otherWinRates].map((rate) => `${(rate * 100).toFixed(1)}%`).join(' / '),
    `${medianSeconds.toFixed(1)} s`,
    `${medianScore}`,
    causes.join(', '),
  ]
}

export function textTable(levels: readonly LevelSummary[]): string {
  const rows = [[...HEADINGS], ...levels.map(cellsOf)]
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}
