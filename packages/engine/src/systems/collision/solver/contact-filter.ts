// The contact filter: which pairs block each other, and which report a touch.

import type { Probe } from '../narrow-phase/probe.ts'
import { GROUND_SLOPE, ONE_WAY_DEPTH } from '../shapes/surfaces.ts'
import { isDynamic, isHeldByBorder, isStill, type ShapeProxy, type Sources } from './proxy.ts'

/** Whether the two cannot pass through each other. Only `b` may be the border. */
export function blocks(a: ShapeProxy, b: ShapeProxy): boolean {
  if (b.id < 0) return isHeldByBorder(a)
  if (a.root === b.root && a !== b) return false
  // Two bodies that each pushed the other with what they carry would speed each other up without end.
  if ((a.root & b.root) < 0 && isDynamic(a) !== isDynamic(b)) return false
  return (a.blocks & b.layer) !== 0 && (b.blocks & a.layer) !== 0 && (isDynamic(a) || isDynamic(b))
}

/** Whether the touch of two slots is an event. */
export function reportsTouch({ collider, roots }: Sources, a: number, b: number): boolean {
  const { touches, layer } = collider
  if ((roots?.[a] || a) === (roots?.[b] || b)) return false
  return b > 0 && ((touches[a] >> layer[b]) & (touches[b] >> layer[a]) & 1) === 1
}

/** Whether it is a solid that has no body and stands still. */
export function isStatic({ hasBody, collider }: Sources, proxy: ShapeProxy): boolean {
  return !hasBody[proxy.slot] && !collider.sensor[proxy.slot] && isStill(proxy)
}

export function isOneWay({ a, b }: Probe<ShapeProxy>): boolean {
  return b.isOneWay || (a.isOneWay && b.id > 0)
}

/** Whether the contact in a probe is one that a one-way platform lets through. */
export function slipsThrough(probe: Probe<ShapeProxy>): boolean {
  if (!isOneWay(probe)) return false
  const downOntoIt = probe.b.isOneWay ? probe.normalY : -probe.normalY
  return downOntoIt < GROUND_SLOPE || probe.gap < -ONE_WAY_DEPTH
}

/** Whether the measured pair in a probe holds each other off. */
export function holdsFirm(probe: Probe<ShapeProxy>): boolean {
  return blocks(probe.a, probe.b) && !slipsThrough(probe)
}
