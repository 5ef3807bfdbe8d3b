// Gives the broad phase the colliders' paths.

import { EdgeMode } from '../../movement/components.ts'
import { Entry, removeEntries, reserveEntries, UNITS } from '../broad-phase/grid.ts'
import { unfile } from '../broad-phase/static-index.ts'
import { addSweptBounds } from '../broad-phase/swept-bounds.ts'
import { SKIN } from '../shapes/shape.ts'
import { isHeldByBorder, type ShapeProxy, storePath } from './proxy.ts'
import { proxyOf, type Solver } from './solver.ts'
import { predict } from './time-of-impact.ts'

/** A collider many times the arena's size gets no more images along an axis than this. */
const MOST_WRAPS = 8

/** A wrapping collider that would go round more often than it has images stops short instead. */
function limitWraps({ sources }: Solver, proxy: ShapeProxy): void {
  const laps = Math.max(Math.abs(proxy.dx) / sources.width, Math.abs(proxy.dy) / sources.height)
  if (laps <= MOST_WRAPS / 2) return
  proxy.dx *= MOST_WRAPS / 2 / laps
  proxy.dy *= MOST_WRAPS / 2 / laps
  proxy.isChanged = true
}

/** Adds a collider's path to the grid, with an image beyond each border that it wraps over. */
function addPath(solver: Solver, proxy: ShapeProxy): void {
  const { grid, sources } = solver
  const { width, height } = sources
  const { x, y, dx, dy, reachX, reachY } = proxy
  if (proxy.isChanged) {
    storePath(proxy, sources)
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
        addSweptBounds(grid, proxy, {
          slot: proxy.slot,
          lapsX: -left - column,
          lapsY: -top - row,
          width,
          height,
        })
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
  const { grid, bySlot, sources, movingCount } = solver
  const { moving, proxy, entry } = bySlot
  const { position, hasEdges, width, height } = sources
  const { x, y, fromX, fromY } = position
  const { discs } = solver.statics
  const { entries, owners } = grid
  let at = grid.end
  let i = from
  for (; i < movingCount; i++, at += Entry.Size) {
    const slot = moving[i]
    const middleX = (x[slot] + fromX[slot]) / 2
    const middleY = (y[slot] + fromY[slot]) / 2
    const reachX = discs[slot] + Math.abs(x[slot] - middleX) + SKIN
    const reachY = discs[slot] + Math.abs(y[slot] - middleY) + SKIN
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
    entries[at] = left * UNITS
    entries[at | Entry.Top] = top * UNITS
    entries[at | Entry.Right] = right * UNITS
    entries[at | Entry.Bottom] = bottom * UNITS
    owners[at / Entry.Size] = slot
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
  if (solver.statics.grid.end > Entry.Size && solver.statics.filed.entry[slot] !== 0) {
    unfile(solver.statics, slot)
    solver.sources.body.calm[slot] = 0
  }
  solver.bySlot.marks[slot] = 0
  removeEntries(solver.grid, solver.bySlot.entry[slot], slot)
  addPath(solver, proxy)
}
