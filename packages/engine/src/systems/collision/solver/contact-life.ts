// The life of a contact: its beginning, each tick that it lasts, and its end.

import { emit } from '../../../ecs/events.ts'
import { entityAt, isAlive, slotBits } from '../../../ecs/handle.ts'
import { subject } from '../../../ecs/spawn.ts'
import { reserveRows } from '../../../math/table.ts'
import type { Entity } from '../../../schema/entity.ts'
import { ContactFlag, copyContact, placeOf, reindex } from '../contacts/contacts.ts'
import { Crushed } from '../contacts/events.ts'
import { Report, reportContact, reportSpeed } from '../contacts/reports.ts'
import { locate } from '../narrow-phase/contact-point.ts'
import { relate } from '../narrow-phase/probe.ts'
import { measure } from '../narrow-phase/sweep.ts'
import { SKIN } from '../shapes/shapes.ts'
import { blocks, reportsTouch, slipsThrough, wraps } from './contact-filter.ts'
import { planDepenetration } from './depenetration.ts'
import type { Solver } from './solver.ts'

/** A touch ends only at this gap, in pixels, so that one that grazes along does not flicker. */
const PARTING_GAP = 0.5

function notePoint({ contacts, probe }: Solver, row: number): void {
  locate(probe)
  contacts.x[row] = probe.pointX
  contacts.y[row] = probe.pointY
  contacts.normalX[row] = probe.normalX
  contacts.normalY[row] = probe.normalY
}

/** Starts a contact for the pair in the probe, unless it has one. Returns its row. */
export function beginContact(solver: Solver): number {
  const { contacts, index, source, world } = solver
  const { a, b } = solver.probe
  const place = placeOf(index, contacts, a, b)
  if (index.places[place] !== 0) return index.places[place] - 1
  const reported = reportsTouch(solver, a, b)
  const row = contacts.count++
  if (row === contacts.capacity) reserveRows(contacts, row + 1)
  contacts.a[row] = entityAt(world, a)
  contacts.b[row] = entityAt(world, b)
  contacts.prefabA[row] = source.prefab[a]
  contacts.prefabB[row] = source.prefab[b]
  contacts.ticks[row] = 0
  contacts.flags[row] = reported ? ContactFlag.Reported : 0
  notePoint(solver, row)
  if (contacts.count * 2 > index.places.length) reindex(index, contacts)
  else index.places[place] = row + 1
  if (!reported) return row
  relate(solver.probe)
  reportContact(solver.reports, Report.Begin, contacts, row)
  reportSpeed(solver.reports, solver.probe)
  return row
}

/** Lets a moving solid go on through a body for this tick, and reports that the first time. */
export function crush(solver: Solver, slot: number, solid: number): void {
  const { contacts, world } = solver
  const row = beginContact(solver)
  const isNew = (contacts.flags[row] & ContactFlag.Crushed) === 0
  contacts.flags[row] |= ContactFlag.Crushed | ContactFlag.Overrun
  const by = entityAt(world, solid)
  if (isNew) emit(world, Crushed, { ...subject(world, entityAt(world, slot)), by })
}

/** Keeps the contacts that pass a test, in order, and reports the end of the others. */
function keepContacts(solver: Solver, lasts: (solver: Solver, row: number) => boolean): void {
  const { contacts } = solver
  let kept = 0
  for (let row = 0; row < contacts.count; row++) {
    if (lasts(solver, row)) {
      if (kept < row) copyContact(contacts, row, contacts, kept)
      kept++
    } else if (contacts.flags[row] & ContactFlag.Reported) {
      reportContact(solver.reports, Report.End, contacts, row)
    }
  }
  contacts.count = kept
}

function isStillWanted(solver: Solver, row: number): boolean {
  const { contacts, world, source } = solver
  const a = slotBits(contacts.a[row])
  const b = slotBits(contacts.b[row])
  if (!isAlive(world, contacts.a[row] as Entity) || !source.hasCollider[a]) return false
  if (!isAlive(world, contacts.b[row] as Entity) || !source.hasCollider[b]) return false
  return reportsTouch(solver, a, b) === ((contacts.flags[row] & ContactFlag.Reported) !== 0)
}

/** Ends the contacts of removed entities, and those whose masks have changed. */
export function dropStaleContacts(solver: Solver): void {
  keepContacts(solver, isStillWanted)
  reindex(solver.index, solver.contacts)
}

function isStillClose(solver: Solver, row: number): boolean {
  const { contacts, probe, shapes, source } = solver
  const a = slotBits(contacts.a[row])
  const b = slotBits(contacts.b[row])
  probe.a = a
  probe.b = b
  probe.time = 1
  probe.shiftX = probe.shiftY = 0
  if (wraps(solver, a) || wraps(solver, b)) {
    const apartX = shapes.x[b] + shapes.dx[b] - shapes.x[a] - shapes.dx[a]
    const apartY = shapes.y[b] + shapes.dy[b] - shapes.y[a] - shapes.dy[a]
    probe.shiftX = Math.round(apartX / source.width) * source.width
    probe.shiftY = Math.round(apartY / source.height) * source.height
  }
  measure(probe)
  if (probe.gap > PARTING_GAP) return false
  const firm = blocks(solver, a, b) && !slipsThrough(solver)
  contacts.flags[row] =
    (contacts.flags[row] & (ContactFlag.Reported | ContactFlag.Crushed)) |
    (firm ? ContactFlag.Firm : 0)
  contacts.ticks[row]++
  notePoint(solver, row)
  if (firm && probe.gap < -SKIN / 2) planDepenetration(solver)
  return true
}

/** At the tick's end, ends the contacts that have parted and brings the rest up to date. */
export function reviewContacts(solver: Solver): void {
  keepContacts(solver, isStillClose)
}
