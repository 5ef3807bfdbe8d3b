// A body that starts a tick inside solids goes to the nearest place where it is clear of them all.
// So it never meets the faces between two solids.

import { length, type Vector } from '../../../math/vector.ts'
import type { Probe } from '../narrow-phase/probe.ts'
import { ShapeKind } from '../shapes/collider.ts'
import { BURIED, createShape, SKIN } from '../shapes/shape.ts'
import { replacePath } from './paths.ts'
import type { ShapeProxy } from './proxy.ts'
import type { Solver } from './solver.ts'
import { EXHAUSTED, redirect } from './trajectory.ts'
import { copyShape, meetWalls } from './walls.ts'

/**
 * The ways that are tried. With none, it leaves each solid by its nearest face in turn, which finds the
 * way off a slope and out of a corner. Upward comes next, since that wins a tie.
 */
const WAYS: readonly (Vector | undefined)[] = [
  undefined,
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
]

const MOST_SLIDES = 8
const MOST_STEPS = 256

/** The meetings with the solids that a body would be in at a place, deepest first. */
function overlapsAt(solver: Solver, body: ShapeProxy, { x, y }: Vector): Probe[] {
  return meetWalls(solver, body, copyShape(body, { x, y, dx: 0, dy: 0 }))
    .filter(({ gap }) => gap < -SKIN / 4)
    .sort((one, two) => one.gap - two.gap)
}

/** Whether a step takes a body's centre into a wall from the open, over a segment, or out of the arena. */
function crossesWall(solver: Solver, body: ShapeProxy, from: Vector, to: Vector): boolean {
  // It looks a little further, or a step that ends on a wall's very face would start the next inside it.
  const path = { dx: (to.x - from.x) * 1.01, dy: (to.y - from.y) * 1.01 }
  const centre = Object.assign(createShape(), from, path)
  const met = meetWalls(solver, body, centre)
  const isInside = met.some(({ time }) => time === 0)
  return met.some(
    ({ time, b }) =>
      time > 0 && (!isInside || b.kind === ShapeKind.Segment || b.kind === ShapeKind.Border),
  )
}

/** The next place to try. No solid can be left in less than its depth, so that is a safe stride. */
function stepOut(place: Vector, { gap, normalX, normalY }: Probe, way: Vector | undefined): Vector {
  const { x, y } = way ?? { x: -normalX, y: -normalY }
  const facing = -(x * normalX + y * normalY)
  const stride = facing > 0.1 ? -gap / facing : Math.max(-gap, 1)
  return { x: place.x + x * stride, y: place.y + y * stride }
}

/** The nearest place for a body's centre that is clear of solids, and is reached through none. */
function findWayOut(solver: Solver, body: ShapeProxy): Vector | undefined {
  let best: Vector | undefined
  let least = Infinity
  const met = overlapsAt(solver, body, body).map(({ b }) => b.slot)
  for (const way of WAYS) {
    let place = { x: body.x, y: body.y }
    for (let step = way ? MOST_STEPS : MOST_SLIDES; step > 0; step--) {
      const distance = length(place.x - body.x, place.y - body.y)
      if (distance > least - BURIED) break
      const [deepest] = overlapsAt(solver, body, place)
      if (!deepest) {
        best = place
        least = distance
        break
      }
      // Segments that it was clear of hold it in, even where its centre would fit between them.
      const isCaged = way && deepest.b.kind === ShapeKind.Segment && !met.includes(deepest.b.slot)
      const next = stepOut(place, deepest, way)
      if (isCaged || crossesWall(solver, body, place, next)) break
      place = next
    }
  }
  return best
}

/** Takes a buried body out. With no room anywhere, it is held where it is. */
export function comeOut(solver: Solver, body: ShapeProxy, probe: Probe): void {
  const place = findWayOut(solver, body)
  if (place) Object.assign(body, place)
  else body.vx = body.vy = 0
  probe.time = 0
  redirect(body, probe, place ? 0 : EXHAUSTED)
  replacePath(solver, body)
}
