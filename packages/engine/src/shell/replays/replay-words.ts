// What a player is told of a replay.

import { TICKS_PER_SECOND } from '../../ecs/time.ts'
import type { Replay } from '../../replay/replay.ts'
import type { RunStatus } from '../../systems/defaults.ts'
import { formatScore, labelledScore, scoreToShow } from '../score-words.ts'
import { formatNumber } from '../screens/dom.ts'
import type { RecordRule } from '../shell.ts'
import type { ShownVerdict } from './playback.ts'

export function counted(count: number, thing: string): string {
  return `${formatNumber(count)} ${thing}${count === 1 ? '' : 's'}`
}

function minutesAndSeconds(ticks: number): [number, number] {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND)
  return [Math.floor(seconds / 60), seconds % 60]
}

/** Such as `1:05`. */
export function clockTime(ticks: number): string {
  const [minutes, seconds] = minutesAndSeconds(ticks)
  return `${minutes}:${String(seconds).padStart(2, '0')}`
}

function duration(ticks: number): string {
  const [minutes, seconds] = minutesAndSeconds(ticks)
  if (minutes === 0) return counted(seconds, 'second')
  return counted(minutes, 'minute') + (seconds > 0 ? ` ${counted(seconds, 'second')}` : '')
}

const OUTCOMES = {
  won: ['Won', 'in'],
  lost: ['Lost', 'after'],
  draw: ['Drawn', 'after'],
  playing: ['Stopped', 'after'],
}

function describe({ outcome, tick }: RunStatus, score: number, { record }: Lineup): string {
  const [how, when] = OUTCOMES[outcome]
  const time = `${when} ${duration(tick)}.`
  if (scoreToShow(record, score, outcome) === undefined) return `${how} ${time}`
  return record
    ? `${how} ${time} ${labelledScore(record, score)}.`
    : `${how} with ${counted(score, 'point')} ${time}`
}

/** Who plays a game, what each is called, and what they play for. */
export interface Lineup {
  readonly together: boolean
  readonly record: RecordRule | undefined
  nameOf(player: number): string
}

/** Such as `Player 2 won, 3 to 1, in 40 seconds.` */
function describeMatch(results: readonly RunStatus[], { nameOf }: Lineup): string {
  const having = (wanted: string): string[] =>
    results.flatMap(({ outcome }, player) => (outcome === wanted ? [nameOf(player)] : []))
  const [winners, level, left] = ['won', 'draw', 'playing'].map(having)
  const names = new Intl.ListFormat('en')
  const ranked = [...results].sort(
    (a, b) => Number(b.outcome === 'won') - Number(a.outcome === 'won') || b.score - a.score,
  )
  const isScored = ranked.some(({ score }) => score !== 0)
  const scores = isScored ? `, ${ranked.map(({ score }) => formatNumber(score)).join(' to ')},` : ''
  const time = duration(results[0].tick)
  if (winners.length > 0) return `${names.format(winners)} won${scores} in ${time}.`
  if (level.length > 0) return `${names.format(level)} drew${scores} after ${time}.`
  return `${left.length > 0 ? 'Stopped' : 'Nobody won'}${scores} after ${time}.`
}

function describeRun(
  { result, otherResults, players }: Replay,
  score: number,
  lineup: Lineup,
): string {
  if (players === 1) return describe(result, score, lineup)
  if (lineup.together) return `${players} players. ${describe(result, score, lineup)}`
  return describeMatch([result, ...otherResults], lineup)
}

/** The score that the replay gives here, if it ends when and as it claims, but for that. */
function otherScore(
  { recorded, actual, actualShownScore }: ShownVerdict,
  claimed: number,
): number | undefined {
  const endsAlike = actual?.tick === recorded.tick && actual.outcome === recorded.outcome
  const score = actualShownScore ?? claimed
  return endsAlike && score !== claimed ? score : undefined
}

/** Whether a replay plays as recorded, to the score that it claims. */
export function isBorneOut(verdict: ShownVerdict, claimed: number): boolean {
  return verdict.ok && otherScore(verdict, claimed) === undefined
}

/** The score that a replay claims. One that was made without the shell has no shown score, but playing it gives that. */
export function scoreOfReplay({ result, shownScore }: Replay, verdict: ShownVerdict): number {
  return shownScore ?? (verdict.ok ? verdict.actualShownScore : undefined) ?? result.score
}

function remark(verdict: ShownVerdict, claimed: number, { record }: Lineup): string {
  const other = otherScore(verdict, claimed)
  const scores = other === undefined ? '' : `scores ${formatScore(record, other)}`
  const isTrue = isBorneOut(verdict, claimed)
  if (verdict.sameRules)
    return isTrue ? '' : `It does not play as recorded${scores && `: it ${scores}`}.`
  const changed = 'The rules have changed since'
  if (isTrue) return `${changed}, but it still ends that way.`
  if (verdict.error !== undefined) return `${changed}, and it no longer plays through.`
  return `${changed}, and it now ${scores || 'plays differently'}.`
}

/** The recorded result, and whether the replay bears it out, once that is known. */
export function replayCaption(
  replay: Replay,
  verdict: ShownVerdict | undefined,
  lineup: Lineup,
): string {
  const { result, shownScore } = replay
  if (!verdict) return `${describeRun(replay, shownScore ?? result.score, lineup)} Checking…`
  const score = scoreOfReplay(replay, verdict)
  return `${describeRun(replay, score, lineup)} ${remark(verdict, score, lineup)}`.trim()
}
