// A map of where the walls are, and of the way round them. It follows from the world's state alone.

import { clamp, distance, lerp, type Vector } from '../../math/vector.ts'

/** The arena as a grid of cells, each knowing how far it is from a wall. */
export interface NavGrid {
  readonly cellSize: number
  readonly across: number
  readonly down: number
  readonly clearances: Float64Array
  /** The greatest radius that it can find a way for. Among tiles, no clearance is measured further. */
  readonly widest: number
  /** The flows that were last asked for, the oldest first. */
  readonly flows: Map<number, Flood>
  /** How often it has been brought up to date. */
  readonly updates: number
}

/** A flood from a goal, which goes only as far as it has been asked to. */
export interface Flood {
  readonly steps: FlowField
  /** The cells that it has reached, how many they are, and which of them it spreads from next. */
  queue: Int32Array
  reached: number
  next: number
  /** The cell that it makes for, or -1 if it spreads evenly. */
  readonly aim: number
  /** Cells that lead away from the aim wait at the end of the queue, from here on. */
  detours: number
  /** The room that its walkers need. */
  readonly radius: number
  /** The grid's `updates` when it was last needed. It is Infinity once its steps have been handed out to keep. */
  neededAt: number
}

/** For each cell, how many steps it is from a goal; Infinity where there is no way. */
export type FlowField = Float32Array

function cellUnder({ cellSize, across, down }: NavGrid, x: number, y: number): number {
  const row = clamp(Math.floor(y / cellSize), 0, down - 1)
  return row * across + clamp(Math.floor(x / cellSize), 0, across - 1)
}

export function cellAt(grid: NavGrid, { x, y }: Vector): number {
  return cellUnder(grid, x, y)
}

export function centreOf({ cellSize, across }: NavGrid, cell: number): Vector {
  return { x: ((cell % across) + 0.5) * cellSize, y: (Math.floor(cell / across) + 0.5) * cellSize }
}

/** About how far a point is from the nearest wall or border. */
export function clearanceAt(grid: NavGrid, point: Vector): number {
  return grid.clearances[cellAt(grid, point)]
}

/** Whether something of a radius has room all along a line, leaving out a stretch at each end. */
export function hasRoom(grid: NavGrid, from: Vector, to: Vector, radius: number): boolean {
  const length = distance(from, to)
  // Only this part of the line can lie over the grid. The rest may be any length.
  const corner = centreOf(grid, grid.clearances.length - 1)
  const reach = corner.x + corner.y + grid.cellSize
  const away = distance(from, corner)
  const start = Math.max(0, away - reach)
  const end = Math.min(length, away + reach)
  for (let gone = grid.cellSize / 2; gone < end - start; ) {
    const along = start + gone
    const share = along / length
    const room =
      grid.clearances[cellUnder(grid, lerp(from.x, to.x, share), lerp(from.y, to.y, share))]
    // Both ends may be right against a wall, so near them less room is asked for.
    const needed = Math.min(radius, 1 + Math.min(along, length - along) / 2)
    if (room < needed) return false
    // With a branch in place of `Math.max`, the processor can start on the next look along a wall.
    const stride = room - radius - grid.cellSize
    if (stride > grid.cellSize / 2) gone += stride
    else gone += grid.cellSize / 2
  }
  return true
}
