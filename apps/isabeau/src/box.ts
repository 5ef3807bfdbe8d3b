// The room is a cube from -1 to 1 round the player: x east, y up, z north. The arena is its six faces
// laid flat, three across and two down.
import { clamp, cos, sin, TAU, type Vector } from '@orrery/engine'

export type Vector3 = readonly [number, number, number]

export const FACE_NAMES = ['north', 'east', 'south', 'west', 'ceiling', 'floor'] as const
export type FaceName = (typeof FACE_NAMES)[number]

/** A face's side in the arena. */
export const FACE = 800
export const ARENA = { width: 3 * FACE, height: 2 * FACE }

/** For each face: the way to its middle, and the ways that are right and down on it. */
// biome-ignore format: one face a line reads as a table
export const AXES: Readonly<Record<FaceName, readonly [Vector3, Vector3, Vector3]>> = {
  north: [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
  east: [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
  south: [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
  west: [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
  ceiling: [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
  floor: [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
}

export const dot = (a: Vector3, b: Vector3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
export const scale = (a: Vector3, by: number): Vector3 => [a[0] * by, a[1] * by, a[2] * by]
export const unit = (a: Vector3): Vector3 => scale(a, 1 / Math.sqrt(dot(a, a)))

/** `a` plus so much of `b`. */
export function add(a: Vector3, b: Vector3, times = 1): Vector3 {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times]
}

/** A point of the arena, measured from the middle of a face. */
export function onFace(face: FaceName, x = 0, y = 0): Vector {
  const index = FACE_NAMES.indexOf(face)
  return { x: ((index % 3) + 0.5) * FACE + x, y: (Math.floor(index / 3) + 0.5) * FACE + y }
}

export function faceAt({ x, y }: Vector): FaceName {
  return FACE_NAMES[clamp(Math.floor(x / FACE), 0, 2) + 3 * clamp(Math.floor(y / FACE), 0, 1)]
}

/** Where a point of the arena is in the room. */
export function fold(point: Vector): Vector3 {
  const [middle, right, down] = AXES[faceAt(point)]
  const centre = onFace(faceAt(point))
  return add(
    add(middle, right, (2 * (point.x - centre.x)) / FACE),
    down,
    (2 * (point.y - centre.y)) / FACE,
  )
}

/** The point of the arena that a ray from inside the room meets. */
export function unfold(ray: Vector3, from: Vector3 = [0, 0, 0]): Vector {
  const reach = (face: FaceName): number => {
    const closing = dot(ray, AXES[face][0])
    return closing > 0 ? (1 - dot(from, AXES[face][0])) / closing : Infinity
  }
  const face = FACE_NAMES.reduce((nearest, each) => (reach(each) < reach(nearest) ? each : nearest))
  const hit = add(from, ray, reach(face))
  // Staying a hair inside keeps a ray into a corner on the face that it was given to.
  const [x, y] = [1, 2].map((axis) =>
    clamp((dot(hit, AXES[face][axis]) * FACE) / 2, 0.2 - FACE / 2, FACE / 2 - 0.2),
  )
  return onFace(face, x, y)
}

export const BUTTON_RADIUS = 70
const SHAPE_RADIUS = 190

/** Where a button stands in its shape. A square sits on a side, and the rest have a point on top. */
export function placeInShape(face: FaceName, index: number, count: number): Vector {
  const angle = (index / count - (count === 4 ? 0.375 : 0.25)) * TAU
  return onFace(face, cos(angle) * SHAPE_RADIUS, sin(angle) * SHAPE_RADIUS)
}

/** Where a button rests before its level. */
export function socketOf(face: FaceName, index: number, count: number): Vector {
  return onFace(face, (index - (count - 1) / 2) * 96, 316)
}
