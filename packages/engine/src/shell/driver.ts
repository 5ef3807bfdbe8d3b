import type { World } from '../ecs/world.ts'
import type { Tape } from '../replay/tape.ts'
import type { Input } from '../systems/input/input.ts'

/** Gives the loop the next tick. The loop, the view and the sound do not know where it comes from. */
export interface Driver {
  readonly tape: Tape
  /** Whether the person at this screen is playing. Only then does the run pause, and set records. */
  readonly isLive: boolean
  /** Whether time must stand still for now, as it does during a seek. */
  readonly isWaiting: boolean
  /** Plays a tick, with the answer given at this screen, if any. False if there is none to play. */
  advance(answer?: number): boolean
  /** The answer that the next tick holds, if that is known. */
  nextAnswer(): number | undefined
  /** Does any work of its own, after a frame of so many seconds. */
  work?(elapsed: number): void
}

/** Records whatever a player does: the devices of the person at this screen, or a bot. */
export function createRecorder(
  tape: Tape,
  player: (world: World) => Input,
  isLive: boolean,
): Driver {
  /** A bot is asked only once for each tick, even if its answer is wanted early. */
  let early: { readonly tick: number; readonly input: Input } | undefined
  const nextInput = (): Input => (early?.tick === tape.tick ? early.input : player(tape.world))
  return {
    tape,
    isLive,
    isWaiting: false,
    advance(answer) {
      const input = nextInput()
      early = undefined
      tape.record(answer === undefined ? input : { ...input, answer })
      return true
    },
    nextAnswer() {
      early = { tick: tape.tick, input: nextInput() }
      return early.input.answer
    },
  }
}
