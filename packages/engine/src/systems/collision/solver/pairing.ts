// Gives the narrow phase the pairs that the broad phase finds.

import {
  Entry,
  fileCopies,
  fileEntries,
  findPairs,
  type Grid,
  imageAt,
  slotAt,
} from '../broad-phase/grid.ts'
import { SKIN } from '../shapes/shape.ts'
import { reportsTouch } from './contact-filter.ts'
import { areKin, Mark, placeAmongNeighbours } from './discs.ts'
import { proxyOf, type Solver } from './solver.ts'
import { giveOfCircles, predict } from './time-of-impact.ts'

/** Most pairs whose bounds overlap never meet, or rest on each other already. For discs that is known without proxies. */
function dropNearMisses(solver: Solver): void {
  const { sources, grid } = solver
  const { marks } = solver.bySlot
  const hasCrowd = solver.constraints.end > 0
  const { x, y, fromX, fromY } = sources.position
  const { mass } = sources.body
  const { discs } = solver.statics
  const { owners, found } = grid
  const { numbers, end } = found
  let kept = 0
  for (let i = 0; i < end; i += 2) {
    const at = numbers[i]
    const other = numbers[i + 1]
    numbers[kept] = at
    numbers[kept + 1] = other
    const a = Math.min(owners[at / Entry.Size], owners[other / Entry.Size])
    const b = Math.max(owners[at / Entry.Size], owners[other / Entry.Size])
    // The position's columns do not hold an image's path.
    if (a < 0) {
      kept += 2
      continue
    }
    const startX = fromX[b] - fromX[a]
    const startY = fromY[b] - fromY[a]
    const dx = x[b] - x[a] - startX
    const dy = y[b] - y[a] - startY
    const time = Math.max(
      0,
      Math.min(-(startX * dx + startY * dy) / (dx * dx + dy * dy + 1e-300), 1),
    )
    const nearestX = startX + dx * time
    const nearestY = startY + dy * time
    const nearest = nearestX * nearestX + nearestY * nearestY
    let reach = discs[a] + discs[b] + 2 * SKIN
    if (hasCrowd && areKin(marks, a, b) && solver.restsOn[placeAmongNeighbours(solver, a, b)] === a)
      reach -= giveOfCircles(
        Math.min(discs[a], discs[b]),
        mass[a] / mass[b],
        dx * dx + dy * dy,
        (marks[a] & marks[b] & Mark.Surrounded) !== 0,
      )
    kept += 2 - 2 * +(nearest > reach * reach)
  }
  found.end = kept
}

/** Whether a disc stays to one side of a static collider, as most do that are in the bounds of a slanted wall. */
function passesBy(solver: Solver, slot: number, still: number): boolean {
  const { position, discs } = solver.sources
  const { x, y, fromX, fromY } = position
  const wall = proxyOf(solver, still)
  const across = (y[slot] - wall.y) * wall.cos - (x[slot] - wall.x) * wall.sin
  const path = Math.abs(x[slot] - fromX[slot]) + Math.abs(y[slot] - fromY[slot])
  return Math.abs(across) > discs[slot] + path + wall.halfHeight + wall.radius + 2 * SKIN
}

/** Looks ahead for the pairs that the last search of a grid found. */
function predictPairs(solver: Solver, grid: Grid, asking: Grid): void {
  const { numbers, end } = grid.found
  const { sources } = solver
  const { width, height } = sources
  const { sensor } = sources.collider
  for (let i = 0; i < end; i += 2) {
    const at = numbers[i]
    const other = numbers[i + 1]
    const one = slotAt(asking, at)
    const two = slotAt(grid, other)
    if (one === two || solver.statics.isClear?.(two, asking.entries, at)) continue
    // A sensor blocks nothing, so one that takes no notice of the other needs no proxies.
    if (sensor[one] | sensor[two] && !reportsTouch(sources, one, two)) continue
    const first = imageAt(asking, at)
    const second = imageAt(grid, other)
    // Between two grids, one of the pair is static.
    if (asking !== grid && !first && !second) {
      if (grid === solver.grid ? passesBy(solver, two, one) : passesBy(solver, one, two)) continue
    }
    const lapsX = (first?.lapsX ?? 0) - (second?.lapsX ?? 0)
    const lapsY = (first?.lapsY ?? 0) - (second?.lapsY ?? 0)
    const sign = one < two ? 1 : -1
    predict(
      solver,
      proxyOf(solver, Math.min(one, two)),
      proxyOf(solver, Math.max(one, two)),
      lapsX && sign * lapsX * width,
      lapsY && sign * lapsY * height,
    )
  }
}

/** Looks ahead for the entries of one grid, from one on, against all those of another. */
function findImpactsIn(solver: Solver, grid: Grid, asking: Grid, from: number): void {
  findPairs(grid, asking, from)
  predictPairs(solver, grid, asking)
}

/** Looks ahead for the paths that were added, against all others. Says whether it did, or found more pairs than a limit. */
export function pairPaths(solver: Solver, mostPairs = Infinity): boolean {
  const { grid } = solver
  if (!fileEntries(grid, mostPairs)) return false
  dropNearMisses(solver)
  predictPairs(solver, grid, grid)
  return true
}

/** A static entry is often large, so it costs about as much as this many movers. */
const OUTNUMBERED = 4

/**
 * Looks ahead for the static colliders, against the tick's first paths, and the new ones against the rest.
 * The few ask the many, and then join them, so that a wall among a crowd costs only the bodies near it.
 */
export function pairStatics(solver: Solver): void {
  const { grid, statics } = solver
  const { grid: still } = statics
  // Only a mover can ask `isClear`.
  solver.hasStatics = OUTNUMBERED * still.end < grid.end && !statics.isClear
  if (solver.hasStatics) {
    findImpactsIn(solver, grid, still, Entry.Size)
    fileCopies(grid, still)
  } else findImpactsIn(solver, still, grid, Entry.Size)
  findImpactsIn(solver, still, still, statics.settled)
}

/** Looks ahead for the paths that an impact has changed. */
export function pairTurnedPaths(solver: Solver): void {
  const { grid, statics } = solver
  const from = grid.filed
  pairPaths(solver)
  if (!solver.hasStatics) findImpactsIn(solver, statics.grid, grid, from)
}
