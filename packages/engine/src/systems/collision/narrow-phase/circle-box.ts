// A circle against a box is a point against that box with rounded corners. The work is done in the
// box's own frame, where it is upright and at rest.
import { ShapeKind } from '../shapes/collider.ts'
import type { Probe } from './probe.ts'

const unset = Number.NaN

/** The circle in the box's frame. `sign` is 1 if the box is the probe's a, and -1 if it is b. */
const local = {
  x: unset,
  y: unset,
  dx: unset,
  dy: unset,
  radius: unset,
  halfWidth: unset,
  halfHeight: unset,
  cos: unset,
  sin: unset,
  sign: 1,
}

function enterBoxFrame(probe: Probe): void {
  const { shapes, a, b } = probe
  const sign = shapes.kind[a] === ShapeKind.Circle ? -1 : 1
  const box = sign > 0 ? a : b
  const cos = shapes.cos[box]
  const sin = shapes.sin[box]
  local.x = sign * (probe.x * cos + probe.y * sin)
  local.y = sign * (probe.y * cos - probe.x * sin)
  local.dx = sign * (probe.dx * cos + probe.dy * sin)
  local.dy = sign * (probe.dy * cos - probe.dx * sin)
  local.radius = shapes.reachX[sign > 0 ? b : a]
  local.halfWidth = shapes.halfWidth[box]
  local.halfHeight = shapes.halfHeight[box]
  local.cos = cos
  local.sin = sin
  local.sign = sign
}

export function measureCircleBox(probe: Probe): void {
  enterBoxFrame(probe)
  const x = local.x + local.dx * probe.time
  const y = local.y + local.dy * probe.time
  const outX = Math.abs(x) - local.halfWidth
  const outY = Math.abs(y) - local.halfHeight
  probe.atCorner = outX > 0 && outY > 0
  const distance = probe.atCorner ? Math.sqrt(outX * outX + outY * outY) : Math.max(outX, outY)
  const shareX = probe.atCorner ? outX / distance : Number(outX > outY)
  const shareY = probe.atCorner ? outY / distance : 1 - shareX
  const normalX = local.sign * (x < 0 ? -shareX : shareX)
  const normalY = local.sign * (y < 0 ? -shareY : shareY)
  probe.gap = distance - local.radius
  probe.normalX = normalX * local.cos - normalY * local.sin
  probe.normalY = normalX * local.sin + normalY * local.cos
}

/** Moves the probe's time to when the circle's centre enters the grown box, corners left square. */
function enterGrownBox(probe: Probe): boolean {
  let enter = probe.time
  let leave = 1
  for (let axis = 0; axis < 2; axis++) {
    const at = axis === 0 ? local.x : local.y
    const speed = axis === 0 ? local.dx : local.dy
    const half = (axis === 0 ? local.halfWidth : local.halfHeight) + local.radius + probe.margin
    if (speed === 0) {
      if (Math.abs(at) > half) return false
      continue
    }
    const spread = half / Math.abs(speed)
    enter = Math.max(enter, -at / speed - spread)
    leave = Math.min(leave, -at / speed + spread)
  }
  probe.time = enter
  return enter <= leave
}

/** If the centre entered at a squared-off corner, moves the time on to the rounded one. */
function reachCorner(probe: Probe): boolean {
  const { dx, dy, halfWidth, halfHeight } = local
  const atX = local.x + dx * probe.time
  const atY = local.y + dy * probe.time
  const reach = local.radius + probe.margin
  if (reach <= 0 || Math.abs(atX) <= halfWidth || Math.abs(atY) <= halfHeight) return true
  const x = atX - (atX < 0 ? -halfWidth : halfWidth)
  const y = atY - (atY < 0 ? -halfHeight : halfHeight)
  const speedSquared = dx * dx + dy * dy
  const along = x * dx + y * dy
  const aside = x * dy - y * dx
  const room = speedSquared * reach * reach - aside * aside
  if (along >= 0 || room < 0) return false
  probe.time += Math.max(0, (-along - Math.sqrt(room)) / speedSquared)
  return probe.time <= 1
}

/** Sweeps a circle and a box that start apart. */
export function sweepCircleBox(probe: Probe): boolean {
  enterBoxFrame(probe)
  if (!enterGrownBox(probe) || !reachCorner(probe)) return false
  measureCircleBox(probe)
  return true
}
