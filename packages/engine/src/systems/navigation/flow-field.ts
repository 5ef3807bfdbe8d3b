import type { Vector } from '../../math/vector.ts'
import { covers, floodOf, spread, spreadToAim } from './flood.ts'
import { cellAt, centreOf, type Flood, type FlowField, hasRoom, type NavGrid } from './nav-grid.ts'

/** How many cells ahead a walker looks for a corner to cut. */
const LOOK_AHEAD = 8

/** This many walkers of a goal get a flood that makes for them, at a quarter of the cost. The rest share an even one. */
const MOST_AIMED = 3

/** More walkers than this all share even floods. */
const CROWD = 12

const NO_QUEUE = new Int32Array(0)

/** One of the floods from a goal for walkers of about a radius: the even one, which is number 0, or an aimed one. */
function floodFrom(grid: NavGrid, goal: Vector, radius: number, number = 0, aim = -1): Flood {
  const roundedUp = Math.ceil(radius / 4) * 4
  const cell = cellAt(grid, goal)
  const key = (cell + roundedUp * grid.clearances.length) * (MOST_AIMED + 1) + number
  return floodOf(grid, key, cell, roundedUp, aim)
}

/**
 * The flow field to a goal, for walkers of about a radius. All such walkers share it. Given a point
 * `from`, it is sure to cover only what is no further from the goal, which in a large map is far quicker.
 */
export function flowFieldTo(grid: NavGrid, goal: Vector, radius: number, from?: Vector): FlowField {
  const flood = floodFrom(grid, goal, radius)
  spread(grid, flood, from ? cellAt(grid, from) : -1)
  flood.neededAt = Infinity
  // Its queue is most of its memory, and a flood that is handed out is never reused.
  if (flood.next === flood.reached) flood.queue = NO_QUEUE
  return flood.steps
}

/** A flow field that holds every shortest way from one point to a goal. It is not to be kept. */
function flowBetween(
  grid: NavGrid,
  goal: Vector,
  from: Vector,
  radius: number,
  walkers: number,
): FlowField {
  const cell = cellAt(grid, from)
  for (let number = 1; walkers <= CROWD && number <= MOST_AIMED; number++) {
    const aimed = floodFrom(grid, goal, radius, number, cell)
    if (aimed.next === 0) spreadToAim(grid, aimed)
    if (covers(grid, aimed, cell)) return aimed.steps
  }
  const even = floodFrom(grid, goal, radius)
  spread(grid, even, cell)
  return even.steps
}

/** How many pixels of a flow are left from a point, going along the grid. */
export function distanceToGoal(grid: NavGrid, flow: FlowField, from: Vector): number {
  return flow[cellAt(grid, from)] * grid.cellSize
}

/** The neighbour that is fewest steps from the goal, or the cell itself if none is fewer. */
function downhill({ across }: NavGrid, flow: FlowField, cell: number): number {
  const column = cell % across
  const [left, right] = [column > 0 ? -1 : 0, column < across - 1 ? 1 : 0]
  const first = cell < across ? cell : cell - across
  const last = cell + across < flow.length ? cell + across : cell
  let best = cell
  for (let middle = first; middle <= last; middle += across) {
    for (let other = middle + left; other <= middle + right; other++)
      if (flow[other] < flow[best]) best = other
  }
  return best
}

/** The point to head for next on a flow. Undefined if there is no way from here. */
export function nextWaypoint(
  grid: NavGrid,
  flow: FlowField,
  from: Vector,
  radius: number,
): Vector | undefined {
  let cell = downhill(grid, flow, cellAt(grid, from))
  if (flow[cell] === Infinity) return undefined
  for (let i = 0; i < LOOK_AHEAD; i++) {
    const further = downhill(grid, flow, cell)
    if (i > 0 && !hasRoom(grid, from, centreOf(grid, further), radius)) break
    cell = further
  }
  return centreOf(grid, cell)
}

/** The point for one of so many walkers to head for next, on its way to a goal. Undefined if there is no way. */
export function waypointToward(
  grid: NavGrid,
  goal: Vector,
  from: Vector,
  radius: number,
  walkers: number,
): Vector | undefined {
  return nextWaypoint(grid, flowBetween(grid, goal, from, radius, walkers), from, radius)
}
