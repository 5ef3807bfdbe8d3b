// Gives the broad phase the colliders' paths, and the narrow phase the pairs that come of them.

import { EdgeMode } from '../../movement/components.ts'
import {
  Entry,
  fileEntries,
  findPairs,
  type Grid,
  removeEntries,
  reserveEntries,
  UNITS,
} from '../broad-phase/grid.ts'
import { unfile } from '../broad-phase/static-index.ts'
import { addSweptBounds } from '../broad-phase/swept-bounds.ts'
import { SKIN } from '../shapes/shape.ts'
import { areKin, Mark, placeAmongNeighbours } from './discs.ts'
import { isHeldByBorder, type ShapeProxy, storePath } from './proxy.ts'
import { proxyOf, type Solver } from './solver.ts'
import { giveOfCircles, predict } from './time-of-impact.ts'

/** A collider many times the arena's size gets no more images along an axis than this. */
const MOST_WRAPS = 8

/** A wrapping collider that would go round more often than it has images stops short instead. */
function limitWraps({ source }: Solver, proxy: ShapeProxy): void {
  const laps = Math.max(Math.abs(proxy.dx) / source.width, Math.abs(proxy.dy) / source.height)
  if (laps <= MOST_WRAPS / 2) return
  proxy.dx *= MOST_WRAPS / 2 / laps
  proxy.dy *= MOST_WRAPS / 2 / laps
  proxy.isChanged = true
}

/** Adds a collider's path to the grid, with an image beyond each border that it wraps over. */
function addPath(solver: Solver, proxy: ShapeProxy): void {
  const { grid, source } = solver
  const { width, height } = source
  const { x, y, dx, dy, reachX, reachY } = proxy
  if (proxy.isChanged) {
    storePath(proxy, source)
    solver.carry?.(proxy)
  }
  solver.bySlot.entry[proxy.slot] = grid.end
  addSweptBounds(grid, proxy)
  if (proxy.edges < 0) return
  const left = Math.floor((x + Math.min(dx, 0) - reachX - SKIN) / width)
  const top = Math.floor((y + Math.min(dy, 0) - reachY - SKIN) / height)
  const right = Math.floor((x + Math.max(dx, 0) + reachX + SKIN) / width)
  const bottom = Math.floor((y + Math.max(dy, 0) + reachY + SKIN) / height)
  if (left === 0 && top === 0 && right === 0 && bottom === 0) return
  if (isHeldByBorder(proxy))
    for (const border of solver.borders) predict(solver, proxy, border, 0, 0)
  if (proxy.edges !== EdgeMode.Wrap) return
  for (let row = 0; row <= Math.min(bottom - top, MOST_WRAPS); row++) {
    for (let column = 0; column <= Math.min(right - left, MOST_WRAPS); column++) {
      if (left + column !== 0 || top + row !== 0)
        addSweptBounds(grid, proxy, { lapsX: -left - column, lapsY: -top - row, width, height })
    }
  }
}

/** A path that is this long, in pixels, may be worth covering in pieces, and one this far out needs clamping. */
const PLAIN_REACH = 128
const PLAIN_RANGE = 1e6

/**
 * Adds the paths of plain circles, the commonest collider by far, which need no proxy. It goes down the
 * moving ones from some index, and returns that of the first that is not one. It leaves the grid's
 * end to its caller: V8 compiles a long loop before what follows has run, and would fall back there in every tick.
 */
function addPlainPaths(solver: Solver, from: number): number {
  const { grid, bySlot, source, movingCount } = solver
  const { moving, proxy, entry } = bySlot
  const { position, hasEdges, width, height } = source
  const { x, y, fromX, fromY } = position
  const { discs } = solver.statics
  const { entries } = grid
  const skin = SKIN
  const units = UNITS
  let at = grid.end
  let i = from
  for (; i < movingCount; i++, at += Entry.Size) {
    const slot = moving[i]
    const middleX = (x[slot] + fromX[slot]) / 2
    const middleY = (y[slot] + fromY[slot]) / 2
    const reachX = discs[slot] + Math.abs(x[slot] - middleX) + skin
    const reachY = discs[slot] + Math.abs(y[slot] - middleY) + skin
    const left = middleX - reachX
    const top = middleY - reachY
    const right = middleX + reachX
    const bottom = middleY + reachY
    const isInside = left > 0 && top > 0 && right < width && bottom < height
    if (proxy[slot] !== 0 || (!isInside && hasEdges[slot])) break
    // One that stands still may be falling asleep.
    if (x[slot] === fromX[slot] && y[slot] === fromY[slot]) break
    if (!(reachX + reachY <= PLAIN_REACH) || Math.abs(left) + Math.abs(top) > PLAIN_RANGE) break
    entry[slot] = at
    entries[at + Entry.Left] = left * units
    entries[at + Entry.Top] = top * units
    entries[at + Entry.Right] = right * units
    entries[at + Entry.Bottom] = bottom * units
    entries[at + Entry.Slot] = slot
    entries[at + Entry.LapsX] = entries[at + Entry.LapsY] = 0
    entries[at + Entry.IsOriginal] = 1
  }
  return i
}

export function addPaths(solver: Solver): void {
  const { grid, movingCount, bySlot } = solver
  for (let i = 0; i < movingCount; i++) {
    reserveEntries(grid, movingCount - i)
    const from = i
    if (bySlot.proxy[bySlot.moving[i]] === 0) i = addPlainPaths(solver, i)
    grid.end += (i - from) * Entry.Size
    if (i === movingCount) break
    const proxy = proxyOf(solver, bySlot.moving[i])
    if (proxy.edges === EdgeMode.Wrap) limitWraps(solver, proxy)
    addPath(solver, proxy)
  }
}

/** Replaces the path of a collider that has turned. If it was asleep, it is so no longer. */
export function replacePath(solver: Solver, proxy: ShapeProxy): void {
  const { slot } = proxy
  if (solver.statics.filed.entry[slot] !== 0) {
    unfile(solver.statics, slot)
    solver.source.body.calm[slot] = 0
  }
  solver.bySlot.marks[slot] = 0
  removeEntries(solver.grid, solver.bySlot.entry[slot], slot)
  addPath(solver, proxy)
}

/** Most pairs whose bounds overlap never meet, or rest on each other already. For discs that is known without proxies. */
function dropNearMisses(solver: Solver): void {
  const { source, grid } = solver
  const { marks } = solver.bySlot
  const hasCrowd = solver.constraints.rows.count > 0
  const { x, y, fromX, fromY } = source.position
  const { mass } = source.body
  const { discs } = solver.statics
  const { entries, found } = grid
  const { numbers, end } = found
  const skin = SKIN
  let kept = 0
  for (let i = 0; i < end; i += 2) {
    const at = numbers[i]
    const other = numbers[i + 1]
    numbers[kept] = at
    numbers[kept + 1] = other
    const a = Math.min(entries[at + Entry.Slot], entries[other + Entry.Slot])
    const b = Math.max(entries[at + Entry.Slot], entries[other + Entry.Slot])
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
    let reach = discs[a] + discs[b] + 2 * skin
    if (
      hasCrowd &&
      areKin(marks, a, b) &&
      solver.neighbours[placeAmongNeighbours(solver, a, b)] === a
    )
      reach -= giveOfCircles(
        Math.min(discs[a], discs[b]),
        mass[a] / mass[b],
        dx * dx + dy * dy,
        (marks[a] & marks[b] & Mark.Surrounded) !== 0,
      )
    const misses =
      +(nearest > reach * reach) &
      entries[at + Entry.IsOriginal] &
      entries[other + Entry.IsOriginal]
    kept += 2 - 2 * misses
  }
  found.end = kept
}

/** Looks ahead for the pairs that the last search of a grid found. */
function predictPairs(solver: Solver, grid: Grid, asking: Grid): void {
  const { numbers, end } = grid.found
  const { width, height } = solver.source
  for (let i = 0; i < end; i += 2) {
    const at = numbers[i]
    const other = numbers[i + 1]
    const one = asking.entries[at + Entry.Slot]
    const two = grid.entries[other + Entry.Slot]
    if (one === two || solver.statics.isClear?.(two, asking.entries, at)) continue
    const lapsX = asking.entries[at + Entry.LapsX] - grid.entries[other + Entry.LapsX]
    const lapsY = asking.entries[at + Entry.LapsY] - grid.entries[other + Entry.LapsY]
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

/** Looks ahead for the entries of a grid, from one on, against the colliders that stay put. */
export function findStaticImpacts(solver: Solver, asking: Grid, from: number): void {
  findPairs(solver.statics.grid, asking, from)
  predictPairs(solver, solver.statics.grid, asking)
}

/** Looks ahead for the paths that were added. Says whether it did, or found more pairs than a limit. */
export function findImpacts(solver: Solver, mostPairs = Infinity): boolean {
  const { grid } = solver
  const from = grid.filed
  if (!fileEntries(grid, mostPairs)) return false
  dropNearMisses(solver)
  predictPairs(solver, grid, grid)
  if (solver.statics.grid.end > Entry.Size) findStaticImpacts(solver, grid, from)
  return true
}
