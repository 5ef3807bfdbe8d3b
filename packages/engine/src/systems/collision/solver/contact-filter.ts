// The contact filter: which pairs block each other, and which report a touch.

import { EdgeMode } from '../../movement/components.ts'
import { GROUND_SLOPE } from '../contacts/touches.ts'
import { agree, ShapeKind } from '../shapes/collider.ts'
import type { Solver } from './solver.ts'

/** Whether contacts can move it. A frozen body cannot be moved. */
export function isDynamic({ source }: Solver, slot: number): boolean {
  return source.hasBody[slot] === 1 && source.rate[slot] > 0
}

export function inverseMass(solver: Solver, slot: number): number {
  return isDynamic(solver, slot) ? 1 / solver.source.body.mass[slot] : 0
}

export function areRound({ shapes }: Solver, a: number, b: number): boolean {
  return shapes.kind[a] === ShapeKind.Circle && shapes.kind[b] === ShapeKind.Circle
}

export function isStill({ shapes }: Solver, slot: number): boolean {
  return shapes.dx[slot] === 0 && shapes.dy[slot] === 0
}

/** Whether it is a solid that has no body and stands still. */
export function isStatic(solver: Solver, slot: number): boolean {
  const { hasBody, collider } = solver.source
  return hasBody[slot] === 0 && collider.sensor[slot] === 0 && isStill(solver, slot)
}

export function wraps({ source }: Solver, slot: number): boolean {
  return (
    source.hasEdges[slot] === 1 &&
    source.edgeMode[slot] === EdgeMode.Wrap &&
    source.width < Infinity
  )
}

/** Whether the two cannot pass through each other. */
export function blocks(solver: Solver, a: number, b: number): boolean {
  const { sensor, blocks, layer } = solver.source.collider
  if (sensor[a] || sensor[b]) return false
  return (isDynamic(solver, a) || isDynamic(solver, b)) && agree(blocks, layer, a, b)
}

/** Whether their touch is an event. */
export function reportsTouch({ source }: Solver, a: number, b: number): boolean {
  return agree(source.collider.touches, source.collider.layer, a, b)
}

/** How deep a thing may be in a one-way platform and still stand on it, in pixels. */
const ONE_WAY_DEPTH = 0.01

/** Whether the contact in the probe is one that a one-way platform lets through. */
export function slipsThrough({ source, probe }: Solver): boolean {
  const { oneWay } = source.collider
  if (!oneWay[probe.a] && !oneWay[probe.b]) return false
  const downOntoIt = oneWay[probe.b] ? probe.normalY : -probe.normalY
  return downOntoIt < GROUND_SLOPE || probe.gap < -ONE_WAY_DEPTH
}
