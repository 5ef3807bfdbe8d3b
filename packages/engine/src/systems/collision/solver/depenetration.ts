// Depenetration: overlaps are resolved by position alone, so that nothing is flung.

import { DT } from '../../../ecs/time.ts'
import type { CellIndex } from '../broad-phase/cell-index.ts'
import { ContactFlag } from '../contacts/contacts.ts'
import { closingOf } from '../narrow-phase/probe.ts'
import { sweepSolids } from '../narrow-phase/sweep.ts'
import { SKIN } from '../shapes/shapes.ts'
import { LONGEST_PUSH } from './burial.ts'
import { solve } from './constraints.ts'
import { blocks, isDynamic, slipsThrough, wraps } from './contact-filter.ts'
import { clearMembers, gatherBodies, gatherSolids, type Selection } from './gathering.ts'
import { areRound } from './give.ts'
import { STILL_SPEED } from './sleep.ts'
import type { Solver } from './solver.ts'
import { aimProbe, boundQueued, movingSolidsOf, queueImages, searchAlong } from './swept-bounds.ts'

const PASSES = 4

/** The overlap that loaded circles keep, as a share of the smaller radius, and the share of the rest that a tick mends. */
const SLOP = 0.0625
const SOFT_SHARE = 0.3

/** How many walls a push may slide along before it stops. */
const MOST_SLIDES = 3

const OVERLAPS: Selection = {
  mayBind: ({ contacts }, row) => contacts.gap[row] < -SKIN / 2,
  binds: () => true,
}

/** Shortens the push in `wall` to the first solid of an index that is in its way. */
function findWall(solver: Solver, index: CellIndex, item: number): void {
  const { probe, wall } = solver
  if (index.filed === 0) return
  searchAlong(solver, index, item)
  for (let i = 0; i < index.found.count; i++) {
    const other = index.found.slot[i]
    aimProbe(solver, item, other)
    if (isDynamic(solver, other) || !blocks(solver, probe.a, probe.b)) continue
    probe.time = 0
    probe.margin = -SKIN
    if (!sweepSolids(probe) || slipsThrough(solver)) continue
    const time = Math.max(0, probe.time - SKIN / closingOf(probe))
    if (time > wall.time || (time === wall.time && other > wall.slot)) continue
    wall.time = time
    wall.slot = other
    wall.normalX = probe.normalX
    wall.normalY = probe.normalY
  }
}

/** Leaves in `wall` the first solid in the way of a push; its time is 1 if there is none. */
function findWalls(solver: Solver, slot: number): void {
  const { grid, wall } = solver
  wall.time = 1
  wall.slot = 0
  grid.queue[grid.queued++] = slot
  if (wraps(solver, slot)) {
    boundQueued(solver)
    queueImages(solver, slot)
  }
  while (grid.queued > 0) {
    const item = grid.queue[--grid.queued]
    findWall(solver, solver.still.index, item)
    findWall(solver, movingSolidsOf(solver), item)
  }
}

/** Moves a body along its shape's path, sliding along any solid in the way. */
export function push(solver: Solver, slot: number): void {
  const { x, y, dx, dy } = solver.shapes
  const { source, wall } = solver
  for (let slide = 0; slide < MOST_SLIDES; slide++) {
    findWalls(solver, slot)
    x[slot] += dx[slot] * wall.time
    y[slot] += dy[slot] * wall.time
    source.position.x[slot] += dx[slot] * wall.time
    source.position.y[slot] += dy[slot] * wall.time
    if (wall.time === 1) break
    const into = dx[slot] * wall.normalX + dy[slot] * wall.normalY
    dx[slot] = (dx[slot] - into * wall.normalX) * (1 - wall.time)
    dy[slot] = (dy[slot] - into * wall.normalY) * (1 - wall.time)
  }
  dx[slot] = dy[slot] = 0
}

/** Stands every moving shape at the end of its path, which is where the pushes begin. */
function finishPaths(solver: Solver): void {
  const { x, y, dx, dy } = solver.shapes
  const { slot: slots, count } = solver.moving
  for (let i = 0; i < count; i++) {
    const slot = slots[i]
    x[slot] += dx[slot]
    y[slot] += dy[slot]
    dx[slot] = dy[slot] = solver.progress.since[slot] = 0
  }
  solver.areSolidsFiled = false
}

/**
 * Circles under load keep a slight overlap, and lose the rest by degrees. Lifting a pile clear at
 * once would only drop it again, and it would never come to rest.
 */
function softenRows(solver: Solver): void {
  const { contacts, shapes } = solver
  const { rows, members } = solver.constraints
  for (let row = 0; row < rows.count; row++) {
    const a = members.slot[rows.a[row]]
    const b = members.slot[rows.b[row]]
    if (!(contacts.flags[rows.contact[row]] & ContactFlag.Loaded) || !areRound(solver, a, b))
      continue
    const gap = rows.gap[row] + SLOP * Math.min(shapes.reachX[a], shapes.reachX[b])
    rows.gap[row] = gap < 0 ? gap * SOFT_SHARE : gap
  }
}

/** By their true masses, a heavy body would never be lifted off a light one that has nowhere to go. */
function evenMasses({ constraints, contacts }: Solver): void {
  const { ease } = constraints.members
  const { a, b, mass, contact, count } = constraints.rows
  for (let row = 0; row < count; row++) {
    if (!(contacts.flags[contact[row]] & ContactFlag.Loaded)) continue
    ease[a[row]] &&= 1
    ease[b[row]] &&= 1
  }
  for (let row = 0; row < count; row++) mass[row] = 1 / (ease[a[row]] + ease[b[row]])
}

/** Parts the bodies that overlap at the tick's end. */
export function depenetrate(solver: Solver): void {
  const { constraints, shapes } = solver
  const { members } = constraints
  clearMembers(solver)
  solver.probe.time = 1
  gatherBodies(solver, OVERLAPS)
  if (constraints.rows.count === 0) return
  softenRows(solver)
  gatherSolids(solver, OVERLAPS)
  evenMasses(solver)
  solve(constraints, PASSES)
  finishPaths(solver)
  for (let row = 1; row < members.count; row++) {
    const slot = members.slot[row]
    if (members.ease[row] === 0 || solver.progress.burial[slot] !== 0) continue
    const distance = Math.sqrt(members.x[row] * members.x[row] + members.y[row] * members.y[row])
    if (distance > STILL_SPEED * DT) solver.source.body.calm[slot] = 0
    const allowed = distance > LONGEST_PUSH ? LONGEST_PUSH / distance : 1
    shapes.dx[slot] = members.x[row] * allowed
    shapes.dy[slot] = members.y[row] * allowed
    push(solver, slot)
  }
}
