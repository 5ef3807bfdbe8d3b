import type { World } from '../ecs/world.ts'
import { fingerprintOf } from '../game/fingerprint.ts'
import { abridge } from '../schema/faults.ts'
import type { Game, RunStatus } from '../systems/defaults.ts'
import { CHECK_INTERVAL, checkOf, ENGINE_VERSION, type Replay, resultsOf } from './replay.ts'
import { openReplay, type Tape } from './tape.ts'

/** What playing a replay showed. */
export interface Verdict {
  /** Whether it went just as recorded, to the same result. */
  readonly ok: boolean
  /** Whether the engine, the game's data and its version are those that it was made under. */
  readonly sameRules: boolean
  readonly recorded: RunStatus
  /** The replay's `shownScore`. It is as recorded: only the game's shell can work it out. */
  readonly shownScore: number | undefined
  /** How it really went. Undefined if these rules cannot even start it. */
  readonly actual: RunStatus | undefined
  /** The same for each player after the first. */
  readonly others: readonly RunStatus[]
  /** The first checked tick at which the state differs. Another engine's hashes are not compared. */
  readonly differsAt: number | undefined
  /** What the game threw, if it did. */
  readonly error: string | undefined
  /** All of that in a sentence or two. */
  readonly summary: string
}

/** A result in a few words. */
function describeResult({ outcome, reason, score, tick }: RunStatus): string {
  const how = outcome === 'playing' ? 'unfinished' : outcome
  return `${how}${reason && ` (${abridge(reason)})`} with ${score} ${score === 1 ? 'point' : 'points'} at tick ${tick}`
}

function summarise({
  ok,
  sameRules,
  recorded,
  shownScore,
  actual,
  others,
  differsAt,
  error,
}: Omit<Verdict, 'summary'>): string {
  const sentences = [
    `Recorded as ${describeResult(recorded)}.`,
    shownScore !== undefined && `Its result screen made that ${shownScore}.`,
    !sameRules && 'It was made under other rules.',
    differsAt !== undefined && `It first differs at tick ${differsAt}.`,
    ok && !sameRules && 'It still plays to that result.',
    !ok && actual && `It ${sameRules ? 'really' : 'now'} plays as ${describeResult(actual)}.`,
    ...others.map((each, i) => `Player ${i + 2} of ${others.length + 1}: ${describeResult(each)}.`),
    error !== undefined && `The game fails on it: ${error}`,
  ]
  return sentences.filter(Boolean).join(' ')
}

function isSameResult(recorded: RunStatus, actual: RunStatus | undefined): boolean {
  return Object.entries(recorded).every(
    ([key, value]) => actual?.[key as keyof RunStatus] === value,
  )
}

function judge(
  game: Game,
  replay: Replay,
  played: Pick<Verdict, 'actual' | 'others' | 'differsAt' | 'error'>,
): Verdict {
  const { result: recorded, shownScore } = replay
  const sameResult =
    isSameResult(recorded, played.actual) &&
    replay.otherResults.every((each, i) => isSameResult(each, played.others[i]))
  const sameRules =
    replay.engine === ENGINE_VERSION &&
    replay.fingerprint === fingerprintOf(game.compiled) &&
    replay.version === game.version
  const ok = sameResult && played.differsAt === undefined && played.error === undefined
  const verdict = { ok, sameRules, recorded, shownScore, ...played }
  return { ...verdict, summary: summarise(verdict) }
}

/**
 * `verifyReplay` a tick at a time, so that a page can stay alive. It yields the share that is
 * done, and gives `atEnd` the world as the replay leaves it.
 */
export function* verifyInSteps(
  game: Game,
  replay: Replay,
  atEnd?: (world: World) => void,
): Generator<number, Verdict> {
  let tape: Tape | undefined
  let differsAt: number | undefined
  let error: string | undefined
  const compare = ({ world, tick }: Tape, recorded: string | undefined): void => {
    if (replay.engine === ENGINE_VERSION && checkOf(world) !== recorded) differsAt ??= tick
  }
  try {
    tape = openReplay(game, replay)
    while (tape.advance()) {
      if (tape.tick % CHECK_INTERVAL === 0)
        compare(tape, replay.checks[tape.tick / CHECK_INTERVAL - 1])
      yield tape.tick / tape.length
    }
    compare(tape, replay.checks.at(-1))
    atEnd?.(tape.world)
  } catch (thrown) {
    if (replay.game !== game.id) throw thrown
    error = thrown instanceof Error ? thrown.message : String(thrown)
  }
  const { result: actual, otherResults: others = [] } = tape ? resultsOf(tape.world) : {}
  return judge(game, replay, { actual, others, differsAt, error })
}

/** Plays a replay through, and compares it with what it recorded. Throws if it is of another game. */
export function verifyReplay(game: Game, replay: Replay): Verdict {
  const steps = verifyInSteps(game, replay)
  let step = steps.next()
  while (!step.done) step = steps.next()
  return step.value
}
