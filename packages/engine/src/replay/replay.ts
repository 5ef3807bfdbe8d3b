import { hash } from '../ecs/snapshot.ts'
import { TICKS_PER_SECOND } from '../ecs/time.ts'
import type { World } from '../ecs/world.ts'
import { fingerprintOf } from '../game/fingerprint.ts'
import { playerCount } from '../game/players.ts'
import { type Game, type RunSetup, type RunStatus, status } from '../systems/defaults.ts'
import type { TickInput } from '../systems/input/input.ts'

/** All that it takes to play a run again, and to tell whether it went the same way. */
export interface Replay {
  /** The game's id, the version that it declared, and a digest of its data. */
  readonly game: string
  readonly version: number
  readonly fingerprint: number
  /** The `ENGINE_VERSION` that it was played on. */
  readonly engine: number
  readonly seed: number
  readonly level: number
  readonly players: number
  readonly options: Readonly<Record<string, unknown>>
  /** The name of each bit in the inputs. */
  readonly actions: readonly string[]
  /** One for each tick. */
  readonly inputs: readonly TickInput[]
  /** The start of the hash after every two seconds, and after the last tick. */
  readonly checks: readonly string[]
  /** Player 0's, and then each further player's. */
  readonly result: RunStatus
  readonly otherResults: readonly RunStatus[]
  /** The score on the result screen, where the game's `ending` shows another than the run's own. */
  readonly shownScore?: number | undefined
}

/** The version of the engine's rules. It rises with each release in which a run or its hash changes. */
export const ENGINE_VERSION: number = 2

/** Ticks from one check to the next. */
export const CHECK_INTERVAL: number = 2 * TICKS_PER_SECOND

/** A replay holds at most two hours. */
export const MAX_REPLAY_TICKS: number = 2 * 3600 * TICKS_PER_SECOND

/** How the run stands for player 0, and for the others. */
export function resultsOf(world: World): Pick<Replay, 'result' | 'otherResults'> {
  const otherResults = Array.from({ length: playerCount(world) - 1 }, (_, i) =>
    status(world, i + 1),
  )
  return { result: status(world), otherResults }
}

const shorten = (whole: string): string => whole.slice(0, 6)

export function checkOf(world: World): string {
  return shorten(hash(world))
}

/** The replay of a run that has come to a world. `hashes` are those at each check so far, whole or shortened. */
export function describeRun(
  game: Game,
  { seed = 0, level, options = {} }: RunSetup & { readonly level: number },
  inputs: readonly TickInput[],
  hashes: readonly string[],
  world: World,
): Replay {
  const passed = hashes.slice(0, Math.max(0, Math.ceil(inputs.length / CHECK_INTERVAL) - 1))
  return {
    game: game.id,
    version: game.version,
    fingerprint: fingerprintOf(game.compiled),
    engine: ENGINE_VERSION,
    seed,
    level,
    players: playerCount(world),
    options,
    actions: game.compiled.names.action,
    inputs,
    checks: [...passed.map(shorten), checkOf(world)],
    ...resultsOf(world),
  }
}
