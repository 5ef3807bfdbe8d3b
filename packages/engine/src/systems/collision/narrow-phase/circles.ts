import { cos, sin } from '../../../math/trig.ts'
import type { Probe } from './probe.ts'

export function measureCircles(probe: Probe): void {
  const { shapes, a, b, time } = probe
  const x = probe.x + probe.dx * time
  const y = probe.y + probe.dy * time
  const distance = Math.sqrt(x * x + y * y)
  probe.gap = distance - shapes.reachX[a] - shapes.reachX[b]
  // Circles on one point part in a direction that their slots choose, so a heap of them spreads.
  probe.normalX = distance > 0 ? x / distance : cos(a + 2 * b)
  probe.normalY = distance > 0 ? y / distance : sin(a + 2 * b)
}

/** Sweeps two circles that start apart. */
export function sweepCircles(probe: Probe): boolean {
  const { shapes, a, b, x, y, dx, dy } = probe
  const reach = Math.max(0, shapes.reachX[a] + shapes.reachX[b] + probe.margin)
  const speedSquared = dx * dx + dy * dy
  const along = x * dx + y * dy
  if (along + speedSquared * probe.time >= 0) return false
  const aside = x * dy - y * dx
  const room = speedSquared * reach * reach - aside * aside
  if (room < 0) return false
  const time = (-along - Math.sqrt(room)) / speedSquared
  if (time > 1) return false
  probe.time = Math.max(time, probe.time)
  measureCircles(probe)
  return true
}
