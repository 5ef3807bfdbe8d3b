// A replay that is being watched. Checking it and seeking in it take a slice of each frame, so that
// a long one never freezes the page.

import type { World } from '../../ecs/world.ts'
import { runOf } from '../../game/run.ts'
import type { Replay } from '../../replay/replay.ts'
import { openReplay } from '../../replay/tape.ts'
import { inputOfPlayer } from '../../replay/tick-input.ts'
import { type Verdict, verifyInSteps } from '../../replay/verify.ts'
import { type Game, status } from '../../systems/defaults.ts'
import { ANSWER } from '../../systems/input/input.ts'
import type { Driver } from '../driver.ts'

/** A verdict, with the score that the game shows at the end of the replay if that is reached. */
export type ShownVerdict = Verdict & { readonly actualShownScore?: number | undefined }

/** The driver of a replay. */
export interface Playback extends Driver {
  readonly replay: Replay
  /** Undefined until the whole replay has been checked. */
  readonly verdict: ShownVerdict | undefined
  /** The tick that a seek is on its way to. */
  readonly target: number | undefined
  /** Whether it has played as far as it goes. */
  readonly isOver: boolean
  seek(tick: number): void
  /** Does a share of the seeking or the checking, after a frame of so many seconds. */
  work(elapsed: number): void
}

interface PlaybackHooks {
  /** The score that the game shows for a world. */
  scoreOf(world: World): number
  /** Called at the end of each seek. */
  onArrive(): void
}

/** A slice takes this share of a frame, and at least so many milliseconds. */
const [FRAME_SHARE, SHORTEST_SLICE] = [0.4, 6]
/** A browser may coarsen its clock, so a slice also ends after this many ticks. */
const SLICE_TICKS = 1200

/** Takes steps until one returns false, or the slice is used up. */
function runSlice(elapsed: number, step: () => boolean): void {
  const deadline = performance.now() + Math.max(SHORTEST_SLICE, elapsed * 1000 * FRAME_SHARE)
  for (let left = SLICE_TICKS; left > 0 && step() && performance.now() < deadline; left--);
}

/** Throws if the game cannot start the replay. */
export function createPlayback(
  game: Game,
  replay: Replay,
  { scoreOf, onArrive }: PlaybackHooks,
): Playback {
  const tape = openReplay(game, replay)
  let actualShownScore: number | undefined
  const checking = verifyInSteps(game, replay, (world) => {
    actualShownScore = scoreOf(world)
  })
  let verdict: ShownVerdict | undefined
  let target: number | undefined
  let lastTick = tape.length

  const isOver = (): boolean => tape.tick >= lastTick || status(tape.world).outcome !== 'playing'

  function playTick(): boolean {
    try {
      return !isOver() && tape.advance()
    } catch (error) {
      // The replay ends where the game throws, and its verdict tells the player why.
      lastTick = tape.tick
      reportError(error)
      return false
    }
  }

  function seekStep(): boolean {
    if (target !== undefined && tape.tick < target && playTick()) return true
    target = undefined
    onArrive()
    return false
  }

  function checkStep(): boolean {
    const step = checking.next()
    if (step.done) verdict = { ...step.value, actualShownScore }
    return !step.done
  }

  return {
    replay,
    tape,
    isLive: false,
    get isWaiting() {
      return target !== undefined
    },
    get verdict() {
      return verdict
    },
    get target() {
      return target
    },
    get isOver() {
      return target === undefined && isOver()
    },
    advance: () => target === undefined && playTick(),
    nextAnswer() {
      const recorded = isOver()
        ? 0
        : inputOfPlayer(replay.inputs[tape.tick], runOf(tape.world).asked)[ANSWER]
      return recorded > 0 ? recorded - 1 : undefined
    },
    seek(tick) {
      target = Math.min(tick, lastTick)
      tape.seek(target, 0)
      runSlice(0, seekStep)
    },
    work(elapsed) {
      if (target !== undefined) runSlice(elapsed, seekStep)
      else if (!verdict) runSlice(elapsed, checkStep)
    },
  }
}
