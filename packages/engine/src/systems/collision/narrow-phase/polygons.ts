// A polygon, convex or not, is its edges, each a segment, and the question of what lies within them.

import { lerp } from '../../../math/vector.ts'
import type { Outline } from '../shapes/outline.ts'
import { createShape, type Shape, SKIN, stretchSegment } from '../shapes/shape.ts'
import { createProbe, type Probe, relate } from './probe.ts'

/** Makes a shape the edge that ends at one of a polygon's corners. */
function loadEdge(edge: Shape, polygon: Shape, corner: number): void {
  const { points, x, y } = polygon.outline as Outline
  const start = points[(corner || points.length) - 1]
  const end = points[corner]
  edge.x = polygon.x - x + start.x
  edge.y = polygon.y - y + start.y
  edge.dx = polygon.dx
  edge.dy = polygon.dy
  edge.reachX = Math.abs(end.x - start.x) / 2
  edge.reachY = Math.abs(end.y - start.y) / 2
  stretchSegment(edge, end.x - start.x, end.y - start.y)
  // Edges overlap a hair, so that no ray slips between two.
  edge.halfWidth += SKIN / 1024
}

/** A distance that a pair does not come within, in what is left of the tick. */
function leastDistance(probe: Probe): number {
  const { a, b } = probe
  relate(probe)
  return Math.max(
    Math.abs(probe.x) - Math.abs(probe.dx) - a.reachX - b.reachX,
    Math.abs(probe.y) - Math.abs(probe.dy) - a.reachY - b.reachY,
  )
}

/**
 * Puts a probe's question to each edge of its polygon, and returns the answer with the lowest score,
 * if that is below a limit. Edges that are further off than the best score are not asked.
 */
export function askEdges(
  probe: Probe,
  ask: (probe: Probe) => number,
  limit: number,
): Probe | undefined {
  const { a, b } = probe
  const polygon = a.outline ? a : b
  const edge = createShape()
  const answer = Object.assign(a.outline ? createProbe(edge, b) : createProbe(a, edge), {
    shiftX: probe.shiftX,
    shiftY: probe.shiftY,
    targetGap: probe.targetGap,
  })
  let least = limit
  let best = -1
  const scoreOf = (corner: number): number => {
    loadEdge(edge, polygon, corner)
    answer.time = probe.time
    return leastDistance(answer) > Math.max(least, 1) ? limit : ask(answer)
  }
  for (let corner = 0; corner < (polygon.outline as Outline).points.length; corner++) {
    const score = scoreOf(corner)
    if (score >= least) continue
    least = score
    best = corner
  }
  if (best < 0) return undefined
  scoreOf(best)
  return answer
}

/** The shape of a pair that lies within the other, if that is a polygon. */
export function innerOf(probe: Probe): Shape | undefined {
  const { a, b } = probe
  relate(probe)
  return holds(a, b, probe.x, probe.y) ? b : holds(b, a, -probe.x, -probe.y) ? a : undefined
}

/** Whether a polygon holds a shape whose centre lies at some offset from its own. */
function holds({ outline }: Shape, { outline: inner }: Shape, x: number, y: number): boolean {
  if (!outline) return false
  // A polygon's centre may lie outside it, so a corner stands for it.
  const atX = outline.x + x + (inner ? inner.points[0].x - inner.x : 0)
  const atY = outline.y + y + (inner ? inner.points[0].y - inner.y : 0)
  let isInside = false
  let last = outline.points[outline.points.length - 1]
  for (const point of outline.points) {
    const isLevel = point.y > atY !== last.y > atY
    if (isLevel && atX < lerp(point.x, last.x, (atY - point.y) / (last.y - point.y)))
      isInside = !isInside
    last = point
  }
  return isInside
}
