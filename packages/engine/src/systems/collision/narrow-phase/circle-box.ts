// A circle against a box is a point against that box with rounded corners. The work is done in the
// box's own frame, where it is upright and at rest.

import { ShapeKind } from '../shapes/collider.ts'
import type { BoxFrame, Probe } from './probe.ts'

function enterBoxFrame(probe: Probe): BoxFrame {
  const { shapes, a, b, frame } = probe
  const sign = shapes.kind[a] === ShapeKind.Circle ? -1 : 1
  const box = sign > 0 ? a : b
  const cos = shapes.cos[box]
  const sin = shapes.sin[box]
  frame.x = sign * (probe.x * cos + probe.y * sin)
  frame.y = sign * (probe.y * cos - probe.x * sin)
  frame.dx = sign * (probe.dx * cos + probe.dy * sin)
  frame.dy = sign * (probe.dy * cos - probe.dx * sin)
  frame.radius = shapes.reachX[sign > 0 ? b : a]
  frame.halfWidth = shapes.halfWidth[box]
  frame.halfHeight = shapes.halfHeight[box]
  frame.cos = cos
  frame.sin = sin
  frame.sign = sign
  return frame
}

export function measureCircleBox(probe: Probe): void {
  const frame = enterBoxFrame(probe)
  const x = frame.x + frame.dx * probe.time
  const y = frame.y + frame.dy * probe.time
  const outX = Math.abs(x) - frame.halfWidth
  const outY = Math.abs(y) - frame.halfHeight
  probe.atCorner = outX > 0 && outY > 0
  const distance = probe.atCorner ? Math.sqrt(outX * outX + outY * outY) : Math.max(outX, outY)
  const shareX = probe.atCorner ? outX / distance : Number(outX > outY)
  const shareY = probe.atCorner ? outY / distance : 1 - shareX
  const normalX = frame.sign * (x < 0 ? -shareX : shareX)
  const normalY = frame.sign * (y < 0 ? -shareY : shareY)
  probe.gap = distance - frame.radius
  probe.normalX = normalX * frame.cos - normalY * frame.sin
  probe.normalY = normalX * frame.sin + normalY * frame.cos
}

/** Moves the probe's time to when the circle's centre enters the grown box, corners left square. */
function enterGrownBox(probe: Probe, frame: BoxFrame): boolean {
  let enter = probe.time
  let leave = 1
  for (let axis = 0; axis < 2; axis++) {
    const at = axis === 0 ? frame.x : frame.y
    const speed = axis === 0 ? frame.dx : frame.dy
    const half = (axis === 0 ? frame.halfWidth : frame.halfHeight) + frame.radius + probe.margin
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
function reachCorner(probe: Probe, frame: BoxFrame): boolean {
  const { dx, dy, halfWidth, halfHeight } = frame
  const atX = frame.x + dx * probe.time
  const atY = frame.y + dy * probe.time
  const reach = frame.radius + probe.margin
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
  const frame = enterBoxFrame(probe)
  if (!enterGrownBox(probe, frame) || !reachCorner(probe, frame)) return false
  measureCircleBox(probe)
  return true
}
