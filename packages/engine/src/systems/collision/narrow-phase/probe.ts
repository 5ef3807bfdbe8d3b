import type { Shape } from '../shapes/shape.ts'

/** A question about two shapes, and its answer. */
export interface Probe<Side extends Shape = Shape> {
  a: Side
  b: Side
  /** Added to a's position, for a pair that meets across a wrapping border. */
  shiftX: number
  shiftY: number
  /** The moment that is asked about, or that a sweep starts from. A sweep moves it to the meeting. */
  time: number
  /** A sweep looks for the moment when the gap falls to this. Below 0, the two must also be closing. */
  targetGap: number
  /** The distance between the surfaces; negative if they overlap. */
  gap: number
  /** A unit vector from a toward b. */
  normalX: number
  normalY: number
  /** How fast the pair closes along the normal, in pixels a tick. */
  closing: number
  /** Whether they meet at a box's corner rather than a face. */
  atCorner: boolean
  pointX: number
  pointY: number
  /** b's centre as seen from a's at that moment, and how that changes in a tick. */
  x: number
  y: number
  dx: number
  dy: number
}

/** What the narrow phase does for one pair of shapes. */
export interface Routines {
  measure(probe: Probe): void
  sweep(probe: Probe): boolean
  locate(probe: Probe): void
}

export function createProbe<Side extends Shape>(a: Side, b: Side): Probe<Side> {
  return {
    a,
    b,
    shiftX: 0,
    shiftY: 0,
    time: 0,
    targetGap: 0,
    gap: 0,
    normalX: 0,
    normalY: 0,
    closing: 0,
    atCorner: false,
    pointX: 0,
    pointY: 0,
    x: 0,
    y: 0,
    dx: 0,
    dy: 0,
  }
}

/** Works out b's place and motion as seen from a. */
export function relate(probe: Probe): void {
  const { a, b, time } = probe
  probe.dx = b.dx - a.dx
  probe.dy = b.dy - a.dy
  probe.x = b.x - a.x - probe.shiftX + probe.dx * time
  probe.y = b.y - a.y - probe.shiftY + probe.dy * time
}

/** Works out how fast the pair closes, once the normal is known. */
export function noteClosing(probe: Probe): void {
  probe.closing = -(probe.dx * probe.normalX + probe.dy * probe.normalY)
}

/** When a meeting takes its turn. A corner comes just behind a face that is met at once, as at a seam. */
export function turnOf({ time, atCorner }: Probe): number {
  return atCorner ? time + 1e-9 : time
}
