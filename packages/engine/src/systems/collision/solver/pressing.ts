// Settles who gives way when two solids meet and do not bounce. What cannot move has the last word.
import type { Solver } from './solver.ts'
import {
  addSupport,
  dropSupports,
  fitVelocity,
  isDriven,
  ROUNDING,
  SupportKind,
} from './supports.ts'
import { choosePath } from './trajectory.ts'

/** Stops a body along `sign` times the probe's normal, even if something is pushing it. */
export function stopAgainst(
  solver: Solver,
  slot: number,
  sign: number,
  speed: number,
  kind: SupportKind,
): void {
  if (addSupport(solver, slot, sign, speed, kind)) return
  dropSupports(solver, slot, SupportKind.Firm)
  addSupport(solver, slot, sign, speed, SupportKind.Firm)
}

/** Pushes a body along `sign` times the probe's normal. Says whether it had room to go. */
function pushAlong(
  solver: Solver,
  slot: number,
  sign: number,
  speed: number,
  kind: SupportKind,
): boolean {
  if (speed <= ROUNDING) {
    stopAgainst(solver, slot, sign, speed, kind)
    return true
  }
  if (addSupport(solver, slot, sign, speed, kind)) return true
  dropSupports(solver, slot, SupportKind.Soft)
  return addSupport(solver, slot, sign, speed, kind)
}

/** Makes a body give way to a solid. `sign` is 1 if the body is the probe's b. False if it is crushed. */
export function pressBySolid(solver: Solver, slot: number, solid: number, sign: number): boolean {
  const { shapes, probe } = solver
  const speed = sign * (shapes.dx[solid] * probe.normalX + shapes.dy[solid] * probe.normalY)
  return pushAlong(solver, slot, sign, speed, SupportKind.Firm)
}

/** How fast a body's path would now take it along the probe's normal, in pixels a tick. */
function speedOf(solver: Solver, slot: number): number {
  const { wish, probe } = solver
  choosePath(solver, slot)
  return wish.x * probe.normalX + wish.y * probe.normalY
}

/**
 * Ends the closing of two bodies. The one that is driven, or else held back more by
 * its supports, keeps its speed, and the other takes that speed.
 */
export function pressBodies(solver: Solver): void {
  const { a, b } = solver.probe
  const [wishedA, wishedB] = [speedOf(solver, a), speedOf(solver, b)]
  fitVelocity(solver, a)
  fitVelocity(solver, b)
  const [speedA, speedB] = [speedOf(solver, a), speedOf(solver, b)]
  if (speedA - speedB <= ROUNDING) return
  const driven = Number(isDriven(solver, a, 1)) - Number(isDriven(solver, b, -1))
  // Where neither is held, the one that runs in harder gives way.
  const leadsA = (driven || speedA - wishedA - (wishedB - speedB) || -speedB - speedA) > 0
  const [leader, follower, sign] = leadsA ? [a, b, 1] : [b, a, -1]
  const speed = leadsA ? speedA : -speedB
  // Only a driven body speeds another up. Anything else would make energy from nothing.
  const wanted = isDriven(solver, leader, sign) ? speed : Math.min(speed, 0)
  if (pushAlong(solver, follower, sign, wanted, SupportKind.Soft)) return
  const room = Math.min(-sign * speedOf(solver, follower), 0)
  stopAgainst(solver, leader, -sign, room, SupportKind.Firm)
}
