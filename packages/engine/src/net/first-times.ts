// Rollback plays ticks again. This tells what is news in them from what the player has already seen.
import type { WorldEvent } from '../ecs/events.ts'
import { WINDOW } from './limits.ts'

/** Keeps account of what has been shown, by kind. */
export interface FirstTimes {
  /** Whether something of a kind is news in a frame, and is not one that was shown and then rolled back. */
  isNew(kind: string, frame: number): boolean
  /** What was shown from this frame on has not happened after all, though it may again. */
  undo(from: number): void
  /** Forgets what is too long before this frame to be played again. */
  forget(frame: number): void
}

/** A correction may move something later by a few frames, and it is still the same thing. */
const MEMORY = WINDOW + 10

/** An event's kind is its words and its player. Its entities and its numbers may change in a correction. */
export function kindOf(event: WorldEvent): string {
  return [event.player, ...Object.values(event).filter((each) => typeof each === 'string')].join()
}

export function createFirstTimes(): FirstTimes {
  let shown: { readonly kind: string; readonly frame: number }[] = []
  const undone = new Map<string, number[]>()
  return {
    isNew(kind, frame) {
      shown.push({ kind, frame })
      return undone.get(kind)?.pop() === undefined
    },
    undo(from) {
      for (const { kind, frame } of shown.filter((each) => each.frame >= from)) {
        const frames = undone.get(kind) ?? []
        frames.push(frame)
        undone.set(kind, frames)
      }
      shown = shown.filter((each) => each.frame < from)
    },
    forget(frame) {
      shown = shown.filter((each) => each.frame >= frame - WINDOW)
      for (const [kind, frames] of undone) {
        const recent = frames.filter((each) => each >= frame - MEMORY)
        if (recent.length > 0) undone.set(kind, recent)
        else undone.delete(kind)
      }
    },
  }
}
