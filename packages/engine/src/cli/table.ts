import type { Summary } from '../testing/summary.ts'

/** How the runs from one starting level went. */
export interface LevelSummary extends Summary {
  readonly level: number
  readonly name: string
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
