import type { Game } from '../game/define-game.ts'
import { type RunStatus, status } from '../game/run.ts'
import { CHECK_INTERVAL, checkOf, type Replay } from './replay.ts'
import { openReplay, type Tape } from './tape.ts'

/** What playing a replay showed. */
export interface Verdict {
  /** Whether it went just as recorded, to the same result. */
  readonly ok: boolean
  /** Whether the game's data and version are those that it was made under. */
  readonly sameRules: boolean
  readonly recorded: RunStatus
  /** How it really went. Undefined if these rules cannot even start it. */
  readonly actual: RunStatus | undefined
  /** The first checked tick at which the state differs from the recorded one. */
  readonly differsAt: number | undefined
  /** What the game threw, if it did. */
  readonly error: string | undefined
  /** All of that in a sentence or two. */
  readonly summary: string
}

/** A result in a few words. */
function describeResult({ outcome, reason, score, tick }: RunStatus): string {
  const how = outcome === 'playing' ? 'unfinished' : outcome
  return `${how}${reason && ` (${reason})`} with ${score} points at tick ${tick}`
}

function summarise({
  ok,
  sameRules,
  recorded,
  actual,
  differsAt,
  error,
}: Omit<Verdict, 'summary'>): string {
  const sentences = [
    `Recorded as ${describeResult(recorded)}.`,
    !sameRules && 'It was made under other rules.',
    differsAt !== undefined && `It first differs at tick ${differsAt}.`,
    !ok && actual && `It really plays as ${describeResult(actual)}.`,
    error !== undefined && `The game fails on it: ${error}`,
  ]
  return sentences.filter(Boolean).join(' ')
}

/** Plays a replay through, and compares it with what it recorded. Throws if it is of another game. */
export function verifyReplay(game: Game, replay: Replay): Verdict {
  let tape: Tape | undefined
  let differsAt: number | undefined
  let error: string | undefined
  const compare = ({ world, tick }: Tape, recorded: string | undefined): void => {
    if (checkOf(world) !== recorded) differsAt ??= tick
  }
  try {
    tape = openReplay(game, replay)
    while (tape.advance()) {
      if (tape.tick % CHECK_INTERVAL === 0)
        compare(tape, replay.checks[tape.tick / CHECK_INTERVAL - 1])
    }
    compare(tape, replay.checks.at(-1))
  } catch (thrown) {
    if (replay.game !== game.id) throw thrown
    error = thrown instanceof Error ? thrown.message : String(thrown)
  }
  const recorded = replay.result
  const actual = tape && status(tape.world)
  const sameResult = Object.entries(recorded).every(
    ([key, value]) => actual?.[key as keyof RunStatus] === value,
  )
  const sameRules =
    replay.fingerprint === game.compiled.blueprint.fingerprint && replay.version === game.version
  const ok = sameResult && differsAt === undefined && error === undefined
  const verdict = { ok, sameRules, recorded, actual, differsAt, error }
  return { ...verdict, summary: summarise(verdict) }
}
