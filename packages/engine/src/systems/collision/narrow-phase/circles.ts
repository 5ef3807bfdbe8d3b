import { cos, sin } from '../../../math/trig.ts'
import { length } from '../../../math/vector.ts'
import type { Probe } from './probe.ts'

export function measureCircles(probe: Probe): void {
  const { a, b, x, y } = probe
  const distance = length(x, y)
  probe.gap = distance - a.radius - b.radius
  // Circles on one point part in a direction that their slots choose, so a heap of them spreads.
  probe.normalX = distance > 0 ? x / distance : cos(a.slot + 2 * b.slot)
  probe.normalY = distance > 0 ? y / distance : sin(a.slot + 2 * b.slot)
}

/** Sweeps two circles that start apart. */
export function sweepCircles(probe: Probe): boolean {
  const { a, b, x, y, dx, dy } = probe
  const reach = Math.max(0, a.radius + b.radius + probe.targetGap)
  const speedSquared = dx * dx + dy * dy
  const along = x * dx + y * dy
  const aside = x * dy - y * dx
  const room = speedSquared * reach * reach - aside * aside
  if (along >= 0 || room < 0) return false
  const wait = Math.max(0, (-along - Math.sqrt(room)) / speedSquared)
  probe.time += wait
  probe.x += dx * wait
  probe.y += dy * wait
  measureCircles(probe)
  return probe.time <= 1
}
