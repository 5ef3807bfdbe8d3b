// The life of a contact: its beginning, each tick that it lasts, and its end.

import { emit } from '../../../ecs/events.ts'
import { entityAt, isAlive, slotBits } from '../../../ecs/handle.ts'
import { subject } from '../../../ecs/spawn.ts'
import { addRow } from '../../../math/table.ts'
import type { Entity } from '../../../schema/entity.ts'
import { Rest } from '../broad-phase/still-colliders.ts'
import { ContactFlag, copyContact, PARTING_GAP, placeOf, reindex } from '../contacts/contacts.ts'
import { Crushed } from '../contacts/events.ts'
import { Report, reportContact, reportSpeed } from '../contacts/reports.ts'
import { relate } from '../narrow-phase/probe.ts'
import { locate } from '../narrow-phase/sweep.ts'
import {
  blocks,
  disturb,
  isAsleep,
  isLoaded,
  isStill,
  reportsTouch,
  slipsThrough,
} from './contact-filter.ts'
import { LEANING } from './gathering.ts'
import type { Solver } from './solver.ts'
import { measureContact } from './swept-bounds.ts'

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
  const row = addRow(contacts)
  contacts.a[row] = entityAt(world, a)
  contacts.b[row] = entityAt(world, b)
  contacts.prefabA[row] = source.prefab[a]
  contacts.prefabB[row] = source.prefab[b]
  contacts.since[row] = contacts.clock
  contacts.gap[row] = contacts.impulse[row] = contacts.grip[row] = contacts.strained[row] = 0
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
  solver.overruns++
  const isNew = (contacts.flags[row] & ContactFlag.Crushed) === 0
  contacts.flags[row] |= ContactFlag.Crushed | ContactFlag.Overrun
  const by = entityAt(world, solid)
  if (isNew) emit(world, Crushed, { ...subject(world, entityAt(world, slot)), by })
}

function disturbBoth(solver: Solver, row: number): void {
  disturb(solver, slotBits(solver.contacts.a[row]))
  disturb(solver, slotBits(solver.contacts.b[row]))
}

/** Keeps the contacts that pass a test, in order, and reports the end of the others. Says whether there were any. */
function keepContacts(solver: Solver, lasts: (solver: Solver, row: number) => boolean): boolean {
  const { contacts } = solver
  let kept = 0
  for (let row = 0; row < contacts.count; row++) {
    if (lasts(solver, row)) {
      if (kept < row) copyContact(contacts, row, contacts, kept)
      kept++
      continue
    }
    if (contacts.flags[row] & ContactFlag.Reported)
      reportContact(solver.reports, Report.End, contacts, row)
    if (contacts.flags[row] & ContactFlag.Firm) disturbBoth(solver, row)
  }
  const hasDropped = kept < contacts.count
  contacts.count = kept
  return hasDropped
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
  if (solver.changesSeen === solver.still.changes) return
  solver.changesSeen = solver.still.changes
  keepContacts(solver, isStillWanted)
  reindex(solver.index, solver.contacts)
}

function isAtRest({ still }: Solver, slot: number): boolean {
  return slot < still.filed.capacity && still.filed.rest[slot] > Rest.Settling
}

/** A sleeper is woken if what it leans on has shifted by this much, in pixels or radians. */
const NOTICED_SHIFT = 0.05

/** Whether the pair in the probe lies as its contact last saw it. */
function isUnchanged({ contacts, probe }: Solver, row: number, firm: boolean): boolean {
  const turn = probe.normalX * contacts.normalY[row] - probe.normalY * contacts.normalX[row]
  const wasFirm = (contacts.flags[row] & ContactFlag.Firm) !== 0
  return (
    firm === wasFirm && Math.abs(turn) + Math.abs(probe.gap - contacts.gap[row]) < NOTICED_SHIFT
  )
}

function isStillClose(solver: Solver, row: number): boolean {
  const { contacts, probe } = solver
  const a = slotBits(contacts.a[row])
  const b = slotBits(contacts.b[row])
  if (isAtRest(solver, a) && isAtRest(solver, b)) return true
  probe.time = 1
  measureContact(solver, row)
  if (probe.gap > PARTING_GAP) return false
  const flags = contacts.flags[row]
  const firm = blocks(solver, a, b) && !slipsThrough(solver)
  if (isAsleep(solver, a) || isAsleep(solver, b)) {
    if (isStill(solver, a) && isStill(solver, b) && isUnchanged(solver, row, firm)) return true
    if (firm || flags & ContactFlag.Firm) disturbBoth(solver, row)
  }
  const isStrained = (flags & ContactFlag.Struck) !== 0 || contacts.impulse[row] > 0
  contacts.flags[row] =
    (flags & (ContactFlag.Reported | ContactFlag.Crushed)) | (firm ? ContactFlag.Firm : 0)
  contacts.strained[row] = isStrained ? Math.min(contacts.strained[row] + 1, LEANING) : 0
  if (isLoaded(solver, a) || isLoaded(solver, b)) contacts.flags[row] |= ContactFlag.Loaded
  contacts.gap[row] = probe.gap
  notePoint(solver, row)
  return true
}

/** At the tick's end, ends the contacts that have parted and brings the rest up to date. */
export function reviewContacts(solver: Solver): void {
  if (keepContacts(solver, isStillClose)) reindex(solver.index, solver.contacts)
}
