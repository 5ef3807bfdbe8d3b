// From a pixel to a ray in the room, and back, for one eye or two.
import type { Vector } from '@orrery/engine'
import { add, dot, scale, type Vector3 } from '../box.ts'
import type { Pose } from './pose.ts'

/** A Cardboard viewer. A point at radius r on the screen is seen at r (1 + k1 r^2 + k2 r^4). */
export interface Viewer {
  /** Millimetres between the lenses, and from a lens to the screen. */
  readonly apart: number
  readonly depth: number
  readonly k1: number
  readonly k2: number
}

export const VIEWERS = {
  2015: { apart: 64, depth: 39, k1: 0.34, k2: 0.55 },
  2014: { apart: 60, depth: 42, k1: 0.441, k2: 0.156 },
} as const satisfies Record<string, Viewer>

/** One eye's part of the canvas, in CSS pixels. */
export interface Eye extends Pick<Viewer, 'k1' | 'k2'> {
  readonly centre: Vector
  /** The pixels from the centre to a tangent of 1. */
  readonly focal: number
  /** How far it is to the right of the head's middle, in the room's units. */
  readonly offset: number
  readonly left: number
  readonly right: number
}

/** The room's unit: a wall is this many millimetres from the head. */
const WALL_DISTANCE = 1500

/** The tangent that the shorter side of the screen reaches, which takes in a whole shape of buttons. */
const HALF_VIEW = 0.86

/** A page cannot learn its size in millimetres, but phones differ little in this, and in their length. */
const PIXELS_PER_MM = 6.1
const PHONE_LENGTH = { least: 110, most: 150 }

/** A phone stands on the viewer's tray. The lenses, and the foot of the screen, are so many millimetres above that. */
const LENS_HEIGHT = 35
const BEZEL = 3

export function eyesFor(width: number, height: number, viewer?: Viewer): Eye[] {
  if (!viewer) {
    return [
      {
        centre: { x: width / 2, y: height / 2 },
        focal: Math.min(width, height) / 2 / HALF_VIEW,
        k1: 0,
        k2: 0,
        offset: 0,
        left: 0,
        right: width,
      },
    ]
  }
  const perMm = Math.min(
    Math.max(PIXELS_PER_MM, width / PHONE_LENGTH.most),
    width / PHONE_LENGTH.least,
  )
  const y = height - (LENS_HEIGHT - BEZEL) * perMm
  return [-1, 1].map((side) => ({
    centre: { x: width / 2 + (side * viewer.apart * perMm) / 2, y },
    focal: viewer.depth * perMm,
    k1: viewer.k1,
    k2: viewer.k2,
    offset: (side * viewer.apart) / 2 / WALL_DISTANCE,
    left: side < 0 ? 0 : width / 2,
    right: side < 0 ? width / 2 : width,
  }))
}

/** How much a lens enlarges at a radius on the screen. */
export function magnification({ k1, k2 }: Pick<Viewer, 'k1' | 'k2'>, radius: number): number {
  return 1 + k1 * radius ** 2 + k2 * radius ** 4
}

/** The radius on the screen that a lens shows at a wanted one. */
export function correct(lens: Pick<Viewer, 'k1' | 'k2'>, seen: number): number {
  let [low, high] = [0, seen]
  for (let i = 0; i < 48; i++) {
    const middle = (low + high) / 2
    if (middle * magnification(lens, middle) > seen) high = middle
    else low = middle
  }
  return high
}

/** Where an eye is, and the way that it looks through a pixel. The shader does the same for every pixel. */
export function rayThrough(pose: Pose, eye: Eye, pixel: Vector): { from: Vector3; ray: Vector3 } {
  const [x, y] = [(pixel.x - eye.centre.x) / eye.focal, (eye.centre.y - pixel.y) / eye.focal]
  const enlarged = magnification(eye, Math.hypot(x, y))
  return {
    from: scale(pose.right, eye.offset),
    ray: add(add(pose.forward, pose.right, x * enlarged), pose.up, y * enlarged),
  }
}

/** Where an eye sees a point of the room, and the pixels that a unit takes there. Undefined if it is behind. */
export function project(
  pose: Pose,
  eye: Eye,
  point: Vector3,
): (Vector & { scale: number }) | undefined {
  const away = add(point, pose.right, -eye.offset)
  const depth = dot(away, pose.forward)
  if (depth < 0.05) return undefined
  const [x, y] = [dot(away, pose.right) / depth, dot(away, pose.up) / depth]
  const seen = Math.hypot(x, y)
  const pixels = eye.focal * (seen > 0 ? correct(eye, seen) / seen : 1)
  return { x: eye.centre.x + x * pixels, y: eye.centre.y - y * pixels, scale: pixels / depth }
}
