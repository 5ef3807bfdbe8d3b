// Measures how far each cell of a grid is from the walls. When they change, it measures again only
// where that can matter, with the very result that a fresh survey would have.

import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { resource } from '../../ecs/resource.ts'
import type { World } from '../../ecs/world.ts'
import { Arena } from '../../game/run.ts'
import { type Bounds, growBounds } from '../../math/bounds.ts'
import { createProbe, type Probe } from '../collision/narrow-phase/probe.ts'
import { measure } from '../collision/narrow-phase/sweep.ts'
import { createShape, type Shape, SKIN } from '../collision/shapes/shape.ts'
import type { NavGrid } from './nav-grid.ts'
import { findWalls, type Wall, type Walls } from './walls.ts'

/** Cells are as small as this, or as large as keeps their number to about this. */
const SMALLEST_CELL = 8
const MOST_CELLS = 16_000

/** Among tiles, a gap of one must show, so there may be many more. */
const MOST_CELLS_AMONG_TILES = 500_000

/** Tiles are felt within this many cells, or further if a wide walker asks. Nowhere among them is clearer than that. */
const TILE_REACH = 6

interface Survey extends NavGrid {
  readonly width: number
  readonly height: number
  /** How far off tiles are felt, in pixels. */
  readonly reach: number
  widest: number
  updates: number
  walls: Walls
  /** By cell: how far the border or the nearest wall is, leaving out tiles, and that wall. */
  readonly gaps: Float64Array
  readonly nearest: (Wall | undefined)[]
  readonly probe: Probe
}

/** For each set of layers and each radius, the last survey. */
const Surveys = defineCache(() => new Map<string, Survey>())

function gapTo({ probe, across, cellSize }: Survey, cell: number, shape: Shape): number {
  probe.a.x = ((cell % across) + 0.5) * cellSize
  probe.a.y = (Math.floor(cell / across) + 0.5) * cellSize
  probe.b = shape
  measure(probe)
  return probe.gap
}

/** The square of how far a shape's bounds lie from a line of cells, given their centre and reach across it. */
function squaredGap(centre: number, reach: number, line: number, cellSize: number): number {
  const gap = Math.max(Math.abs(centre - (line + 0.5) * cellSize) - reach, 0)
  return gap * gap
}

/** Makes a wall the nearest of those cells in a run, within one row, to which it is. */
function measureWall(survey: Survey, wall: Wall, row: number, from: number, to: number): void {
  const { across, cellSize, gaps } = survey
  const { x, y, reachX, reachY } = wall.shape
  const down = squaredGap(y, reachY, row, cellSize) - SKIN
  for (let column = from; column < to; column++) {
    const cell = row * across + column
    const known = gaps[cell]
    // A wall is no nearer than its bounds.
    if (down + squaredGap(x, reachX, column, cellSize) > known * (known + SKIN)) continue
    const gap = gapTo(survey, cell, wall.shape)
    if (gap >= known) continue
    gaps[cell] = gap
    survey.nearest[cell] = wall
  }
}

function measureAfresh(survey: Survey, cell: number, walls: readonly Wall[]): void {
  const { across, cellSize, width, height } = survey
  const column = cell % across
  const row = (cell - column) / across
  const x = (column + 0.5) * cellSize
  const y = (row + 0.5) * cellSize
  survey.gaps[cell] = Math.min(x, y, width - x, height - y)
  survey.nearest[cell] = undefined
  for (const wall of walls) measureWall(survey, wall, row, column, column + 1)
}

/** Calls back with each cell whose centre lies within two rectangles. */
function forEachCell(
  { across, cellSize, gaps }: Survey,
  one: Bounds,
  two: Bounds,
  visit: (cell: number) => void,
): void {
  const first = (at: number): number => Math.max(0, Math.ceil(at / cellSize - 0.5))
  const last = (at: number, count: number): number =>
    Math.min(count - 1, Math.floor(at / cellSize - 0.5))
  const [left, right] = [
    first(Math.max(one.left, two.left)),
    last(Math.min(one.right, two.right), across),
  ]
  const bottom = last(Math.min(one.bottom, two.bottom), gaps.length / across)
  for (let row = first(Math.max(one.top, two.top)); row <= bottom; row++) {
    for (let column = left; column <= right; column++) visit(row * across + column)
  }
}

/** Works out the clearances within a rectangle, from the gaps to walls and from the tiles about it. */
function settle(survey: Survey, area: Bounds): void {
  const { clearances, gaps } = survey
  const tiled = [...survey.walls.values()].flatMap(({ pieces }) => pieces ?? [])
  const reach = tiled.length > 0 ? survey.reach : Infinity
  // A flow field rounds a radius up, and nothing wider than the arena fits in it.
  survey.widest = reach > survey.width + survey.height ? Infinity : Math.floor(reach / 4) * 4
  forEachCell(survey, area, area, (cell) => {
    clearances[cell] = Math.min(gaps[cell], reach)
  })
  for (const pieces of tiled) {
    pieces.forEachIn(growBounds(area, reach), (piece) => {
      const { x, y, reachX, reachY } = piece
      const bounds = { left: x - reachX, top: y - reachY, right: x + reachX, bottom: y + reachY }
      forEachCell(survey, area, growBounds(bounds, reach), (cell) => {
        // How deep a cell is in the tiles does not matter.
        if (clearances[cell] > 0)
          clearances[cell] = Math.min(clearances[cell], Math.max(gapTo(survey, cell, piece), 0))
      })
    })
  }
  survey.flows.clear()
}

const EVERYWHERE: Bounds = { left: 0, top: 0, right: 1e15, bottom: 1e15 }

function update(survey: Survey, walls: Walls): void {
  survey.updates++
  const before = survey.walls
  const added: Wall[] = []
  if (walls !== before)
    for (const [slot, wall] of walls) if (before.get(slot) !== wall) added.push(wall)
  survey.walls = walls
  if (added.length > 0 || walls.size < before.size) {
    const now = new Set(walls.values())
    const [all, fresh] = [[...now], added].map((list) => list.filter(({ pieces }) => !pieces))
    const hasLost = [...before.values()].some((wall) => !now.has(wall))
    for (let cell = 0; hasLost && cell < survey.gaps.length; cell++) {
      const wall = survey.nearest[cell]
      if (wall && !now.has(wall)) measureAfresh(survey, cell, all)
    }
    for (const wall of fresh)
      for (let row = 0; row < survey.down; row++) measureWall(survey, wall, row, 0, survey.across)
    settle(survey, EVERYWHERE)
  }
  for (const wall of walls.values()) {
    if (!wall.pieces) continue
    const areas = wall.pieces.changesSince(wall.revision) ?? [EVERYWHERE]
    wall.revision = wall.pieces.revision()
    for (const area of areas) settle(survey, growBounds(area, survey.reach))
  }
}

function chooseCellSize(width: number, height: number, walls: Walls): number {
  let tile = Infinity
  for (const { pieces } of walls.values()) tile = Math.min(tile, pieces?.size ?? Infinity)
  const fitting = (most: number): number =>
    Math.max(Math.sqrt((width * height) / most), Math.max(width, height) / most)
  if (tile === Infinity) return Math.ceil(Math.max(SMALLEST_CELL, fitting(MOST_CELLS)))
  // With an odd number to a tile, the middle of a passage is the middle of a cell.
  return fitting(MOST_CELLS_AMONG_TILES) <= tile / 3
    ? tile / 3
    : tile * Math.ceil(fitting(MOST_CELLS_AMONG_TILES) / tile)
}

function createSurvey(width: number, height: number, cellSize: number, radius: number): Survey {
  const across = Math.ceil(width / cellSize)
  const count = across * Math.ceil(height / cellSize)
  const survey: Survey = {
    cellSize,
    across,
    down: count / across,
    clearances: new Float64Array(count),
    flows: new Map(),
    updates: 0,
    width,
    height,
    reach: Math.max(TILE_REACH * cellSize, radius + 4),
    widest: Infinity,
    walls: new Map(),
    gaps: new Float64Array(count),
    nearest: Array(count).fill(undefined),
    probe: createProbe(createShape(), createShape()),
  }
  for (let cell = 0; cell < count; cell++) measureAfresh(survey, cell, [])
  settle(survey, EVERYWHERE)
  return survey
}

/** The grid of the walls on some layers, given as a bit a layer. By default, of all. It serves walkers of at least `radius`. */
export function navGrid(world: World, layers = -1, radius = 0): NavGrid {
  const surveys = stateOf(world, Surveys)
  const { width, height } = resource(world, Arena)
  const key = `${layers} ${radius}`
  const known = surveys.get(key)
  const walls = findWalls(world, layers, known?.walls)
  const cellSize = chooseCellSize(width, height, walls)
  const fits = known?.width === width && known.height === height && known.cellSize === cellSize
  const survey = fits ? known : createSurvey(width, height, cellSize, radius)
  update(survey, walls)
  surveys.set(key, survey)
  return survey
}
