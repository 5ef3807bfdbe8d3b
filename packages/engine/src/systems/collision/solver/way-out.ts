// Finds the nearest place where a buried body is clear of solids, without taking it through one.

import { length, type Vector } from '../../../math/vector.ts'
import { search, strokePath } from '../broad-phase/cell-index.ts'
import { measure, sweep } from '../narrow-phase/sweep.ts'
import { ShapeKind } from '../shapes/collider.ts'
import { BURIED, copyShape, SKIN } from '../shapes/shapes.ts'
import { Burial, isFixed, LONGEST_PUSH } from './burial.ts'
import { blocks, disturb, isDynamic, isHeldByBorder } from './contact-filter.ts'
import { beginContact } from './contact-life.ts'
import type { Solver } from './solver.ts'
import { aimProbe, movingSolidsOf } from './swept-bounds.ts'
import { EXHAUSTED, redirect } from './trajectory.ts'

/** The ways that are tried, upward first since that wins a tie. */
const WAYS: readonly Vector[] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
]

const MOST_STEPS = 256
const MOST_SLIDES = 8
const HALVINGS = 32

/** The solids that could block a body, along the path of the shape in the spare row. In slot order. */
function solidsNear(solver: Solver, body: number): number[] {
  const { oneWay } = solver.source.collider
  return [solver.still.index, movingSolidsOf(solver)]
    .flatMap((index) => {
      strokePath(index, 0)
      search(index)
      return [...index.found.slot.subarray(0, index.found.count)]
    })
    .filter((slot) => !isDynamic(solver, slot) && !oneWay[slot] && blocks(solver, body, slot))
    .sort((a, b) => a - b)
}

/** Puts a copy of the body in the spare row, moved by an offset. */
function placeCopy({ shapes, probe }: Solver, body: number, { x, y }: Vector): void {
  copyShape(shapes, body, shapes, 0)
  shapes.x[0] += x
  shapes.y[0] += y
  shapes.dx[0] = shapes.dy[0] = probe.a = probe.shiftX = probe.shiftY = 0
}

/** Where the body would go to leave the solid that it is deepest in. Undefined if it is clear. */
function slideOut(solver: Solver, body: number, offset: Vector): Vector | undefined {
  const { probe } = solver
  placeCopy(solver, body, offset)
  let deepest = -SKIN / 4
  let next: Vector | undefined
  for (probe.b of solidsNear(solver, body)) {
    probe.time = 0
    measure(probe)
    if (probe.gap >= deepest) continue
    deepest = probe.gap
    next = { x: offset.x + probe.normalX * deepest, y: offset.y + probe.normalY * deepest }
  }
  return next
}

/** Whether going between two offsets takes the body's centre into a wall from the open, or over a segment. */
function crossesWall(solver: Solver, body: number, from: Vector, to: Vector): boolean {
  const { probe, shapes, source } = solver
  const [x, y] = [shapes.x[body] + to.x, shapes.y[body] + to.y]
  const outside = (at: number, size: number): number => Math.max(0, -at, at - size)
  const leaves = outside(x, source.width) + outside(y, source.height)
  const began = outside(shapes.x[body], source.width) + outside(shapes.y[body], source.height)
  if (isHeldByBorder(solver, body) && source.width < Infinity && leaves > began) return true
  placeCopy(solver, body, from)
  shapes.kind[0] = ShapeKind.Circle
  shapes.reachX[0] = shapes.reachY[0] = probe.margin = 0
  shapes.dx[0] = to.x - from.x
  shapes.dy[0] = to.y - from.y
  let [startsInside, enters] = [false, false]
  for (probe.b of solidsNear(solver, body)) {
    probe.time = 0
    if (!isFixed(solver, probe.b, body) || !sweep(probe)) continue
    if (probe.time > 0 && shapes.kind[probe.b] === ShapeKind.Segment) return true
    startsInside ||= probe.time === 0
    enters ||= probe.time > 0
  }
  return enters && !startsInside
}

const HERE: Vector = { x: 0, y: 0 }

const along = ({ x, y }: Vector, distance: number): Vector => ({ x: x * distance, y: y * distance })

/** Leaves each solid by its nearest face in turn. That finds the way off a slope and out of a corner. */
function slideFree(solver: Solver, body: number): Vector | undefined {
  let offset = HERE
  for (let slide = 0; slide < MOST_SLIDES; slide++) {
    const next = slideOut(solver, body, offset)
    if (!next) return crossesWall(solver, body, HERE, offset) ? undefined : offset
    offset = next
  }
  return undefined
}

/** Steps one way until the body is clear, and then narrows down where that began. */
function walkFree(solver: Solver, body: number, way: Vector, limit: number): Vector | undefined {
  const { reachX, reachY } = solver.shapes
  const stride = Math.max(Math.min(reachX[body], reachY[body]) / 2, 0.25)
  let inside = 0
  for (let step = 0; step < MOST_STEPS && inside < limit; step++) {
    let clear = Math.min(inside + Math.max(stride, inside / 32), limit)
    if (crossesWall(solver, body, along(way, inside), along(way, clear))) return undefined
    if (slideOut(solver, body, along(way, clear))) {
      inside = clear
      continue
    }
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (inside + clear) / 2
      if (slideOut(solver, body, along(way, middle))) inside = middle
      else clear = middle
    }
    return along(way, clear)
  }
  return undefined
}

/** The shortest move that clears a body of solids, if there is one. */
function findWayOut(solver: Solver, body: number): Vector | undefined {
  let best = slideFree(solver, body)
  for (const way of WAYS) {
    const limit = best ? length(best.x, best.y) - BURIED : Infinity
    best = walkFree(solver, body, way, limit) ?? best
  }
  return best
}

/** Begins a touch with each solid that the body is in, and says which kind they are. */
function surveyBurial(solver: Solver, body: number): Burial {
  const { probe } = solver
  placeCopy(solver, body, HERE)
  let state = Burial.InFixed
  for (const solid of solidsNear(solver, body)) {
    aimProbe(solver, body, solid)
    probe.time = 0
    measure(probe)
    if (probe.gap >= -BURIED) continue
    beginContact(solver)
    if (!isFixed(solver, solid, body)) state = Burial.InMoving
  }
  return state
}

function easeOut(solver: Solver, slot: number): void {
  const { burials, shapes, source } = solver
  const row = solver.progress.burial[slot] - 1
  disturb(solver, slot)
  burials.state[row] = surveyBurial(solver, slot)
  const way = findWayOut(solver, slot)
  if (way) {
    const { x, y } = along(way, Math.min(1, LONGEST_PUSH / length(way.x, way.y)))
    shapes.x[slot] += x
    shapes.y[slot] += y
    source.position.x[slot] += x
    source.position.y[slot] += y
    burials.x[row] = way.x - x
    burials.y[row] = way.y - y
  } else {
    // With no room anywhere, it is held where it is.
    source.velocity.x[slot] = source.velocity.y[slot] = 0
    solver.progress.spent[slot] = EXHAUSTED
  }
  solver.probe.time = 0
  redirect(solver, slot)
}

/** Moves each buried body a little toward its way out, and queues it to be swept afresh. */
export function easeBuriedOut(solver: Solver): void {
  const { slot, count } = solver.burials
  for (const each of slot.slice(0, count).sort()) easeOut(solver, each)
}
