// A question opens in the thick of play, under fingers that are still firing.

/** The seconds without a press that must pass before an answer counts: after play, and after another answer. */
const [AFTER_PLAY, AFTER_ANSWER] = [0.6, 0.2]

/** Tells the presses that a player is still aiming at the run from those meant for a question. */
export interface AnswerGuard {
  /** Call when a question opens. */
  raise(followsAnswer: boolean, isLine: boolean): void
  /** Whether an answer counts now. One that does not keeps the guard up for longer, unless it is only a line's. */
  admits(): boolean
  update(elapsed: number): void
}

export function createAnswerGuard(root: HTMLElement, signal: AbortSignal): AnswerGuard {
  let gap = 0
  let left = 0
  /** A line has no wrong answer, so its guard only gives time to see it. */
  let isFixed = false
  /** A button clicks when it is let go, which may be long after a stray press on it. */
  const strays = new Set<string | number>()

  function setLeft(seconds: number): void {
    left = seconds
    root.classList.toggle('is-guarded', left > 0)
  }

  function admits(): boolean {
    if (left > 0 && !isFixed) setLeft(gap)
    return left <= 0
  }

  const sourceOf = (event: KeyboardEvent | PointerEvent): string | number =>
    'code' in event ? event.code : event.pointerId
  const onDown = (event: KeyboardEvent | PointerEvent): void => {
    const mayClick = !('code' in event) || (event.code === 'Space' && !event.repeat)
    if (mayClick && !isFixed && (event.target as Element).closest('button') && !admits())
      strays.add(sourceOf(event))
  }
  const onUp = (event: KeyboardEvent | PointerEvent): void => {
    if (strays.delete(sourceOf(event))) setLeft(gap)
  }
  for (const type of ['keydown', 'pointerdown'] as const)
    root.addEventListener(type, onDown, { signal, capture: true })
  for (const type of ['keyup', 'pointerup', 'pointercancel'] as const)
    root.addEventListener(type, onUp, { signal, capture: true })

  return {
    admits,
    raise(followsAnswer, isLine) {
      isFixed = isLine
      gap = followsAnswer ? AFTER_ANSWER : AFTER_PLAY
      strays.clear()
      setLeft(gap)
    },
    update(elapsed) {
      if (left > 0) setLeft(left - elapsed)
    },
  }
}
