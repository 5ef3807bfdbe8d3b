// Most pairs whose bounds overlap never meet. These rule them out before the exact sweep.
import { ShapeKind } from '../shapes/collider.ts'
import { SKIN } from '../shapes/shapes.ts'
import { type Probe, relate } from './probe.ts'

function circlesComeNear({ shapes, a, b, x, y, dx, dy }: Probe): boolean {
  const speedSquared = dx * dx + dy * dy
  const along = -(x * dx + y * dy)
  const time = along <= 0 ? 0 : along >= speedSquared ? 1 : along / speedSquared
  const nearestX = x + dx * time
  const nearestY = y + dy * time
  const reach = shapes.reachX[a] + shapes.reachX[b] + 2 * SKIN
  return nearestX * nearestX + nearestY * nearestY <= reach * reach
}

/** A long slanted wall has huge bounds, and most of what lies in them stays well to one side. */
function staysBeside({ shapes, x, y, dx, dy }: Probe, wall: number, other: number): boolean {
  if (shapes.kind[wall] === ShapeKind.Circle) return false
  const aside = Math.abs(y * shapes.cos[wall] - x * shapes.sin[wall])
  const reach = shapes.halfHeight[wall] + shapes.reachX[other] + shapes.reachY[other]
  return aside > reach + Math.abs(dx) + Math.abs(dy) + SKIN
}

/** False if the pair in the probe surely stays apart for the whole tick. */
export function mayMeet(probe: Probe): boolean {
  const { shapes, a, b } = probe
  relate(probe)
  if (shapes.kind[a] === ShapeKind.Circle && shapes.kind[b] === ShapeKind.Circle) {
    return circlesComeNear(probe)
  }
  return !staysBeside(probe, a, b) && !staysBeside(probe, b, a)
}
