import type { Vector } from '../math/vector.ts'
import type { Input } from '../systems/input/input.ts'

type PointerSample = Vector & { readonly down: boolean }

/**
 * Where all devices meet. Each key, button or finger is a source with a name of its own, so letting
 * one go never releases what another still holds.
 */
export interface InputHub {
  /** Holds actions down until the source is released. */
  hold(source: string, ...actions: string[]): void
  release(source: string): void
  /** Presses an action for one tick. */
  press(action: string): void
  /** Sets a stick. All sticks add up. */
  steer(source: string, axes: Vector): void
  /** Moves the pointer, in the picture's units. Undefined takes it away. */
  point(sample: PointerSample | undefined): void
  /** The input for one tick. `toArena` maps the pointer. */
  read(toArena: (point: Vector) => Vector): Input
  releaseAll(): void
}

/** Presses that pile up between ticks are played one a tick, up to this many. */
const LONGEST_QUEUE = 4

export function createInputHub(): InputHub {
  const held = new Map<string, string[]>()
  const sticks = new Map<string, Vector>()
  const presses = new Map<string, number>()
  /** Each change of the button gets a tick of its own; plain moves replace one another. */
  let clicks: PointerSample[] = []
  let latest: PointerSample | undefined

  function press(action: string): void {
    presses.set(action, Math.min(LONGEST_QUEUE, (presses.get(action) ?? 0) + 1))
  }

  function takePresses(): string[] {
    const pressed = [...presses.keys()]
    for (const [action, count] of presses) {
      if (count > 1) presses.set(action, count - 1)
      else presses.delete(action)
    }
    return pressed
  }

  return {
    press,
    hold(source, ...actions) {
      for (const action of actions) if (!held.get(source)?.includes(action)) press(action)
      held.set(source, actions)
    },
    release(source) {
      held.delete(source)
      sticks.delete(source)
    },
    steer: (source, axes) => void sticks.set(source, axes),
    point(sample) {
      if (sample && sample.down !== (latest?.down ?? false))
        clicks = [...clicks.slice(1 - LONGEST_QUEUE), sample]
      latest = sample
    },
    read(toArena) {
      const sample = clicks.shift() ?? latest
      const sum = (axis: 'x' | 'y'): number =>
        [...sticks.values()].reduce((total, each) => total + each[axis], 0)
      const place = sample && toArena(sample)
      return {
        held: [...new Set([...held.values()].flat())],
        pressed: takePresses(),
        axes: { x: sum('x'), y: sum('y') },
        ...(place && { pointer: { x: place.x, y: place.y, down: sample.down } }),
      }
    },
    releaseAll() {
      held.clear()
      sticks.clear()
      presses.clear()
      clicks = []
      latest = undefined
    },
  }
}

/** A stick's position with its resting wobble cut out, and the rest stretched back to a length of 1. */
export function withoutDeadZone(x: number, y: number, deadZone = 0.2): Vector {
  const length = Math.hypot(x, y)
  const kept = length <= deadZone ? 0 : Math.min(1, (length - deadZone) / (1 - deadZone)) / length
  return { x: x * kept, y: y * kept }
}
