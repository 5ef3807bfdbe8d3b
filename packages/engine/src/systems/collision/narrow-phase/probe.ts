import type { Shapes } from '../shapes/shapes.ts'

/** A separating axis: its direction, b's place and speed along it, and the distance at which they touch. */
export type Axis = Record<'x' | 'y' | 'at' | 'speed' | 'reach', number>

/** A circle in a box's frame. `sign` is 1 if the box is the probe's a, and -1 if it is b. */
export type BoxFrame = Record<
  'x' | 'y' | 'dx' | 'dy' | 'radius' | 'halfWidth' | 'halfHeight' | 'cos' | 'sin' | 'sign',
  number
>

/** The part of a shape that lies furthest along a normal: a span across it, and a depth along it. */
export type Support = Record<'middle' | 'half' | 'depth', number>

/** A question about two shapes, and its answer. */
export interface Probe {
  readonly shapes: Shapes
  a: number
  b: number
  /** Added to a's position, for a pair that meets across a wrapping border. */
  shiftX: number
  shiftY: number
  /** The moment that is asked about, or that a sweep starts from. A sweep moves it to the meeting. */
  time: number
  /** A sweep looks for the moment when the gap falls to this. */
  margin: number
  /** The distance between the surfaces; negative if they overlap. */
  gap: number
  /** A unit vector from a toward b. */
  normalX: number
  normalY: number
  /** Whether a sweep ended on a box's corner rather than a face. */
  atCorner: boolean
  pointX: number
  pointY: number
  /** b's centre as seen from a's at time 0, and how that changes over the tick. */
  x: number
  y: number
  dx: number
  dy: number
  /** Room for the routines to work in, so that they leave no garbage. */
  readonly axis: Axis
  readonly frame: BoxFrame
  readonly support: Support
}

export function createProbe(shapes: Shapes): Probe {
  // Starting as fractions lets the JavaScript engine lay these fields out for fractions at once.
  const unset = Number.NaN
  return {
    shapes,
    a: 0,
    b: 1,
    shiftX: unset,
    shiftY: unset,
    time: unset,
    margin: unset,
    gap: unset,
    normalX: unset,
    normalY: unset,
    atCorner: false,
    pointX: unset,
    pointY: unset,
    x: unset,
    y: unset,
    dx: unset,
    dy: unset,
    axis: { x: unset, y: unset, at: unset, speed: unset, reach: unset },
    frame: {
      x: unset,
      y: unset,
      dx: unset,
      dy: unset,
      radius: unset,
      halfWidth: unset,
      halfHeight: unset,
      cos: unset,
      sin: unset,
      sign: 1,
    },
    support: { middle: unset, half: unset, depth: unset },
  }
}

/** Works out b's place and motion as seen from a. */
export function relate(probe: Probe): void {
  const { shapes, a, b } = probe
  probe.x = shapes.x[b] - shapes.x[a] - probe.shiftX
  probe.y = shapes.y[b] - shapes.y[a] - probe.shiftY
  probe.dx = shapes.dx[b] - shapes.dx[a]
  probe.dy = shapes.dy[b] - shapes.dy[a]
}

/** How fast the pair closes along the normal, in pixels a tick. */
export function closingOf(probe: Probe): number {
  return -(probe.dx * probe.normalX + probe.dy * probe.normalY)
}
