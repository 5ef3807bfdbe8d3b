import type { Vector } from '../math/vector.ts'
import type { Input } from '../systems/input/input.ts'

type PointerSample = Vector & { readonly down: boolean }

/**
 * Where all devices meet. Each key, button or finger is a source with a name of its own, so letting
 * one go never releases what another still holds.
 */
export interface InputHub {
  /** Whether the field is shown a quarter turn clockwise. Steering then follows the screen. */
  turned: boolean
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
  /** Forgets what was pressed, but not what is still held. */
  dropPresses(): void
  releaseAll(): void
}

/** Presses that pile up between ticks are played one a tick, up to this many. */
const LONGEST_QUEUE = 4

/** The direction in the arena for each on the screen, when the field is turned. */
const TURNED = new Map([
  ['right', 'up'],
  ['down', 'right'],
  ['left', 'down'],
  ['up', 'left'],
])

function turn({ held = [], pressed = [], axes, ...rest }: Input): Input {
  const inArena = (action: string): string => TURNED.get(action) ?? action
  return {
    ...rest,
    held: held.map(inArena),
    pressed: pressed.map(inArena),
    axes: { x: axes?.y ?? 0, y: -(axes?.x ?? 0) },
  }
}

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

  function dropPresses(): void {
    presses.clear()
    clicks = []
    // A mouse that only hovers has since gone to a menu.
    if (!latest?.down) latest = undefined
  }

  const hub: InputHub = {
    turned: false,
    dropPresses,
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
      const input = {
        held: [...new Set([...held.values()].flat())],
        pressed: takePresses(),
        axes: { x: sum('x'), y: sum('y') },
        ...(place && { pointer: { x: place.x, y: place.y, down: sample.down } }),
      }
      return hub.turned ? turn(input) : input
    },
    releaseAll() {
      held.clear()
      sticks.clear()
      latest = undefined
      dropPresses()
    },
  }
  return hub
}

/** A stick's position with its resting wobble cut out, and the rest stretched back to a length of 1. */
export function withoutDeadZone(x: number, y: number, deadZone = 0.2): Vector {
  const length = Math.hypot(x, y)
  const kept = length <= deadZone ? 0 : Math.min(1, (length - deadZone) / (1 - deadZone)) / length
  return { x: x * kept, y: y * kept }
}
