// Before anything is swept, bodies that rest on each other agree on their velocities. Each contact
// starts from the impulse that held it in the last tick, so a tall stack is right after a few ticks.
// A body that touches only solids needs none of this: impacts alone get that exactly right.

import { DT, TICKS_PER_SECOND } from '../../../ecs/time.ts'
import { reserveRows } from '../../../math/table.ts'
import { ContactFlag, Of, PARTING_GAP } from '../contacts/contacts.ts'
import { closingOf, type Probe } from '../narrow-phase/probe.ts'
import { BURIED, SKIN } from '../shapes/shape.ts'
import { solve } from './constraints.ts'
import { holdsFirm } from './contact-filter.ts'
import { measureContact } from './contact-life.ts'
import { isDynamic, type ShapeProxy } from './proxy.ts'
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
    isSettling(probe, Math.abs(closingOf(probe)))
  )
}

/** Adds a contact's constraint, if it is at rest or overlaps. One that only overlaps limits no velocity. */
function addConstraint(solver: Solver, contact: number, hasSolid: boolean): void {
  const { numbers } = solver.contacts
  const probe = measureContact(solver, contact, 0)
  const { a, b, gap } = probe
  const isCrushed = (numbers[contact + Of.Flags] & ContactFlag.Crushed) !== 0
  const impulse = numbers[contact + Of.Impulse]
  const grip = numbers[contact + Of.Grip]
  numbers[contact + Of.Impulse] = numbers[contact + Of.Grip] = 0
  if (gap > PARTING_GAP || !holdsFirm(probe)) return
  // A corner may be a seam between two tiles, and a solid that a body is in shows it no true face.
  if (hasSolid && !isCrushed && (probe.atCorner || gap < -BURIED)) return
  const rests = !isCrushed && isResting(probe, numbers[contact + Of.Strained])
  if (!rests && gap > -SKIN / 2) return
  if (rests && !hasSolid) a.isResting = b.isResting = true
  const { rows } = solver.constraints
  const row = rows.count++
  rows.a[row] = solver.bySlot.proxy[a.slot]
  rows.b[row] = solver.bySlot.proxy[b.slot]
  rows.contact[row] = contact
  rows.normalX[row] = probe.normalX
  rows.normalY[row] = probe.normalY
  rows.limit[row] = rests ? Math.max(gap, 0) * TICKS_PER_SECOND : Infinity
  rows.friction[row] = frictionOf(solver.source, probe)
  rows.impulse[row] = rests ? impulse : 0
  rows.grip[row] = rests && rows.friction[row] > 0 ? grip : 0
  numbers[contact + Of.Gap] = gap
}

/** Notes which bodies bore another in the last tick, and for how long each pair has pressed. */
function noteStrain(solver: Solver, contact: number): void {
  const { numbers } = solver.contacts
  const isStrained =
    numbers[contact + Of.Impulse] > 0 || numbers[contact + Of.Flags] & ContactFlag.Struck
  numbers[contact + Of.Strained] = isStrained
    ? Math.min(numbers[contact + Of.Strained] + 1, STRAINED)
    : 0
  numbers[contact + Of.Flags] &= ~ContactFlag.Struck
  if (numbers[contact + Of.Impulse] === 0) return
  const a = proxyOf(solver, numbers[contact + Of.A])
  const b = proxyOf(solver, numbers[contact + Of.B])
  if (isDynamic(a) && isDynamic(b)) a.isLoaded = b.isLoaded = true
}

/** Whether a pair needs no constraint since it gives back all its speed, and nothing presses it together. */
function bouncesForEver({ source, contacts: { numbers } }: Solver, contact: number): boolean {
  const isFree = source.pulls.count === 0 && !source.acceleration
  const isPerfect = source.body.bounce[numbers[contact + Of.A]] === 1 && numbers[contact + Of.B] > 0
  return isFree && isPerfect && numbers[contact + Of.Gap] >= 0
}

/** Solids come last, so that they have the last word in each pass. */
function gatherConstraints(solver: Solver): void {
  const { source } = solver
  const { numbers, end } = solver.contacts
  const betweenBodies: number[] = []
  const withSolids: number[] = []
  for (let contact: number = Of.Size; contact < end; contact += Of.Size) {
    const awake =
      +isAwake(source, numbers[contact + Of.A]) + +isAwake(source, numbers[contact + Of.B])
    if (
      awake === 0 ||
      bouncesForEver(solver, contact) ||
      !(numbers[contact + Of.Flags] & ContactFlag.Firm)
    )
      continue
    noteStrain(solver, contact)
    ;(awake === 2 ? betweenBodies : withSolids).push(contact)
  }
  for (const contact of betweenBodies) addConstraint(solver, contact, false)
  for (const contact of withSolids) {
    const body = proxyOf(
      solver,
      isAwake(source, numbers[contact + Of.A]) ? numbers[contact + Of.A] : numbers[contact + Of.B],
    )
    if (body.isResting || numbers[contact + Of.Flags] & ContactFlag.Crushed)
      addConstraint(solver, contact, true)
    else numbers[contact + Of.Impulse] = numbers[contact + Of.Grip] = 0
  }
}

/** Changes the velocities and paths of bodies in lasting contact, so that they do not close. */
export function solveResting(solver: Solver): void {
  const { constraints, proxies } = solver
  const { rows, members } = constraints
  const { numbers, end } = solver.contacts
  rows.count = 0
  reserveRows(rows, end / Of.Size)
  gatherConstraints(solver)
  if (rows.count === 0) return
  reserveRows(members, proxies.count + 1)
  for (let i = 0; i < proxies.count; i++) {
    const { velocityX, velocityY, inverseMass } = proxies.items[i]
    members.x[i + 1] = velocityX
    members.y[i + 1] = velocityY
    members.inverseMass[i + 1] = inverseMass
  }
  solve(constraints, PASSES)
  for (let row = 0; row < rows.count; row++) {
    numbers[rows.contact[row] + Of.Impulse] = rows.impulse[row]
    numbers[rows.contact[row] + Of.Grip] = rows.grip[row]
  }
  for (let i = 0; i < proxies.count; i++) {
    const proxy = proxies.items[i]
    if (!proxy.isResting) continue
    proxy.velocityX = members.x[i + 1]
    proxy.velocityY = members.y[i + 1]
    proxy.dx = proxy.velocityX * DT
    proxy.dy = proxy.velocityY * DT
    proxy.isChanged = true
  }
}
