// Updates a match 60 times a second. Frames drive it while they come, and otherwise whatever wakes the page.
import { DT } from '../../ecs/time.ts'
import type { Match } from '../../net/match-types.ts'

export interface MatchClock {
  /** How far the picture is from the tick before the last to the last. */
  readonly between: number
  onFrame(elapsed: number): void
  /** Call it at each packet. A hidden page has no frames and one timer a second, but packets come at once. */
  wake(): void
}

/** In seconds: after so long with no frame the clock goes on by itself, and it never makes up more than so much. */
const PATIENCE = 0.05
const LONGEST_GAP = 0.25

const seconds = (): number => performance.now() / 1000

export function createMatchClock(match: Match, update: () => void): MatchClock {
  let owed = 0
  let [framedAt, spentUntil] = [seconds(), seconds()]
  let spentSinceFrame = 0

  const between = (): number => match.between + (match.pace * owed) / DT

  function spend(time: number): void {
    spentUntil = seconds()
    owed += time
    // At a slower pace a tick falls due between two updates. The second then comes early, so the picture never waits.
    while (owed > DT - 1e-9 || (owed > 0 && between() >= 1)) {
      owed -= DT
      update()
    }
  }

  return {
    get between() {
      return match.pace > 0 ? Math.max(0, between()) : 1
    },
    onFrame(elapsed) {
      const unspent = Math.max(0, elapsed - spentSinceFrame)
      framedAt = seconds()
      spentSinceFrame = 0
      spend(unspent)
    },
    wake() {
      if (seconds() - framedAt < PATIENCE) return
      const gap = Math.min(LONGEST_GAP, seconds() - spentUntil)
      spentSinceFrame += gap
      spend(gap)
    },
  }
}
