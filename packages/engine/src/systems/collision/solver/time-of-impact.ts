// Finds the time of impact of a pair on their present paths, and queues it.

import { DT } from '../../../ecs/time.ts'
import { take } from '../../../math/pool.ts'
import { ContactFlag, findContact, flagsOf } from '../contacts/contacts.ts'
import { type Probe, turnOf } from '../narrow-phase/probe.ts'
import { sweep } from '../narrow-phase/sweep.ts'
import { BURIED, SKIN } from '../shapes/shape.ts'
import { blocks, isOneWay, isStatic, reportsTouch, slipsThrough } from './contact-filter.ts'
import { ImpactKind, schedule } from './impact-queue.ts'
import { isDynamic, type ShapeProxy } from './proxy.ts'
import { approachOf, restitutionOf } from './restitution.ts'
import type { Solver } from './solver.ts'
import { isDriven } from './supports.ts'
import { isWaiting } from './trajectory.ts'

/** How far resting boxes may sink into each other, in pixels. They have seams to catch on. */
const BOX_GIVE = 0.02

/**
 * Circles have none. Theirs is a share of the smaller radius, and greater if they are alike and slow.
 * Deep in a pressed crowd it is greatest: there one impact would set off thousands.
 */
const FIRM_GIVE = 0.1
const SOFT_GIVE = 0.5
const CROWD_GIVE = 1.2

/** The most that masses may differ for the solve to hold them apart quickly. */
const MOST_MASS_RATIO = 8

/** Closing by less than this many pixels a tick is left to depenetration, until this many times the give deep. */
const CREEP = 0.01
const CREEP_DEPTH = 1.1

/**
 * How far two bodies may sink into each other without an impact, in pixels. The solve leaves those in
 * a crowd closing a little, and an impact for each would stir the crowd for ever.
 */
function giveOf(probe: Probe<ShapeProxy>): number {
  const { a, b } = probe
  if (!(a.isResting || b.isResting) || isOneWay(probe) || restitutionOf(probe) === 1) return SKIN
  const radius = Math.min(a.radius, b.radius)
  if (radius === 0) return BOX_GIVE
  const dx = a.dx - b.dx
  const dy = a.dy - b.dy
  const speedSquared = isDriven(a) || isDriven(b) ? Infinity : dx * dx + dy * dy
  return giveOfCircles(
    radius,
    a.inverseMass / b.inverseMass,
    speedSquared,
    a.isSurrounded && b.isSurrounded,
  )
}

/** The same for circles, from the smaller radius, the ratio of their masses and how fast one passes the other. */
export function giveOfCircles(
  radius: number,
  ratio: number,
  speedSquared: number,
  areInCrowd: boolean,
): number {
  const areAlike = ratio < MOST_MASS_RATIO && ratio > 1 / MOST_MASS_RATIO
  const give = radius * (areInCrowd ? CROWD_GIVE : SOFT_GIVE)
  // They are slow if they would take two ticks to sink that far.
  return areAlike && 4 * speedSquared < give * give ? give : radius * FIRM_GIVE
}

function bodiesCollide(probe: Probe<ShapeProxy>): boolean {
  const give = giveOf(probe)
  probe.targetGap = -give
  if (!sweep(probe) || slipsThrough(probe)) return false
  // The push of depenetration is no blow.
  const closing = isWaiting(probe.a) || isWaiting(probe.b) ? probe.closing : approachOf(probe) * DT
  return closing > (give > SKIN && probe.gap > -CREEP_DEPTH * give ? CREEP : SKIN / 16)
}

/** What comes of a body and a solid that block each other, if anything. */
function meetingWithSolid({ contacts }: Solver, probe: Probe<ShapeProxy>): ImpactKind | undefined {
  const { a, b } = probe
  probe.targetGap = -SKIN
  const meets = sweep(probe) && !slipsThrough(probe)
  const isInside = probe.gap < -BURIED && a.turnCount + b.turnCount === 0 && b.id > 0
  if (!meets && !isInside) return undefined
  const flags = flagsOf(contacts, a.id, b.id)
  if (isInside && !(flags & ContactFlag.Crushed) && !isOneWay(probe)) return ImpactKind.Burial
  return meets && !(flags & ContactFlag.Overrun) ? ImpactKind.Solid : undefined
}

function findMeeting(solver: Solver, probe: Probe<ShapeProxy>): ImpactKind | undefined {
  const { sources } = solver
  const { a, b } = probe
  const start = Math.max(a.since, b.since)
  probe.time = start
  if (blocks(a, b)) {
    const areBodies = isDynamic(a) && isDynamic(b)
    const kind = areBodies
      ? bodiesCollide(probe)
        ? ImpactKind.Solid
        : undefined
      : meetingWithSolid(solver, probe)
    if (kind !== undefined) return kind
  } else if (!reportsTouch(sources, a.id, b.id) || (isStatic(sources, a) && isStatic(sources, b))) {
    return undefined
  }
  if (findContact(solver.contacts, a.id, b.id)) return undefined
  probe.time = start
  probe.targetGap = SKIN
  return sweep(probe) ? ImpactKind.Touch : undefined
}

/** Looks ahead for two colliders, the lower slot first, with a shift added to that one's position. */
export function predict(
  solver: Solver,
  a: ShapeProxy,
  b: ShapeProxy,
  shiftX: number,
  shiftY: number,
): void {
  const { impacts } = solver
  const impact = take(impacts.pool)
  const { probe } = impact
  probe.a = a
  probe.b = b
  probe.shiftX = shiftX
  probe.shiftY = shiftY
  const kind = findMeeting(solver, probe)
  if (kind === undefined) {
    impacts.pool.count--
    return
  }
  impact.kind = kind
  impact.order = kind === ImpactKind.Burial ? -1 : turnOf(probe)
  impact.turnCount = a.turnCount + b.turnCount
  // The sweep went a skin deep. The turn itself is made at the surface.
  if (kind === ImpactKind.Solid)
    probe.time = Math.max(a.since, b.since, probe.time - SKIN / probe.closing)
  schedule(impacts, impact)
}
