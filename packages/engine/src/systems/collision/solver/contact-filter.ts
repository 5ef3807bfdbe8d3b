// What two colliders are to each other.
import { EdgeMode } from '../../movement/components.ts'
import { agree } from '../shapes/collider.ts'
import type { Scene } from './solver.ts'

/** Whether contacts can move it. A frozen body cannot be moved. */
export function isLoose({ from }: Scene, slot: number): boolean {
  return from.hasBody[slot] === 1 && from.rate[slot] > 0
}

export function isStill({ shapes }: Scene, slot: number): boolean {
  return shapes.dx[slot] === 0 && shapes.dy[slot] === 0
}

/** Whether it is scenery: a solid that has no body and stands still. */
export function isFixed(scene: Scene, slot: number): boolean {
  const { hasBody, collider } = scene.from
  return hasBody[slot] === 0 && collider.sensor[slot] === 0 && isStill(scene, slot)
}

export function wraps({ from }: Scene, slot: number): boolean {
  return from.hasEdges[slot] === 1 && from.edgeMode[slot] === EdgeMode.Wrap && from.width < Infinity
}

/** Whether the two cannot pass through each other. */
export function blocks(scene: Scene, a: number, b: number): boolean {
  const { sensor, blocks, layer } = scene.from.collider
  if (sensor[a] || sensor[b]) return false
  return (isLoose(scene, a) || isLoose(scene, b)) && agree(blocks, layer, a, b)
}

/** Whether their touch is an event. */
export function reportsTouch({ from }: Scene, a: number, b: number): boolean {
  return agree(from.collider.touches, from.collider.layer, a, b)
}

/** A surface counts as ground if its normal is within 45 degrees of upright. */
export const GROUND_SLOPE = 0.7

/** How deep a thing may be in a one-way platform and still stand on it, in pixels. */
const ONE_WAY_DEPTH = 0.01

/** Whether the contact in the probe is one that a one-way platform lets through. */
export function slipsThrough({ from, probe }: Scene): boolean {
  const { oneWay } = from.collider
  if (!oneWay[probe.a] && !oneWay[probe.b]) return false
  const downOntoIt = oneWay[probe.b] ? probe.normalY : -probe.normalY
  return downOntoIt < GROUND_SLOPE || probe.gap < -ONE_WAY_DEPTH
}
