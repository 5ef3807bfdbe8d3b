import type { Vector } from '../../math/vector.ts'
import { cellAt, centreOf, type FloorPlan, hasRoom, type Route } from './nav-grid.ts'

const ROUTES_KEPT = 64
/** How many cells ahead a walker looks for a corner to cut. */
const LOOK_AHEAD = 8

function flood({ across, clearances, cellSize }: FloorPlan, goal: number, radius: number): Route {
  const steps = new Float32Array(clearances.length).fill(Infinity)
  const queue = new Int32Array(clearances.length)
  // The goal may be in a corner too tight for the walker, so this close to it any gap will do.
  const squeeze = (2 * radius) / cellSize + 1
  let queued = 1
  queue[0] = goal
  steps[goal] = 0
  const visit = (cell: number, count: number): void => {
    if (steps[cell] !== Infinity || clearances[cell] <= 0) return
    steps[cell] = count
    if (clearances[cell] >= radius || count < squeeze) queue[queued++] = cell
  }
  for (let next = 0; next < queued; next++) {
    const cell = queue[next]
    const count = steps[cell] + 1
    if (cell % across > 0) visit(cell - 1, count)
    if (cell % across < across - 1) visit(cell + 1, count)
    visit(cell - across, count)
    visit(cell + across, count)
  }
  return steps
}

/** The way to a goal from everywhere, for walkers of about a radius. All such walkers share it. */
export function routeTo(plan: FloorPlan, goal: Vector, radius: number): Route {
  const roundedUp = Math.ceil(radius / 4) * 4
  const key = `${cellAt(plan, goal)} ${roundedUp}`
  const route = plan.routes.get(key) ?? flood(plan, cellAt(plan, goal), roundedUp)
  plan.routes.delete(key)
  plan.routes.set(key, route)
  if (plan.routes.size > ROUTES_KEPT) plan.routes.delete([...plan.routes.keys()][0])
  return route
}

/** How many pixels of a route are left from a point, going along the grid. */
export function routeLeft(plan: FloorPlan, route: Route, from: Vector): number {
  return route[cellAt(plan, from)] * plan.cellSize
}

/** The neighbour that is fewest steps from the goal, or the cell itself if none is fewer. */
function downhill({ across }: FloorPlan, route: Route, cell: number): number {
  let best = cell
  for (let i = 0; i < 9; i++) {
    const column = (cell % across) + (i % 3) - 1
    const other = cell + (i % 3) - 1 + (Math.floor(i / 3) - 1) * across
    if (column >= 0 && column < across && route[other] < route[best]) best = other
  }
  return best
}

/** The point to head for next on a route. Undefined if there is no way from here. */
export function nextOnRoute(
  plan: FloorPlan,
  route: Route,
  from: Vector,
  radius: number,
): Vector | undefined {
  let cell = downhill(plan, route, cellAt(plan, from))
  if (route[cell] === Infinity) return undefined
  for (let i = 0; i < LOOK_AHEAD; i++) {
    const further = downhill(plan, route, cell)
    if (i > 0 && !hasRoom(plan, from, centreOf(plan, further), radius)) break
    cell = further
  }
  return centreOf(plan, cell)
}
