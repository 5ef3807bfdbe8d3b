import { slotsNear } from '../broad-phase/static-index.ts'
import { ContactFlag, flagsOf } from '../contacts/contacts.ts'
import { createProbe, type Probe } from '../narrow-phase/probe.ts'
import { sweep } from '../narrow-phase/sweep.ts'
import type { Shape } from '../shapes/shape.ts'
import { blocks } from './contact-filter.ts'
import { createProxy, isDynamic, isStill, type ShapeProxy } from './proxy.ts'
import { isAwake } from './sleep.ts'
import { proxyOf, type Solver } from './solver.ts'

/** Whether it is a solid that a body must never be put in or taken through. One that is crushing it is not. */
function isWall({ contacts }: Solver, body: ShapeProxy, solid: ShapeProxy): boolean {
  if (isDynamic(solid) || solid.isOneWay || !blocks(body, solid)) return false
  return !(
    flagsOf(contacts, Math.min(body.id, solid.id), Math.max(body.id, solid.id)) &
    ContactFlag.Crushed
  )
}

/** Where a stand-in for a body meets the body's walls, as those stood at the tick's start. In slot order. */
export function meetWalls(
  solver: Solver,
  body: ShapeProxy,
  standIn: Shape,
  targetGap = 0,
): Probe[] {
  const near = slotsNear(solver.statics, standIn).concat(movingSolidsOf(solver))
  return [...solver.borders, ...near.sort((a, b) => a - b).map((slot) => proxyOf(solver, slot))]
    .filter((solid) => isWall(solver, body, solid))
    .map((wall) => (isStill(wall) ? wall : copyShape(wall, { dx: 0, dy: 0 })))
    .map((wall) => Object.assign(createProbe(standIn, wall), { targetGap }))
    .filter(sweep)
}

export function movingSolidsOf(solver: Solver): number[] {
  solver.movingSolids ??= [...solver.bySlot.moving.subarray(0, solver.movingCount)].filter(
    (slot) => !isAwake(solver.sources, slot),
  )
  return solver.movingSolids
}

/** A copy of a shape, with some changes. */
export function copyShape(shape: Shape, changes: Partial<Shape>): Shape {
  return Object.assign(createProxy(), shape, changes)
}
