// Prediction and rollback: plays frames on the input that there is, and again when that proves wrong.
import { hash } from '../ecs/snapshot.ts'
import type { World } from '../ecs/world.ts'
import { runOf } from '../game/run.ts'
import { restore, snapshot } from '../game/snapshot.ts'
import { CHECK_INTERVAL } from '../replay/replay.ts'
import { isSameInput } from '../replay/tick-input.ts'
import { stepQuantised } from '../systems/defaults.ts'
import { ANSWER, INPUT_SIZE, type TickInput } from '../systems/input/input.ts'
import { type InputLog, inputIn, knownFrames } from './input-log.ts'
import { HASH_INTERVAL, WINDOW } from './limits.ts'
import type { Presenter } from './presenter.ts'

/** What came of a frame. */
export interface FrameResult {
  /** Undefined if it played no tick. */
  readonly input: TickInput | undefined
  /** The hash after it, if peers compare that or a replay keeps it. */
  readonly hash: string | undefined
  readonly isLast: boolean
}

interface PlayedFrame {
  /** The input as it was then known or predicted. */
  readonly assumed: TickInput
  /** The world before it. A frame that needed no prediction is never gone back to, and has none. */
  readonly before: Uint8Array | undefined
  readonly result: FrameResult
}

export interface Timeline {
  /** How many frames have been played, and how many of those are certain. */
  readonly frame: number
  readonly confirmed: number
  /** Whether another frame would be past the window. */
  readonly isAtLimit: boolean
  readonly rollbacks: { readonly count: number; readonly frames: number; readonly longest: number }
  advance(): void
  /** Goes back to the first frame that was played on wrong input, and plays on to the present. */
  correct(): void
  /** The frames that have become certain since the last call. Call it after `correct`. */
  confirm(): FrameResult[]
  /** The world at the last confirmed frame. */
  confirmedState(): Uint8Array
}

/** An answer that is not on offer would throw. A peer may send one, or may have meant it for a question that was rolled back. */
function withoutStrayAnswers(world: World, input: TickInput): TickInput {
  const { awaited, asked } = runOf(world)
  const isStray = (value: number, at: number): boolean =>
    at % INPUT_SIZE === ANSWER && (value > awaited || at !== asked * INPUT_SIZE + ANSWER)
  return input.map((value, at) => (isStray(value, at) ? 0 : value))
}

function playFrame(world: World, frame: number, assumed: TickInput): FrameResult {
  const before = runOf(world).tick
  const input = withoutStrayAnswers(world, assumed)
  stepQuantised(world, input)
  const { tick, outcome } = runOf(world)
  const [hasMoved, isLast] = [tick > before, outcome !== 'playing']
  const isHashed =
    (frame + 1) % HASH_INTERVAL === 0 || (hasMoved && (isLast || tick % CHECK_INTERVAL === 0))
  return { input: hasMoved ? input : undefined, isLast, hash: isHashed ? hash(world) : undefined }
}

export function createTimeline(
  world: World,
  logs: readonly InputLog[],
  presenter: Presenter,
): Timeline {
  const ring: PlayedFrame[] = []
  const rollbacks = { count: 0, frames: 0, longest: 0 }
  let frame = 0
  let confirmed = 0
  const known = (): number => Math.min(...logs.map(knownFrames))
  const inputAt = (at: number): TickInput =>
    logs.reduce<TickInput>((all, log) => all.concat(inputIn(log, at)), [])
  const played = (at: number): PlayedFrame => ring[at % WINDOW]

  function advance(): void {
    const assumed = inputAt(frame)
    const before = frame < known() ? undefined : snapshot(world)
    presenter.during(frame, () => {
      ring[frame % WINDOW] = { assumed, before, result: playFrame(world, frame, assumed) }
    })
    frame++
  }

  function correct(): void {
    let from = confirmed
    while (from < frame && isSameInput(played(from).assumed, inputAt(from))) from++
    const [present, before] = [frame, from < frame && played(from).before]
    if (!before) return
    rollbacks.count++
    rollbacks.frames += present - from
    rollbacks.longest = Math.max(rollbacks.longest, present - from)
    presenter.duringRollback(from, () => {
      restore(world, before)
      for (frame = from; frame < present; ) advance()
    })
  }

  return {
    get frame() {
      return frame
    },
    get confirmed() {
      return confirmed
    },
    get isAtLimit() {
      return frame - confirmed >= WINDOW
    },
    rollbacks,
    advance,
    correct,
    confirm() {
      const results: FrameResult[] = []
      for (const end = Math.min(frame, known()); confirmed < end; confirmed++)
        results.push(played(confirmed).result)
      return results
    },
    confirmedState: () => (confirmed < frame && played(confirmed).before) || snapshot(world),
  }
}
