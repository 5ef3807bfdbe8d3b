// What the engines' results are checked and measured with. It uses none of them.
import type { Vector } from '@orrery/engine'
import type { Box, Ray } from './scene.ts'

export const distance = (a: Vector, b: Vector): number => Math.hypot(a.x - b.x, a.y - b.y)

export function contains(box: Box, { x, y }: Vector): boolean {
  return Math.abs(x - box.x) < box.width / 2 && Math.abs(y - box.y) < box.height / 2
}

/** How far along a ray it enters a box, from 0 to 1. A miss gives 1. */
export function shareToBox({ from, to }: Ray, box: Box): number {
  const xs = [-1, 1].map((sign) => (box.x + (sign * box.width) / 2 - from.x) / (to.x - from.x))
  const ys = [-1, 1].map((sign) => (box.y + (sign * box.height) / 2 - from.y) / (to.y - from.y))
  const entry = Math.max(Math.min(...xs), Math.min(...ys), 0)
  return entry <= Math.min(Math.max(...xs), Math.max(...ys), 1) ? entry : 1
}

/** The same for a circle. */
export function shareToCircle({ from, to }: Ray, centre: Vector, radius: number): number {
  const length = distance(from, to)
  const along =
    ((centre.x - from.x) * (to.x - from.x) + (centre.y - from.y) * (to.y - from.y)) / length
  const halfChordSquared = radius ** 2 - (distance(from, centre) ** 2 - along ** 2)
  if (along < 0 || halfChordSquared < 0) return 1
  return Math.min((along - Math.sqrt(halfChordSquared)) / length, 1)
}

/** How deep a ball is in its nearest neighbour, on average, as a share of its diameter. */
export function squash(balls: readonly Vector[], radius: number): number {
  let total = 0
  for (const ball of balls) {
    let nearest = 2 * radius
    for (const other of balls) {
      if (other !== ball) nearest = Math.min(nearest, distance(ball, other))
    }
    total += 1 - nearest / (2 * radius)
  }
  return total / balls.length
}
