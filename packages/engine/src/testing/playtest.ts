import { borrowColumns } from '../ecs/columns.ts'
import { Position } from '../ecs/core.ts'
import { events } from '../ecs/events.ts'
import { query } from '../ecs/query.ts'
import { toTicks } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { MAX_PLAYERS } from '../game/players.ts'
import { runOf } from '../game/run.ts'
import type { Vector } from '../math/vector.ts'
import { decodeReplay } from '../replay/format.ts'
import { type Replay, resultsOf } from '../replay/replay.ts'
import { createTape, openReplay } from '../replay/tape.ts'
import { translateInputs } from '../replay/tick-input.ts'
import { verifyReplay } from '../replay/verify.ts'
import type { Game, RunSetup, RunStatus } from '../systems/defaults.ts'
import { quantise, type TickInput } from '../systems/input/input.ts'
import { type Bot, type CreateBot, inputOf } from './drive.ts'
import { createMonkey } from './monkey.ts'
import { shrink } from './shrink.ts'
import {
  type Breach,
  type Checks,
  describeBreach,
  PURITY,
  retry,
  runTrial,
  type Trial,
  UNANSWERED,
} from './trial.ts'
import { createUsedWorld } from './used-world.ts'

/** Which runs to play, and what to check in them. */
export interface PlaytestOptions extends Checks, Pick<RunSetup, 'level' | 'players' | 'options'> {
  /** A list, or a number for the seeds from 1 to that. The default is 20. */
  readonly seeds?: number | readonly number[]
  /** By default, input is random. */
  readonly createBot?: CreateBot
  /** A run that has not ended is stopped after this long. The default is 180. */
  readonly seconds?: number
  readonly onRun?: (run: RunReport) => void
}

/** How one run went for player 0. */
export interface RunReport extends RunStatus {
  readonly seed: number
  /** How it went for each further player. */
  readonly otherResults: readonly RunStatus[]
  /** Where its last touch was, or else its first entity, when it ended. */
  readonly place: Vector | undefined
}

/** A breach, shrunk to a short replay. */
export interface Failure extends Breach {
  readonly seed: number
  readonly message: string
  readonly replay: Replay
}

/** The runs that were played. They stop at the first failure. */
export interface PlaytestReport {
  readonly runs: readonly RunReport[]
  readonly failure: Failure | undefined
}

function placeOfEnd(world: World): Vector | undefined {
  const touch = events(world)
    .filter(({ type }) => type === 'touch')
    .at(-1)
  if (touch) return { x: Number(touch.x), y: Number(touch.y) }
  const [slot] = query(world, [Position])
  const { x, y } = borrowColumns(world, Position)
  return slot === undefined ? undefined : { x: x[slot], y: y[slot] }
}

function replayOf(game: Game, setup: RunSetup, inputs: readonly TickInput[]): Replay {
  const tape = createTape(game, setup, inputs)
  try {
    tape.seek(inputs.length)
  } catch {
    // The error is the failure itself. The tape has stopped on the tick that throws it.
  }
  return tape.toReplay()
}

function toFailure(
  game: Game,
  setup: RunSetup,
  failed: Trial,
  breach: Breach,
  checks: Checks,
): Failure {
  // A used world costs more than a short trial, so they share one, unless its past is what shows the fault.
  const understudy = breach.invariant === PURITY ? undefined : createUsedWorld(game, setup)
  // Waiting is no part of a replay, so there would be nothing to shrink.
  const short =
    breach.invariant === UNANSWERED.invariant
      ? failed
      : shrink(failed, (inputs) => retry(game, setup, inputs, checks, understudy))
  const found = short.breach ?? breach
  const seed = setup.seed ?? 0
  return {
    ...found,
    seed,
    message: `Seed ${seed}: ${describeBreach(found)}`,
    replay: replayOf(game, setup, short.inputs),
  }
}

/** A bot's fault is not the game's, and no replay shows it. So it ends the playtest, and says where. */
function askBots(world: World, bots: readonly Bot[], { seed, level = 0 }: RunSetup): TickInput {
  try {
    return quantise(world, inputOf(world, bots))
  } catch (cause) {
    const where = `at tick ${runOf(world).tick} of seed ${seed}, started from level ${level}`
    throw new Error(`The bot threw ${where}. ${(cause as Error)?.message ?? cause}`, { cause })
  }
}

/** Plays a game over many seeds, checking its invariants in every tick. */
export function playtest(game: Game, plan: PlaytestOptions = {}): PlaytestReport {
  const { seeds = 20, createBot = createMonkey, seconds = 180, level, options } = plan
  const { players = game.players.min } = plan
  const runs: RunReport[] = []
  for (const seed of typeof seeds === 'number'
    ? Array.from({ length: seeds }, (_, i) => i + 1)
    : seeds) {
    const setup = { seed, level, players, options }
    const bots = Array.from({ length: Math.min(players, MAX_PLAYERS) }, (_, each) =>
      createBot(seed, each),
    )
    let ticksLeft = toTicks(seconds)
    const trial = runTrial(
      game,
      setup,
      (world) => (ticksLeft-- > 0 ? askBots(world, bots, setup) : undefined),
      plan,
    )
    if (trial.breach) return { runs, failure: toFailure(game, setup, trial, trial.breach, plan) }
    const { result, otherResults } = resultsOf(trial.world)
    runs.push({ ...result, otherResults, seed, place: placeOfEnd(trial.world) })
    plan.onRun?.(runs[runs.length - 1])
  }
  return { runs, failure: undefined }
}

const asReplay = (replay: Replay | Uint8Array): Replay =>
  'inputs' in replay ? replay : decodeReplay(replay)

/** Throws unless a replay, or its file's bytes, still plays exactly as it was recorded. */
export function checkReplay(game: Game, replay: Replay | Uint8Array): void {
  const { ok, summary } = verifyReplay(game, asReplay(replay))
  if (!ok) throw new Error(summary)
}

/** Throws if a replay's input breaks an invariant. It suits the replay of a fault that has been mended. */
export function checkInvariants(
  game: Game,
  replay: Replay | Uint8Array,
  checks: Checks = {},
): void {
  const read = asReplay(replay)
  const inputs = translateInputs(read.inputs, read.actions, game.compiled.names.action)
  const { breach } = retry(game, openReplay(game, read).setup, inputs, checks)
  if (breach) throw new Error(describeBreach(breach))
}
