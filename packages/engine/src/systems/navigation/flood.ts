// Counts each cell's steps from a goal: evenly outward, or by A* toward one walker.

import type { Flood, NavGrid } from './nav-grid.ts'

const FLOODS_KEPT = 64

/** Puts the detours in line, and says whether there were any. */
function takeDetours(flood: Flood): boolean {
  const { queue, detours } = flood
  queue.copyWithin(flood.reached, detours)
  flood.reached += queue.length - detours
  flood.detours = queue.length
  return detours < queue.length
}

/**
 * A flood that nobody has needed since the grid's last update, emptied. A moving goal needs a new one
 * every few ticks, and fresh memory would cost more than the flooding.
 */
function takeSpentFlood({ flows, updates }: NavGrid): Flood | undefined {
  for (const [key, flood] of flows) {
    if (flood.neededAt >= updates - 1) continue
    flows.delete(key)
    takeDetours(flood)
    const { steps, queue, reached } = flood
    if (reached > steps.length / 16) steps.fill(Infinity)
    else for (let i = 0; i < reached; i++) steps[queue[i]] = Infinity
    return flood
  }
  return undefined
}

function startFlood(grid: NavGrid, goal: number, radius: number, aim: number): Flood {
  const { length } = grid.clearances
  // A cell may be queued twice: once as a detour, and once by a better way.
  const { steps = new Float32Array(length).fill(Infinity), queue = new Int32Array(2 * length) } =
    takeSpentFlood(grid) ?? {}
  steps[goal] = 0
  queue[0] = goal
  return { steps, queue, reached: 1, next: 0, aim, detours: queue.length, radius, neededAt: -1 }
}

/** The flood of a key, which is begun if the grid has none. */
export function floodOf(
  grid: NavGrid,
  key: number,
  goal: number,
  radius: number,
  aim: number,
): Flood {
  const { flows } = grid
  const flood = flows.get(key) ?? startFlood(grid, goal, radius, aim)
  if (flood.neededAt === grid.updates) return flood
  flood.neededAt = Math.max(flood.neededAt, grid.updates)
  flows.delete(key)
  flows.set(key, flood)
  if (flows.size > FLOODS_KEPT) flows.delete(flows.keys().next().value ?? key)
  return flood
}

/** Spreads a flood until a cell is reached, or there is nowhere left to go but by a detour. */
export function spread(
  { across, down, clearances, cellSize }: NavGrid,
  flood: Flood,
  wanted: number,
): void {
  const { steps, queue, radius, aim } = flood
  // The goal may be in a corner too tight for the walker, so this close to it any gap will do.
  const squeeze = (2 * radius) / cellSize + 1
  const [left, right] = aim < 0 ? [-1, across] : [aim % across, aim % across]
  const [top, bottom] = aim < 0 ? [-1, down] : [(aim - left) / across, (aim - left) / across]
  let { next, reached, detours } = flood
  // Every cell that is nearer than the wanted one has its count by then, so the way back is whole.
  while (next < reached && (wanted < 0 || steps[wanted] === Infinity)) {
    const cell = queue[next++]
    const count = steps[cell] + 1
    if (count - 1 >= squeeze && clearances[cell] < radius) continue
    const row = (cell / across) | 0
    const column = cell - row * across
    // The four sides are spelt out, since this is the hottest loop of path finding.
    if (column > 0 && steps[cell - 1] > count && clearances[cell - 1] > 0) {
      steps[cell - 1] = count
      queue[column > left ? reached++ : --detours] = cell - 1
    }
    if (column < across - 1 && steps[cell + 1] > count && clearances[cell + 1] > 0) {
      steps[cell + 1] = count
      queue[column < right ? reached++ : --detours] = cell + 1
    }
    if (row > 0 && steps[cell - across] > count && clearances[cell - across] > 0) {
      steps[cell - across] = count
      queue[row > top ? reached++ : --detours] = cell - across
    }
    if (row < down - 1 && steps[cell + across] > count && clearances[cell + across] > 0) {
      steps[cell + across] = count
      queue[row < bottom ? reached++ : --detours] = cell + across
    }
  }
  flood.next = next
  flood.reached = reached
  flood.detours = detours
}

/** Spreads a flood until it holds every shortest way to its aim. Each round of detours is two steps longer. */
export function spreadToAim(grid: NavGrid, flood: Flood): void {
  do spread(grid, flood, -1)
  while (flood.steps[flood.aim] === Infinity && takeDetours(flood))
}

/** Whether a flood that has reached its aim holds every shortest way to a cell too. */
export function covers({ across }: NavGrid, { steps, aim }: Flood, cell: number): boolean {
  const rows = Math.abs(Math.floor(cell / across) - Math.floor(aim / across))
  return steps[cell] + rows + Math.abs((cell % across) - (aim % across)) <= steps[aim]
}
