import type { Vector } from '../../math/vector.ts'
import { cellAt, centreOf, type Flood, type FlowField, hasRoom, type NavGrid } from './nav-grid.ts'

const FLOWS_KEPT = 64
/** How many cells ahead a walker looks for a corner to cut. */
const LOOK_AHEAD = 8

/**
 * A flood that nobody has needed since the grid's last update, emptied. A moving goal needs a new one
 * every few ticks, and fresh memory would cost more than the flooding.
 */
function takeSpentFlood({ flows, updates }: NavGrid): Flood | undefined {
  for (const [key, flood] of flows) {
    if (flood.neededAt >= updates - 1) continue
    flows.delete(key)
    const { steps, queue, reached } = flood
    if (reached > steps.length / 16) steps.fill(Infinity)
    else for (let i = 0; i < reached; i++) steps[queue[i]] = Infinity
    return flood
  }
  return undefined
}

function startFlood(grid: NavGrid, goal: number, radius: number): Flood {
  const { length } = grid.clearances
  const { steps = new Float32Array(length).fill(Infinity), queue = new Int32Array(length) } =
    takeSpentFlood(grid) ?? {}
  steps[goal] = 0
  queue[0] = goal
  // The goal may be in a corner too tight for the walker, so this close to it any gap will do.
  const squeeze = (2 * radius) / grid.cellSize + 1
  return { steps, queue, reached: 1, next: 0, radius, squeeze, neededAt: 0 }
}

/** Spreads a flood until a cell is reached, or there is nowhere left to go. */
function spread({ across, clearances }: NavGrid, flood: Flood, wanted: number): void {
  const { steps, queue, radius, squeeze } = flood
  const size = steps.length
  let { next, reached } = flood
  // Every cell that is nearer than the wanted one has its count by then, so the way back is whole.
  while (next < reached && (wanted < 0 || steps[wanted] === Infinity)) {
    const cell = queue[next++]
    const count = steps[cell] + 1
    if (count - 1 >= squeeze && clearances[cell] < radius) continue
    const column = cell % across
    if (column > 0 && steps[cell - 1] === Infinity && clearances[cell - 1] > 0) {
      steps[cell - 1] = count
      queue[reached++] = cell - 1
    }
    if (column < across - 1 && steps[cell + 1] === Infinity && clearances[cell + 1] > 0) {
      steps[cell + 1] = count
      queue[reached++] = cell + 1
    }
    if (cell >= across && steps[cell - across] === Infinity && clearances[cell - across] > 0) {
      steps[cell - across] = count
      queue[reached++] = cell - across
    }
    if (
      cell + across < size &&
      steps[cell + across] === Infinity &&
      clearances[cell + across] > 0
    ) {
      steps[cell + across] = count
      queue[reached++] = cell + across
    }
  }
  flood.next = next
  flood.reached = reached
}

function floodTo(grid: NavGrid, goal: Vector, radius: number, from?: Vector): Flood {
  const roundedUp = Math.ceil(radius / 4) * 4
  const key = cellAt(grid, goal) + roundedUp * grid.clearances.length
  const flood = grid.flows.get(key) ?? startFlood(grid, cellAt(grid, goal), roundedUp)
  flood.neededAt = Math.max(flood.neededAt, grid.updates)
  grid.flows.delete(key)
  grid.flows.set(key, flood)
  if (grid.flows.size > FLOWS_KEPT) grid.flows.delete(grid.flows.keys().next().value ?? key)
  spread(grid, flood, from ? cellAt(grid, from) : -1)
  return flood
}

/**
 * The flow field to a goal, for walkers of about a radius. All such walkers share it. Given a point
 * `from`, it is sure to cover only what is no further from the goal, which in a large map is far quicker.
 */
export function flowFieldTo(grid: NavGrid, goal: Vector, radius: number, from?: Vector): FlowField {
  const flood = floodTo(grid, goal, radius, from)
  flood.neededAt = Infinity
  return flood.steps
}

/** How many pixels of a flow are left from a point, going along the grid. */
export function distanceToGoal(grid: NavGrid, flow: FlowField, from: Vector): number {
  return flow[cellAt(grid, from)] * grid.cellSize
}

/** The neighbour that is fewest steps from the goal, or the cell itself if none is fewer. */
function downhill({ across }: NavGrid, flow: FlowField, cell: number): number {
  let best = cell
  for (let i = 0; i < 9; i++) {
    const column = (cell % across) + (i % 3) - 1
    const other = cell + (i % 3) - 1 + (Math.floor(i / 3) - 1) * across
    if (column >= 0 && column < across && flow[other] < flow[best]) best = other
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

/** The point to head for next, on the way from one place to another. Undefined if there is no way. */
export function waypointToward(
  grid: NavGrid,
  goal: Vector,
  from: Vector,
  radius: number,
): Vector | undefined {
  return nextWaypoint(grid, floodTo(grid, goal, radius, from).steps, from, radius)
}
