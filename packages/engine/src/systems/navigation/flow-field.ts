import type { Vector } from '../../math/vector.ts'
import { cellAt, centreOf, type Flood, type FlowField, hasRoom, type NavGrid } from './nav-grid.ts'

const FLOWS_KEPT = 64
/** How many cells ahead a walker looks for a corner to cut. */
const LOOK_AHEAD = 8

function startFlood({ clearances, cellSize }: NavGrid, goal: number, radius: number): Flood {
  const steps = new Float32Array(clearances.length).fill(Infinity)
  steps[goal] = 0
  // The goal may be in a corner too tight for the walker, so this close to it any gap will do.
  return { steps, queue: [goal], next: 0, radius, squeeze: (2 * radius) / cellSize + 1 }
}

/** Spreads a flood until a cell is reached, or there is nowhere left to go. */
function spread({ across, clearances }: NavGrid, flood: Flood, wanted: number): void {
  const { steps, queue, radius, squeeze } = flood
  const size = steps.length
  let { next } = flood
  // Every cell that is nearer than the wanted one has its count by then, so the way back is whole.
  while (next < queue.length && (wanted < 0 || steps[wanted] === Infinity)) {
    const cell = queue[next++]
    const count = steps[cell] + 1
    const least = count < squeeze ? 0 : radius
    const column = cell % across
    for (let side = 0; side < 4; side++) {
      const other = side < 2 ? cell + 2 * side - 1 : cell + (2 * side - 5) * across
      const isOutside =
        side === 0 ? column === 0 : side === 1 ? column === across - 1 : other < 0 || other >= size
      if (isOutside || steps[other] !== Infinity || clearances[other] <= 0) continue
      steps[other] = count
      if (clearances[other] >= least) queue.push(other)
    }
  }
  if (next === queue.length && next > 0) queue.length = next = 0
  flood.next = next
}

/**
 * The flow field to a goal, for walkers of about a radius. All such walkers share it. Given a point
 * `from`, it is sure to cover only what is no further from the goal, which in a large map is far quicker.
 */
export function flowFieldTo(grid: NavGrid, goal: Vector, radius: number, from?: Vector): FlowField {
  const roundedUp = Math.ceil(radius / 4) * 4
  const key = cellAt(grid, goal) + roundedUp * grid.clearances.length
  const flood = grid.flows.get(key) ?? startFlood(grid, cellAt(grid, goal), roundedUp)
  grid.flows.delete(key)
  grid.flows.set(key, flood)
  if (grid.flows.size > FLOWS_KEPT) grid.flows.delete(grid.flows.keys().next().value ?? key)
  spread(grid, flood, from ? cellAt(grid, from) : -1)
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
