// Before anything is swept, bodies that rest on each other agree on their velocities. Each contact
// starts from the impulse that held it in the last tick, so a tall stack is right after a few ticks.
// A body that touches only solids needs none of this: impacts alone get that exactly right.

import { DT, TICKS_PER_SECOND } from '../../../ecs/time.ts'
import { withRoom } from '../../../math/table.ts'
import { ContactFlag, Of, PARTING_GAP } from '../contacts/contacts.ts'
import type { Probe } from '../narrow-phase/probe.ts'
import { BURIED, SKIN } from '../shapes/shape.ts'
import { Member, MOST_EXCESS, Row, solve } from './constraints.ts'
import { holdsFirm } from './contact-filter.ts'
import { measureContact } from './contact-life.ts'
import { notePath } from './depenetration.ts'
import {
  areKin,
  kinOf,
  Mark,
  markContact,
  measureDiscs,
  NEIGHBOURS,
  placeAmongNeighbours,
} from './discs.ts'
import type { ShapeProxy } from './proxy.ts'
import { frictionOf, isSettling, restitutionOf } from './restitution.ts'
import { isAwake } from './sleep.ts'
import { proxyOf, type Solver } from './solver.ts'

const PASSES = 8

/** Pairs that have pressed on each other for this many ticks in a row no longer bounce. */
const STRAINED = 3

function isResting(probe: Probe<ShapeProxy>, strained: number): boolean {
  const { a, b } = probe
  const restitution = restitutionOf(probe)
  const isPressed = strained >= STRAINED || a.isLoaded || b.isLoaded
  return (
    restitution === 0 ||
    (restitution < 1 && isPressed) ||
    isSettling(probe, Math.abs(probe.closing))
  )
}

/** Adds a row for a contact that has been measured. One that only overlaps limits no velocity. */
function addRow(solver: Solver, contact: number, rests: boolean, friction: number): void {
  const { probe, bySlot } = solver
  const { numbers } = solver.contacts
  const { rows, end: row } = solver.constraints
  solver.constraints.end += Row.Size
  const a = numbers[contact + Of.A]
  const b = Math.max(numbers[contact + Of.B], 0)
  rows[row + Row.A] = bySlot.proxy[a] * Member.Size
  rows[row + Row.B] = bySlot.proxy[b] * Member.Size
  rows[row + Row.NormalX] = probe.normalX
  rows[row + Row.NormalY] = probe.normalY
  rows[row + Row.Limit] = rests ? Math.max(probe.gap, 0) * TICKS_PER_SECOND : Infinity
  rows[row + Row.Impulse] = rests ? numbers[contact + Of.Impulse] : 0
  rows[row + Row.Friction] = friction
  rows[row + Row.Grip] = rests && friction > 0 ? numbers[contact + Of.Grip] : 0
  rows[row + Row.Excess] = bySlot.marks[a] & bySlot.marks[b] & Mark.Surrounded ? MOST_EXCESS : 0
  rows[row + Row.Contact] = contact
  numbers[contact + Of.Gap] = probe.gap
}

/** Adds a contact's constraint, if it is at rest or overlaps. Says whether it is at rest. */
function addConstraint(solver: Solver, contact: number, hasSolid: boolean): boolean {
  const { numbers } = solver.contacts
  const probe = measureContact(solver, contact, 0)
  const { gap } = probe
  const isCrushed = (numbers[contact + Of.Flags] & ContactFlag.Crushed) !== 0
  if (gap > PARTING_GAP || !holdsFirm(probe)) return false
  // A corner may be a seam between two tiles, and a solid that a body is in shows it no true face.
  if (hasSolid && !isCrushed && (probe.atCorner || gap < -BURIED)) return false
  const rests = !isCrushed && isResting(probe, numbers[contact + Of.Strained])
  if (rests || gap <= -SKIN / 2) addRow(solver, contact, rests, frictionOf(probe))
  return rests
}

function constrainBodies(solver: Solver, contacts: readonly number[]): void {
  const { numbers } = solver.contacts
  const { marks } = solver.bySlot
  for (let i = 0; i < contacts.length; i++) {
    const contact = contacts[i]
    const a = numbers[contact + Of.A] | 0
    const b = numbers[contact + Of.B] | 0
    const isQuick = areKin(marks, a, b) && measureDiscs(solver, a, b, 0).gap <= PARTING_GAP
    if (isQuick) {
      addRow(solver, contact, true, 0)
      solver.restsOn[placeAmongNeighbours(solver, a, b)] = a
    }
    if (isQuick || addConstraint(solver, contact, false)) {
      marks[a] |= Mark.Resting
      marks[b] |= Mark.Resting
    }
    numbers[contact + Of.Impulse] = numbers[contact + Of.Grip] = 0
  }
}

function constrainToSolid(solver: Solver, contact: number): void {
  const { numbers } = solver.contacts
  const a = numbers[contact + Of.A]
  const body = isAwake(solver.sources, a) ? a : numbers[contact + Of.B]
  const isCrushed = numbers[contact + Of.Flags] & ContactFlag.Crushed
  if (solver.bySlot.marks[body] & Mark.Resting || isCrushed) addConstraint(solver, contact, true)
  numbers[contact + Of.Impulse] = numbers[contact + Of.Grip] = 0
}

/** Counts the ticks in a row for which a pair has pressed. */
function noteStrain(numbers: Float64Array, contact: number): void {
  const isStrained =
    numbers[contact + Of.Impulse] > 0 || numbers[contact + Of.Flags] & ContactFlag.Struck
  numbers[contact + Of.Strained] = isStrained
    ? Math.min(numbers[contact + Of.Strained] + 1, STRAINED)
    : 0
  numbers[contact + Of.Flags] &= ~ContactFlag.Struck
}

/** Whether a pair needs no constraint since it gives back all its speed, and nothing presses it together. */
function bouncesForEver({ sources, contacts: { numbers } }: Solver, contact: number): boolean {
  const isFree = sources.pulls.count === 0 && !sources.acceleration
  const isPerfect =
    sources.body.bounce[numbers[contact + Of.A]] === 1 && numbers[contact + Of.B] > 0
  return isFree && isPerfect && numbers[contact + Of.Gap] >= 0
}

/** The contacts that hold an awake body off another, and those that hold one off a solid. It marks the first kind's bodies. */
function sortContacts(solver: Solver): { betweenBodies: number[]; withSolids: number[] } {
  const { sources } = solver
  const { marks } = solver.bySlot
  const { numbers, end } = solver.contacts
  const betweenBodies: number[] = []
  const withSolids: number[] = []
  for (let contact: number = Of.Size; contact < end; contact += Of.Size) {
    const a = numbers[contact + Of.A] | 0
    const b = numbers[contact + Of.B] | 0
    if (!(numbers[contact + Of.Flags] & ContactFlag.Firm) || bouncesForEver(solver, contact))
      continue
    const awake = +isAwake(sources, a) + +isAwake(sources, b)
    if (awake > 0) noteStrain(numbers, contact)
    if (awake === 1) withSolids.push(contact)
    if (awake < 2) continue
    betweenBodies.push(contact)
    markContact(marks, a, numbers[contact + Of.Impulse] > 0)
    markContact(marks, b, numbers[contact + Of.Impulse] > 0)
  }
  return { betweenBodies, withSolids }
}

/** Gives each marked body its proxy. In slot order, that reads the columns from end to end. */
function loadBodies(solver: Solver): void {
  const { marks, moving } = solver.bySlot
  for (let i = 0; i < solver.movingCount; i++) {
    const slot = moving[i]
    if (marks[slot] === 0) continue
    const body = proxyOf(solver, slot)
    body.isLoaded = (marks[slot] & Mark.Loaded) !== 0
    body.isSurrounded = (marks[slot] & Mark.Surrounded) !== 0
    marks[slot] |= kinOf(solver, body)
  }
  const size = (solver.proxies.count + 1) * NEIGHBOURS
  solver.restsOn = withRoom(solver.restsOn, size).fill(0, 0, size)
}

/** Solids come last, so that they have the last word in each pass. */
function gatherConstraints(solver: Solver): void {
  const { betweenBodies, withSolids } = sortContacts(solver)
  if (betweenBodies.length > 0) loadBodies(solver)
  constrainBodies(solver, betweenBodies)
  for (const contact of withSolids) constrainToSolid(solver, contact)
}

/** Changes the velocities and paths of bodies in lasting contact, so that they do not close. */
export function solveResting(solver: Solver): void {
  const { constraints, proxies } = solver
  const { marks } = solver.bySlot
  const { end } = solver.contacts
  constraints.end = 0
  constraints.rows = withRoom(constraints.rows, (end / Of.Size) * Row.Size)
  gatherConstraints(solver)
  if (constraints.end === 0) return
  constraints.members = withRoom(constraints.members, (proxies.count + 1) * Member.Size)
  const { members } = constraints
  for (let i = 0, at = Member.Size; i < proxies.count; i++, at += Member.Size) {
    const proxy = proxies.items[i]
    members[at + Member.X] = proxy.vx
    members[at + Member.Y] = proxy.vy
    members[at + Member.InverseMass] = proxy.inverseMass
  }
  solve(constraints, PASSES)
  for (let i = 0, at = Member.Size; i < proxies.count; i++, at += Member.Size) {
    const proxy = proxies.items[i]
    proxy.isResting = (marks[proxy.slot] & Mark.Resting) !== 0
    if (proxy.isResting) {
      proxy.vx = members[at + Member.X]
      proxy.vy = members[at + Member.Y]
      proxy.dx = proxy.vx * DT
      proxy.dy = proxy.vy * DT
      proxy.isChanged = true
    } else {
      marks[proxy.slot] = 0
    }
    notePath(members, at, proxy)
  }
}
