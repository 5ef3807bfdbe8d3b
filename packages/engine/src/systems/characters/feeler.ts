// A character feels its way by casting its own shape at what is round it, at the tick's start or end.

import { length, type Vector } from '../../math/vector.ts'
import { slotsNear } from '../collision/broad-phase/static-index.ts'
import { createProbe, type Probe } from '../collision/narrow-phase/probe.ts'
import { sweep } from '../collision/narrow-phase/sweep.ts'
import { SKIN } from '../collision/shapes/shape.ts'
import { GROUND_SLOPE } from '../collision/shapes/surfaces.ts'
import { blocks, slipsThrough } from '../collision/solver/contact-filter.ts'
import { createProxy, type ShapeProxy } from '../collision/solver/proxy.ts'
import { proxyOf, type Solver } from '../collision/solver/solver.ts'
import { movingSolidsOf } from '../collision/solver/walls.ts'
import { EdgeMode } from '../movement/components.ts'

/** Something in the way of a cast. The normal points toward it. */
export interface Obstacle {
  readonly other: ShapeProxy
  /** How far the shape can go before it, in pixels. */
  readonly distance: number
  readonly normalX: number
  readonly normalY: number
}

/** A stand-in for a body, which can be tried in other places. At the start it feels only solids. */
export interface Feeler {
  readonly solver: Solver
  readonly probe: Probe<ShapeProxy>
  /** Where its centre is being tried. */
  x: number
  y: number
  time: 0 | 1
}

export function createFeeler(solver: Solver): Feeler {
  return { solver, probe: createProbe(createProxy(), solver.borders[0]), x: 0, y: 0, time: 0 }
}

/** Has the feeler stand for a body, where that is at the tick's start or end. */
export function standIn(feeler: Feeler, body: ShapeProxy, time: 0 | 1): void {
  Object.assign(feeler.probe.a, body).since = 0
  feeler.x = body.x + body.dx * time
  feeler.y = body.y + body.dy * time
  feeler.time = time
}

export const isFloor = ({ normalY }: Obstacle): boolean => normalY >= GROUND_SLOPE
export const isCeiling = ({ normalY }: Obstacle): boolean => normalY <= -GROUND_SLOPE

/** Sets the stand-in on a move from where the feeler is, or from a place so far off. */
function aim({ probe: { a }, x, y }: Feeler, offset: Vector, dx: number, dy: number): ShapeProxy {
  a.x = x + offset.x
  a.y = y + offset.y
  a.dx = dx
  a.dy = dy
  return a
}

const HERE: Vector = { x: 0, y: 0 }
const ONLY_HERE = [HERE]

/** The offsets, along one axis, at which a path shows: none, and a lap for each border that it crosses. */
function lapsAlong(from: number, by: number, reach: number, size: number): number[] {
  const sides = [from + Math.min(by, 0) - reach, from + Math.max(by, 0) + reach]
  return [...new Set([0, ...sides.map((side) => -Math.floor(side / size) * size)])]
}

/** The offsets at which a shape shows on its path. One that wraps has an image past each border. */
function imagesOf({ sources }: Solver, shape: ShapeProxy): Vector[] {
  if (shape.edges !== EdgeMode.Wrap) return ONLY_HERE
  const rows = lapsAlong(shape.y, shape.dy, shape.reachY, sources.height)
  const columns = lapsAlong(shape.x, shape.dx, shape.reachX, sources.width)
  return rows.flatMap((y) => columns.map((x) => ({ x, y })))
}

function neighbours({ solver, time }: Feeler, shape: ShapeProxy): ShapeProxy[] {
  const moving = time === 0 ? movingSolidsOf(solver) : slotsNear(solver.statics, shape, solver.grid)
  const slots = new Set([...slotsNear(solver.statics, shape), ...moving])
  slots.delete(shape.slot)
  return [...solver.borders, ...[...slots].map((slot) => proxyOf(solver, slot))]
}

function meet(
  feeler: Feeler,
  offset: Vector,
  other: ShapeProxy,
  dx: number,
  dy: number,
): Obstacle | undefined {
  const { probe, time } = feeler
  // Going along with the other, the stand-in sees it stand still where it is at that moment.
  const shape = aim(feeler, offset, dx + other.dx, dy + other.dy)
  shape.x -= other.dx * time
  shape.y -= other.dy * time
  probe.b = other
  probe.time = 0
  probe.targetGap = -SKIN
  if (!blocks(shape, other) || !sweep(probe) || slipsThrough(probe)) return undefined
  const share = Math.max(0, probe.time - SKIN / probe.closing)
  return { other, distance: share * length(dx, dy), normalX: probe.normalX, normalY: probe.normalY }
}

/** What is in the way of a move from where the feeler is, nearest first. */
export function cast(feeler: Feeler, dx: number, dy: number): Obstacle[] {
  const { solver } = feeler
  const obstacles: Obstacle[] = []
  for (const own of imagesOf(solver, aim(feeler, HERE, dx, dy))) {
    for (const other of neighbours(feeler, aim(feeler, own, dx, dy))) {
      for (const { x, y } of imagesOf(solver, other)) {
        const obstacle = meet(feeler, { x: own.x - x, y: own.y - y }, other, dx, dy)
        if (obstacle) obstacles.push(obstacle)
      }
    }
  }
  return obstacles.sort((one, two) => one.distance - two.distance || one.other.id - two.other.id)
}

/** Moves the feeler along one axis as far as it can go, and returns how far that was. */
export function slide(feeler: Feeler, dx: number, dy: number): number {
  const gone = cast(feeler, dx, dy)[0]?.distance ?? Math.abs(dx + dy)
  feeler.x += Math.sign(dx) * gone
  feeler.y += Math.sign(dy) * gone
  return gone
}

/** Surfaces that are level with each other to within this many pixels are all stood on. */
const LEVEL = 0.05

/** The floors that the feeler would come down on within a distance, unless a steep face comes first. */
export function floorsBelow(feeler: Feeler, distance: number): Obstacle[] {
  const below = cast(feeler, 0, distance)
  return below.filter((each) => isFloor(each) && each.distance <= below[0].distance + LEVEL)
}
