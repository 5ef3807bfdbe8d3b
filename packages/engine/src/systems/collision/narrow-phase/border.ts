// The border is always a probe's b.
import { reachAlong } from '../shapes/shape.ts'
import type { Probe } from './probe.ts'

export function measureBorder(probe: Probe): void {
  const { cos, sin } = probe.b
  probe.gap = probe.x * cos + probe.y * sin - reachAlong(probe.a, cos, sin)
  probe.normalX = cos
  probe.normalY = sin
}

/** Sweeps a shape that is known to reach it within the tick. */
export function sweepBorder(probe: Probe): boolean {
  probe.time += (probe.gap - probe.targetGap) / probe.closing
  probe.gap = probe.targetGap
  return true
}
