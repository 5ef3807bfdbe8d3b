// The separating axis test: two boxes are apart exactly when their shadows are apart on one of their four axes.

import type { Axis, Probe } from './probe.ts'

function chooseAxis(probe: Probe, index: number): Axis {
  const { shapes, a, b, axis } = probe
  const own = index < 2 ? a : b
  const other = index < 2 ? b : a
  const upright = (index & 1) === 1
  const x = upright ? -shapes.sin[own] : shapes.cos[own]
  const y = upright ? shapes.cos[own] : shapes.sin[own]
  axis.x = x
  axis.y = y
  axis.at = probe.x * x + probe.y * y
  axis.speed = probe.dx * x + probe.dy * y
  axis.reach =
    (upright ? shapes.halfHeight[own] : shapes.halfWidth[own]) +
    shapes.halfWidth[other] * Math.abs(x * shapes.cos[other] + y * shapes.sin[other]) +
    shapes.halfHeight[other] * Math.abs(y * shapes.cos[other] - x * shapes.sin[other])
  return axis
}

export function measureBoxes(probe: Probe): void {
  probe.gap = -Infinity
  for (let index = 0; index < 4; index++) {
    const axis = chooseAxis(probe, index)
    const at = axis.at + axis.speed * probe.time
    const gap = Math.abs(at) - axis.reach
    if (gap <= probe.gap) continue
    probe.gap = gap
    probe.normalX = at < 0 ? -axis.x : axis.x
    probe.normalY = at < 0 ? -axis.y : axis.y
  }
}

/** Sweeps two boxes that start apart. The axis on which their shadows meet last gives the normal. */
export function sweepBoxes(probe: Probe): boolean {
  let enter = -Infinity
  let leave = 1
  for (let index = 0; index < 4; index++) {
    const axis = chooseAxis(probe, index)
    // Two parallel segments have no depth to sink into, and meet at a distance of nothing.
    const reach = Math.max(0, axis.reach + probe.margin)
    if (axis.speed === 0) {
      if (Math.abs(axis.at) > reach) return false
      continue
    }
    const middle = -axis.at / axis.speed
    const spread = reach / Math.abs(axis.speed)
    leave = Math.min(leave, middle + spread)
    if (middle - spread <= enter) continue
    enter = middle - spread
    probe.normalX = axis.speed > 0 ? -axis.x : axis.x
    probe.normalY = axis.speed > 0 ? -axis.y : axis.y
  }
  if (enter > leave || leave <= probe.time || enter === -Infinity) return false
  probe.time = Math.max(enter, probe.time)
  probe.gap = probe.margin
  return true
}
