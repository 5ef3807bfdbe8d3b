// Resolves the queued impacts, soonest first. What cannot move has the last word.

import { emit } from '../../../ecs/events.ts'
import { entityAt } from '../../../ecs/handle.ts'
import { subject } from '../../../ecs/spawn.ts'
import { TICKS_PER_SECOND } from '../../../ecs/time.ts'
import { EdgeMode } from '../../movement/components.ts'
import { ContactFlag, Of } from '../contacts/contacts.ts'
import { Crushed } from '../contacts/events.ts'
import { Report, report } from '../contacts/reports.ts'
import type { Probe } from '../narrow-phase/probe.ts'
import { measure } from '../narrow-phase/sweep.ts'
import { SKIN } from '../shapes/shape.ts'
import { comeOut } from './burial.ts'
import { blocks } from './contact-filter.ts'
import { beginContact } from './contact-life.ts'
import { ImpactKind, takeSoonest } from './impact-queue.ts'
import { pairTurnedPaths } from './pairing.ts'
import { replacePath } from './paths.ts'
import { isDynamic, isStill, NO_SUPPORTS, type ShapeProxy } from './proxy.ts'
import { bounce, bounceOffSolid, isSettling, restitutionOf } from './restitution.ts'
import type { Solver } from './solver.ts'
import { driveOf, lean, ROUNDING } from './supports.ts'
import {
  BUDGET,
  courseOf,
  isExhausted,
  isJostled,
  isWaiting,
  JOSTLED,
  redirect,
} from './trajectory.ts'

type Meeting = Probe<ShapeProxy>

/** An outline that wants to hear of each impact on it, before the body turns. */
export interface Struck {
  onStrike(solver: Solver, probe: Meeting, contact: number, body: ShapeProxy): void
}

/** An impact with another body costs more than one with a solid, since both must be swept again. */
const SOLID_COST = 1
const PRESS_COST = 2
const BOUNCE_COST = 4

/** Lets a moving solid go on through a body for this tick, and reports that the first time. */
function crush(
  { world, contacts: { numbers } }: Solver,
  contact: number,
  body: ShapeProxy,
  solid: ShapeProxy,
): void {
  const by = entityAt(world, solid.slot)
  if (!(numbers[contact + Of.Flags] & ContactFlag.Crushed))
    emit(world, Crushed, { ...subject(world, entityAt(world, body.slot)), by })
  numbers[contact + Of.Flags] |= ContactFlag.Crushed | ContactFlag.Overrun
}

function reportEdge({ reports, contacts }: Solver, contact: number, { a, time }: Meeting): void {
  const at = report(reports, Report.Edge, contacts.numbers, contact)
  reports.numbers[at + Of.X] = a.x + a.dx * time - a.offsetX
  reports.numbers[at + Of.Y] = a.y + a.dy * time - a.offsetY
}

/** `sign` is 1 if the body is the probe's b. */
function meetSolid(solver: Solver, probe: Meeting, contact: number, sign: number): void {
  const body = sign > 0 ? probe.b : probe.a
  const solid = sign > 0 ? probe.a : probe.b
  const speed = sign * (solid.dx * probe.normalX + solid.dy * probe.normalY) * TICKS_PER_SECOND
  const outline = solid.outline as Partial<Struck> | undefined
  outline?.onStrike?.(solver, probe, contact, body)
  // One that is being crushed has no room to bounce in.
  if (solver.contacts.numbers[contact + Of.Flags] & ContactFlag.Crushed)
    body.spent = Math.max(body.spent, JOSTLED)
  // What rattles between a moving solid and something else must at last be carried along.
  const isShoved = isJostled(body) && (!isStill(solid) || driveOf(body, probe, -sign) > 0)
  if (solid.id < 0 && body.edges === EdgeMode.Bounce) reportEdge(solver, contact, probe)
  const { vx, vy } = body
  const parts = bounceOffSolid(solver.sources, probe, body, solid, !isShoved)
  if (parts) body.supports = NO_SUPPORTS
  const hasRoom = (parts || lean(body, probe, sign, speed, speed, true)) && !isExhausted(body)
  if (!hasRoom && speed > ROUNDING) {
    crush(solver, contact, body, solid)
    // What goes through it does not strike it.
    Object.assign(body, { vx, vy })
  }
  redirect(body, probe, SOLID_COST)
  replacePath(solver, body)
}

/** How fast a body would now go along `sign` times the normal, in pixels a second. */
function speedOf(body: ShapeProxy, { normalX, normalY }: Meeting, sign: number): number {
  const { x, y } = courseOf(body)
  return sign * (x * normalX + y * normalY)
}

/** Ends the closing of two bodies. One that a solid drives keeps its speed; or else the slower does. */
function press(probe: Meeting): void {
  const { a, b } = probe
  const speedA = speedOf(a, probe, 1)
  const speedB = speedOf(b, probe, -1)
  if (speedA + speedB <= ROUNDING) return
  const driveA = driveOf(a, probe, 1)
  const driveB = driveOf(b, probe, -1)
  const leadsA = (Math.sign(driveA) - Math.sign(driveB) || speedB - speedA) > 0
  const [leader, follower, sign, speed, drive] = leadsA
    ? [a, b, 1, speedA, driveA]
    : [b, a, -1, speedB, driveB]
  // Only a driven body speeds another up. Anything else would make energy from nothing.
  const wanted = drive > 0 ? speed : Math.min(speed, 0)
  if (!isExhausted(follower) && lean(follower, probe, sign, wanted, drive, false)) return
  lean(leader, probe, -sign, Math.min(speedOf(follower, probe, -sign), 0), 0, true)
}

/** Turns one of two bodies that bounced. If that takes it into one that is waiting, it waits too. */
function rebound(
  solver: Solver,
  probe: Meeting,
  body: ShapeProxy,
  other: ShapeProxy,
  cost: number,
): void {
  if (isWaiting(body) && isStill(body)) return
  body.supports = NO_SUPPORTS
  const isBlocked = isWaiting(other) && speedOf(body, probe, body === probe.a ? 1 : -1) > ROUNDING
  redirect(body, probe, isBlocked ? BUDGET : cost)
  replacePath(solver, body)
}

/** Whether two bodies are within a pile, or meet at its edge too slowly to bounce. */
function isInPile(probe: Meeting): boolean {
  const { a, b } = probe
  if (!a.isResting && !b.isResting) return false
  return (a.isLoaded && b.isLoaded && restitutionOf(probe) < 1) || isSettling(probe, probe.closing)
}

function meetBodies(solver: Solver, probe: Meeting): void {
  const { a, b } = probe
  const isCrowd = isJostled(a) || isJostled(b)
  const isShoved = driveOf(a, probe, 1) + driveOf(b, probe, -1) > 0
  const isSpringy = !(isCrowd && isShoved) && restitutionOf(probe) > 0 && !isInPile(probe)
  if (isSpringy || !(isCrowd || isShoved)) {
    bounce(solver.sources, probe, isSpringy)
    rebound(solver, probe, a, b, BOUNCE_COST)
    rebound(solver, probe, b, a, BOUNCE_COST)
    return
  }
  press(probe)
  for (const body of [a, b]) {
    redirect(body, probe, PRESS_COST)
    replacePath(solver, body)
  }
}

/** What slides onto a flush surface meets its corner first. A moment later it is plain which face it is on. */
function measureGraze(probe: Meeting): void {
  const { time } = probe
  probe.time += 0.01
  measure(probe)
  if (probe.gap > -SKIN) return
  // It is no graze, but a blow that the tick's end has put off.
  probe.time = time
  measure(probe)
}

export function resolveImpacts(solver: Solver): void {
  const { impacts } = solver
  while (impacts.waiting > 0) {
    const { probe, kind, turnCount } = takeSoonest(impacts)
    const { a, b } = probe
    const isOn = turnCount === a.turnCount + b.turnCount
    // A buried body touches all that it was in, though it comes out of them at once.
    if (!isOn && kind !== ImpactKind.Burial) continue
    if (kind === ImpactKind.Touch && blocks(a, b)) measureGraze(probe)
    const contact = beginContact(solver, probe)
    if (!isOn || kind === ImpactKind.Touch) continue
    solver.contacts.numbers[contact + Of.Flags] |= ContactFlag.Struck
    if (kind === ImpactKind.Burial) comeOut(solver, isDynamic(a) ? a : b, probe)
    else if (isDynamic(a) && isDynamic(b)) meetBodies(solver, probe)
    else meetSolid(solver, probe, contact, isDynamic(b) ? 1 : -1)
    pairTurnedPaths(solver)
  }
}
