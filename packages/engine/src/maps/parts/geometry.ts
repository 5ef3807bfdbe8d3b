import { cos, sin, TAU } from '../../math/trig.ts'
import type { Vector } from '../../math/vector.ts'

/** A rectangle by its top left and its size. */
export interface Box extends Vector {
  readonly width: number
  readonly height: number
}

const ELLIPSE_CORNERS = 16

/** Drops the last digits, so that a quarter turn leaves whole numbers whole. */
const tidy = (value: number): number => Math.round(value * 1e6) / 1e6 + 0

export const add = (a: Vector, b: Vector): Vector => ({ x: tidy(a.x + b.x), y: tidy(a.y + b.y) })

export const subtract = (a: Vector, b: Vector): Vector => add(a, { x: -b.x, y: -b.y })

export function turn({ x, y }: Vector, angle: number): Vector {
  const [sine, cosine] = angle === 0 ? [0, 1] : [sin(angle), cos(angle)]
  return { x: tidy(x * cosine - y * sine), y: tidy(x * sine + y * cosine) }
}

export const centreOf = ({ x, y, width, height }: Box): Vector => ({
  x: x + width / 2,
  y: y + height / 2,
})

export function boxAround(points: readonly Vector[]): Box {
  let { x: left, y: top } = points[0] ?? { x: 0, y: 0 }
  let [right, bottom] = [left, top]
  for (const { x, y } of points) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  }
  return { x: left, y: top, width: right - left, height: bottom - top }
}

export function cornersOf({ x, y, width, height }: Box): Vector[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ]
}

export function ellipseIn(box: Box): Vector[] {
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const angle = (TAU * corner) / ELLIPSE_CORNERS
    return add(centreOf(box), { x: (cos(angle) * box.width) / 2, y: (sin(angle) * box.height) / 2 })
  })
}

/** Twice a polygon's area. It is positive if its corners run clockwise on the screen. */
export function signedArea(points: readonly Vector[]): number {
  return points.reduce((sum, { x, y }, i) => {
    const next = points[(i + 1) % points.length]
    return sum + x * next.y - next.x * y
  }, 0)
}

/** Whether a polygon has an inside, and no corner of it lies beyond any of its sides. */
export function isConvex(points: readonly Vector[]): boolean {
  const winding = Math.sign(signedArea(points))
  const isOutermost = (from: Vector, i: number): boolean =>
    points.every(
      (each) => winding * signedArea([from, points[(i + 1) % points.length], each]) > -1e-6,
    )
  return winding !== 0 && points.every(isOutermost)
}
