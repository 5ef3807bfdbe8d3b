// A map of where the walls are, and of the way round them. It is made from the world's state alone,
// and kept only until the walls change.

import { borrowColumns, presence } from '../../ecs/columns.ts'
import { Position, Velocity } from '../../ecs/core.ts'
import { namesOf } from '../../ecs/data.ts'
import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { query } from '../../ecs/query.ts'
import { resource } from '../../ecs/resource.ts'
import type { World } from '../../ecs/world.ts'
import { Arena } from '../../game/run.ts'
import { clamp, distance, lerp, type Vector } from '../../math/vector.ts'
import { createProbe } from '../collision/narrow-phase/probe.ts'
import { measure } from '../collision/narrow-phase/sweep.ts'
import { Collider } from '../collision/shapes/collider.ts'
import { outlinesOf } from '../collision/shapes/outline.ts'
import { createShape, describeShape } from '../collision/shapes/shape.ts'
import { Body } from '../movement/components.ts'

/** The arena as a grid of cells, each knowing how far it is from a wall. */
export interface NavGrid {
  readonly cellSize: number
  readonly across: number
  readonly clearances: Float64Array
  /** The flows that were last asked for. */
  readonly flows: Map<string, FlowField>
}

/** For each cell, how many steps it is from a goal; Infinity where there is no way. */
export type FlowField = Float32Array

/** Cells are as small as this, or as large as keeps their number to about this. */
const SMALLEST_CELL = 8
const MOST_CELLS = 16_000

/** For each set of layers: the last grid, and the facts about the walls that it was made from. */
const Grids = defineCache(() => new Map<number, { facts: readonly number[]; grid: NavGrid }>())

/** The solids on some layers that have no body and stand still. */
function findWalls(world: World, layers: number): number[] {
  const { sensor, layer } = borrowColumns(world, Collider)
  const velocity = borrowColumns(world, Velocity)
  const hasBody = presence(world, Body)
  const isStill = (slot: number): boolean => velocity.x[slot] === 0 && velocity.y[slot] === 0
  return [
    ...query(world, [Collider]).filter(
      (slot) => !sensor[slot] && !hasBody[slot] && (layers >>> layer[slot]) & 1 && isStill(slot),
    ),
  ]
}

function factsOf(world: World, walls: readonly number[]): number[] {
  const { x, y } = borrowColumns(world, Position)
  const facts = Object.values(resource(world, Arena))
  for (const column of [x, y, ...Object.values(borrowColumns(world, Collider))]) {
    for (const slot of walls) facts.push(column[slot])
  }
  return facts
}

function survey(world: World, walls: readonly number[]): NavGrid {
  const { width, height } = resource(world, Arena)
  const byArea = Math.sqrt((width * height) / MOST_CELLS)
  const byLength = Math.max(width, height) / MOST_CELLS
  const cellSize = Math.ceil(Math.max(SMALLEST_CELL, byArea, byLength))
  const across = Math.ceil(width / cellSize)
  const grid = {
    cellSize,
    across,
    clearances: new Float64Array(across * Math.ceil(height / cellSize)),
    flows: new Map(),
  }
  const collider = borrowColumns(world, Collider)
  const position = borrowColumns(world, Position)
  const shapes = walls.map((slot) => {
    const shape = createShape()
    describeShape(shape, collider, slot, outlinesOf(namesOf(world, 'prefab')))
    shape.x += position.x[slot]
    shape.y += position.y[slot]
    return shape
  })
  const probe = createProbe(createShape(), createShape())
  for (let cell = 0; cell < grid.clearances.length; cell++) {
    const { x, y } = centreOf(grid, cell)
    let nearest = Math.min(x, y, width - x, height - y)
    probe.a.x = x
    probe.a.y = y
    for (probe.b of shapes) {
      measure(probe)
      nearest = Math.min(nearest, probe.gap)
    }
    grid.clearances[cell] = nearest
  }
  return grid
}

/** The grid of the walls on some layers, given as a bit a layer. By default, of all. */
export function navGrid(world: World, layers = -1): NavGrid {
  const grids = stateOf(world, Grids)
  const walls = findWalls(world, layers)
  const facts = factsOf(world, walls)
  const known = grids.get(layers)
  if (known?.facts.length === facts.length && facts.every((each, i) => each === known.facts[i]))
    return known.grid
  const grid = survey(world, walls)
  grids.set(layers, { facts, grid })
  return grid
}

export function cellAt({ cellSize, across, clearances }: NavGrid, { x, y }: Vector): number {
  const row = clamp(Math.floor(y / cellSize), 0, clearances.length / across - 1)
  return row * across + clamp(Math.floor(x / cellSize), 0, across - 1)
}

export function centreOf({ cellSize, across }: NavGrid, cell: number): Vector {
  return { x: ((cell % across) + 0.5) * cellSize, y: (Math.floor(cell / across) + 0.5) * cellSize }
}

/** About how far a point is from the nearest wall or border. */
export function clearanceAt(grid: NavGrid, point: Vector): number {
  return grid.clearances[cellAt(grid, point)]
}

/** The part of a line that can lie over the grid, in pixels from its start. The rest may be any length. */
function stretchOverGrid(grid: NavGrid, from: Vector, to: Vector): [number, number] {
  const corner = centreOf(grid, grid.clearances.length - 1)
  const reach = corner.x + corner.y + grid.cellSize
  const away = distance(from, corner)
  return [Math.max(0, away - reach), Math.min(distance(from, to), away + reach)]
}

/** Whether something of a radius has room all along a line, leaving out a stretch at each end. */
export function hasRoom(grid: NavGrid, from: Vector, to: Vector, radius: number): boolean {
  const length = distance(from, to)
  const [start, end] = stretchOverGrid(grid, from, to)
  for (let gone = grid.cellSize / 2; gone < end - start; ) {
    const along = start + gone
    const room = clearanceAt(grid, {
      x: lerp(from.x, to.x, along / length),
      y: lerp(from.y, to.y, along / length),
    })
    // Both ends may be right against a wall, so near them less room is asked for.
    const needed = Math.min(radius, 1 + Math.min(along, length - along) / 2)
    if (room < needed) return false
    gone += Math.max(grid.cellSize / 2, room - radius - grid.cellSize)
  }
  return true
}
