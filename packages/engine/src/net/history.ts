// The confirmed run: its inputs, and the hashes that peers compare.
import { CHECK_INTERVAL } from '../replay/replay.ts'
import { isSameInput } from '../replay/tick-input.ts'
import type { TickInput } from '../systems/input/input.ts'
import { type Packet, Progress } from './packet.ts'
import type { FrameResult } from './timeline.ts'

/** The part of a packet that speaks of the confirmed run. */
export type Claim = Pick<Packet, 'progress' | 'hashedFrame' | 'hash'>

export interface History {
  frames: number
  /** One for each tick. */
  readonly inputs: TickInput[]
  /** By frame. */
  readonly hashes: Map<number, number>
  /** The hashes that a replay keeps. */
  readonly checks: string[]
  /** This peer's own latest claim. */
  claim: Claim
}

export function createHistory(): History {
  return {
    frames: 0,
    checks: [],
    inputs: [],
    hashes: new Map(),
    claim: { progress: Progress.Playing, hashedFrame: 0, hash: 0 },
  }
}

export function addFrame(history: History, { input, hash, isLast }: FrameResult): void {
  const { inputs } = history
  const last = inputs.at(-1)
  const hashedFrame = ++history.frames
  if (input) inputs.push(last && isSameInput(last, input) ? last : input)
  if (hash === undefined) return
  if (input && inputs.length % CHECK_INTERVAL === 0) history.checks.push(hash)
  const short = Number.parseInt(hash.slice(0, 8), 16) | 0
  history.hashes.set(hashedFrame, short)
  history.claim = { progress: isLast ? Progress.Ended : Progress.Playing, hashedFrame, hash: short }
}

/** Whether a peer's claim is at odds with this run. One about a frame that is still to come is not, yet. */
export function contradicts({ frames, hashes, claim }: History, other: Claim): boolean {
  if (other.progress === Progress.Desynced) return true
  if (other.hashedFrame > frames) return claim.progress === Progress.Ended
  return other.hashedFrame > 0 && hashes.get(other.hashedFrame) !== other.hash
}
