// Says what a playtest found: as text or JSON, as a page, and as the replay of its first failure.
import { TICKS_PER_SECOND } from '../ecs/time.ts'
import { decodeReplay } from '../replay/format.ts'
import type { Game } from '../systems/defaults.ts'
import { summarise } from '../testing/summary.ts'
import { type Output, writeOutput, writeUnderFreeName } from './output.ts'
import { REPORT_START, reportPage } from './report-page.ts'
import type { Played } from './series.ts'
import type { Findings } from './shard-file.ts'
import { type LevelSummary, textTable } from './table.ts'

/** How a playtest is to be told. */
export interface Telling {
  readonly html: string
  readonly json: boolean
  /** Undefined if it was not played here. */
  readonly ticksPerSecond?: number
}

export const pageAt = (path: string): Output => ({ path, start: REPORT_START })

/** The runs in order, up to the first failure. Whether later ones were played depends on how the work was split. */
export function upToFailure(played: readonly Played[]): Played[] {
  const inOrder = [...played].sort((a, b) => a.number - b.number)
  const failed = inOrder.findIndex(({ failure }) => failure)
  return failed < 0 ? inOrder : inOrder.slice(0, failed + 1)
}

function saveFailure({ message, replay }: NonNullable<Played['failure']>): {
  message: string
  file: string
} {
  const bytes = Buffer.from(replay, 'base64')
  const { game, seed, level } = decodeReplay(bytes)
  const name = `${game.replace(/[^\w-]/g, '_')}-level-${level}-seed-${seed}.replay`
  return { message, file: writeUnderFreeName(name, bytes) }
}

function summariseLevels(
  game: Game,
  { playtest: { levels, seeds }, played }: Findings,
): LevelSummary[] {
  const byLevel: Played[][] = levels.map(() => [])
  for (const each of played) byLevel[Math.floor(each.number / seeds.length)].push(each)
  return levels.flatMap((level, index) => {
    const runs = byLevel[index].flatMap(({ run }) => run ?? [])
    return byLevel[index].length > 0 ? { level, name: game.levels[level], ...summarise(runs) } : []
  })
}

/** Returns whether every invariant held. */
export function conclude(
  game: Game,
  findings: Findings,
  { html, json, ticksPerSecond }: Telling,
): boolean {
  const { player } = findings.playtest
  const levels = summariseLevels(game, findings)
  const failed = findings.played.at(-1)?.failure
  const failure = failed && saveFailure(failed)
  writeOutput(pageAt(html), reportPage(game, levels, failure?.message))
  const speed = ticksPerSecond
    ? `, at ${ticksPerSecond} ticks a second (${Math.round(ticksPerSecond / TICKS_PER_SECOND)} times real time)`
    : ''
  const lines = [
    textTable(levels),
    `\nPlayed by ${player}${speed}. Report: ${html}`,
    failure
      ? `FAILED. ${failure.message}\nDrop ${failure.file} on the game to watch it.`
      : 'Every invariant held.',
  ]
  console.log(
    json
      ? JSON.stringify({ game: game.id, player, ticksPerSecond, levels, failure }, null, 2)
      : lines.join('\n'),
  )
  return !failure
}
