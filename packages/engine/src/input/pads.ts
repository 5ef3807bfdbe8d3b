// Asks the browser for its gamepads, and makes sense of what it says.
import type { Vector } from '../math/vector.ts'

/** A connected gamepad, with its two sticks. */
export interface Pad extends Pick<Gamepad, 'index' | 'buttons'> {
  readonly stick: Vector
  readonly rightStick: Vector
}

/** An axis this near to 0 is centred. A trigger passes through there, but does not stay so many frames. */
const [CENTRED, SETTLING_FRAMES] = [0.2, 20]

/** Returns a function to call once a frame. */
export function createPadReader(): () => Pad[] {
  /** For how many more frames each doubtful axis must stay centred. */
  const doubts = new Map<string, number>()
  let isForbidden = false

  /** Without the standard mapping, an axis may be a trigger or a throttle, which rests at an end. */
  function tiltOf({ id, index, mapping, axes }: Gamepad, axis: number): number {
    const tilt = axes[axis] ?? 0
    if (mapping === 'standard') return tilt
    const key = `${index} ${id} ${axis}`
    const isCentred = Math.abs(tilt) < CENTRED
    const doubt = doubts.get(key) ?? (isCentred ? 0 : SETTLING_FRAMES)
    if (doubt === 0) doubts.set(key, 0)
    else doubts.set(key, isCentred ? doubt - 1 : SETTLING_FRAMES)
    return doubt === 0 ? tilt : 0
  }

  function connected(): Gamepad[] {
    try {
      return isForbidden
        ? []
        : navigator.getGamepads().filter((pad): pad is Gamepad => Boolean(pad?.connected))
    } catch {
      // The page is not secure, or its Permissions-Policy forbids gamepads. Neither will change.
      isForbidden = true
      return []
    }
  }

  return () =>
    connected().map((pad) => ({
      index: pad.index,
      buttons: pad.buttons,
      stick: { x: tiltOf(pad, 0), y: tiltOf(pad, 1) },
      rightStick: { x: tiltOf(pad, 2), y: tiltOf(pad, 3) },
    }))
}
