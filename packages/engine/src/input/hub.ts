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
  /** Aims a way on the screen until the source is released, or another is used. */
  aim(source: string, way: Vector): void
  /** Aims at a point of the picture, likewise. Its source is `'cursor'`. */
  aimAt(point: Vector): void
  /** Whether a source has aimed since it was last released. */
  isAiming(source: string): boolean
  /** Moves the pointer, in the picture's units. Undefined takes it away. */
  point(sample: PointerSample | undefined): void
  /** The input for one tick. `toArena` maps the picture's points, and the cursor is aimed at from `origin`. */
  read(toArena: (point: Vector) => Vector, origin?: Vector): Input
  /** Forgets what was pressed, but not what is still held. */
  dropPresses(): void
  releaseAll(): void
}

/** Presses that pile up between ticks are played one a tick, up to this many. */
const LONGEST_QUEUE = 4

/** A stick that has lost the aim takes it back by moving this far. A held one trembles less. */
const NUDGE = 0.15

/** The direction in the arena for each on the screen, when the field is turned. */
const TURNED = new Map([
  ['right', 'up'],
  ['down', 'right'],
  ['left', 'down'],
  ['up', 'left'],
])

const turnStick = ({ x = 0, y = 0 }: Partial<Vector> = {}): Vector => ({ x: y, y: -x })

function turn({ held = [], pressed = [], axes, ...rest }: Input): Input {
  const inArena = (action: string): string => TURNED.get(action) ?? action
  return {
    ...rest,
    held: held.map(inArena),
    pressed: pressed.map(inArena),
    axes: turnStick(axes),
  }
}

export function createInputHub(): InputHub {
  const held = new Map<string, string[]>()
  const sticks = new Map<string, Vector>()
  const presses = new Map<string, number>()
  /** Each change of the button gets a tick of its own; plain moves replace one another. */
  let clicks: PointerSample[] = []
  let latest: PointerSample | undefined
  /** Where each source was when it last had the aim, and which has it now. */
  const aims = new Map<string, Vector>()
  let aimer = ''

  function aim(source: string, way: Vector): void {
    const last = aims.get(source)
    const isResting = last && Math.hypot(way.x - last.x, way.y - last.y) < NUDGE
    if (isResting && source !== aimer && aims.has(aimer)) return
    aims.set(source, way)
    aimer = source
  }

  function readAim(toArena: (point: Vector) => Vector, origin?: Vector): Vector | undefined {
    const way = aims.get(aimer)
    if (!way) return undefined
    if (aimer !== 'cursor') return hub.turned ? turnStick(way) : way
    const { x, y } = toArena(way)
    return origin && { x: x - origin.x, y: y - origin.y }
  }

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
    aim,
    aimAt: (point) => aim('cursor', point),
    isAiming: (source) => aims.has(source),
    hold(source, ...actions) {
      for (const action of actions) if (!held.get(source)?.includes(action)) press(action)
      held.set(source, actions)
    },
    release(source) {
      held.delete(source)
      sticks.delete(source)
      aims.delete(source)
    },
    steer: (source, axes) => void sticks.set(source, axes),
    point(sample) {
      if (sample && sample.down !== (latest?.down ?? false))
        clicks = [...clicks.slice(1 - LONGEST_QUEUE), sample]
      latest = sample
    },
    read(toArena, origin) {
      const sample = clicks.shift() ?? latest
      const sum = (axis: 'x' | 'y'): number =>
        [...sticks.values()].reduce((total, each) => total + each[axis], 0)
      const place = sample && toArena(sample)
      const aimed = readAim(toArena, origin)
      const input = {
        held: [...new Set([...held.values()].flat())],
        pressed: takePresses(),
        axes: { x: sum('x'), y: sum('y') },
        ...(aimed && { aim: aimed }),
        ...(place && { pointer: { x: place.x, y: place.y, down: sample.down } }),
      }
      return hub.turned ? turn(input) : input
    },
    releaseAll() {
      held.clear()
      sticks.clear()
      aims.clear()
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
