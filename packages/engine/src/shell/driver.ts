import type { World } from '../ecs/world.ts'
import { runOf } from '../game/run.ts'
import type { Tape } from '../replay/tape.ts'
import type { Input } from '../systems/input/input.ts'
import type { Frame } from '../view/frame.ts'
import type { Screen } from './shell.ts'

/** What sets a match with players at other screens apart. The tape's world is then a prediction. */
export interface OnlineRun {
  /** The world at the last tick that no rollback can change. */
  readonly confirmed: World
  /** Whether the tape's world has played ticks past that. */
  readonly isAhead: boolean
  /** Whether it can set records and earn badges. */
  readonly isRanked: boolean
  /** While the match plays ticks by its own clock: how far the picture is between the last two. */
  readonly between: number | undefined
  readonly offsets: Frame['offsets']
  /** What the players typed, which may be nothing. */
  readonly names: readonly string[]
  /** Takes the place of the pause screen. */
  readonly menu: Screen
  rematch(): void
}

/** Gives the loop the next tick. The loop, the view and the sound do not know where it comes from. */
export interface Driver {
  readonly tape: Tape
  /** Whether the person at this screen is playing. Only then does the run pause, and set records. */
  readonly isLive: boolean
  /** The players who are people at this screen. By default that is player 0 if it is live, and otherwise nobody. */
  readonly localPlayers?: readonly number[]
  /** Whether this screen's devices are shared out among seats. If not, they all feed `app.hub`. */
  readonly isSeated?: boolean
  readonly online?: OnlineRun
  /** Whether time must stand still for now, as it does during a seek. */
  readonly isWaiting: boolean
  /** Plays a tick, with the answer given at this screen, if any. False if there is none to play. */
  advance(answer?: number): boolean
  /** The answer that the next tick holds, if that is known. */
  nextAnswer(): number | undefined
  /** Does any work of its own, after a frame of so many seconds. */
  work?(elapsed: number): void
}

/** The world that endings and records are taken from. */
export function settledWorld({ online, tape }: Driver): World {
  return online?.confirmed ?? tape.world
}

/** The players who are people at this screen. */
export function localPlayersOf({ localPlayers, isLive }: Driver): readonly number[] {
  return localPlayers ?? (isLive ? [0] : [])
}

/** Records whatever the players do: the devices of the people at this screen, or bots. */
export function createRecorder(
  tape: Tape,
  players: (world: World) => readonly Input[],
  isLive: boolean,
): Driver {
  /** A bot is asked only once for each tick, even if its answer is wanted early. */
  let early: { readonly tick: number; readonly inputs: readonly Input[] } | undefined
  const nextInputs = (): readonly Input[] =>
    early?.tick === tape.tick ? early.inputs : players(tape.world)
  return {
    tape,
    isLive,
    isWaiting: false,
    advance(answer) {
      const inputs = [...nextInputs()]
      const { asked } = runOf(tape.world)
      early = undefined
      if (answer !== undefined) inputs[asked] = { ...inputs[asked], answer }
      tape.record(inputs)
      return true
    },
    nextAnswer() {
      early = { tick: tape.tick, inputs: nextInputs() }
      return early.inputs[runOf(tape.world).asked].answer
    },
  }
}
