// The life of a contact: its beginning, each tick that it lasts, and its end.

import { presence } from '../../../ecs/columns.ts'
import { isAlive } from '../../../ecs/handle.ts'
import { TICKS_PER_SECOND } from '../../../ecs/time.ts'
import type { Entity } from '../../../schema/entity.ts'
import { EdgeMode } from '../../movement/components.ts'
import { isSettled } from '../broad-phase/static-index.ts'
import {
  addContact,
  CLOCK,
  ContactFlag,
  findContact,
  Of,
  PARTING_GAP,
  reindex,
} from '../contacts/contacts.ts'
import { Extra, Report, report } from '../contacts/reports.ts'
import type { Probe } from '../narrow-phase/probe.ts'
import { locate, measure } from '../narrow-phase/sweep.ts'
import { Collider } from '../shapes/collider.ts'
import { holdsFirm, isOneWay, reportsTouch } from './contact-filter.ts'
import { areKin, measureDiscs } from './discs.ts'
import type { ShapeProxy, Sources } from './proxy.ts'
import { proxyOf, type Solver } from './solver.ts'

function notePoint(numbers: Float64Array, contact: number, probe: Probe): void {
  numbers[contact + Of.X] = probe.pointX
  numbers[contact + Of.Y] = probe.pointY
  numbers[contact + Of.NormalX] = probe.normalX
  numbers[contact + Of.NormalY] = probe.normalY
  numbers[contact + Of.Gap] = probe.gap
}

/** The contact of the pair in a probe, begun now if it has none. */
export function beginContact(solver: Solver, probe: Probe<ShapeProxy>): number {
  const { contacts, sources, reports } = solver
  const { a, b } = probe
  const known = findContact(contacts, a.id, b.id)
  if (known) return known
  const contact = addContact(contacts, a.id, b.id)
  const { numbers } = contacts
  numbers[contact + Of.EntityA] = a.entity
  numbers[contact + Of.EntityB] = b.entity
  numbers[contact + Of.PrefabA] = a.prefab
  numbers[contact + Of.PrefabB] = b.prefab
  numbers[contact + Of.Since] = numbers[CLOCK]
  numbers[contact + Of.Impulse] = numbers[contact + Of.Grip] = numbers[contact + Of.Strained] = 0
  numbers[contact + Of.Flags] = reportsTouch(sources, a.id, b.id) ? ContactFlag.Reported : 0
  locate(probe)
  notePoint(numbers, contact, probe)
  if (numbers[contact + Of.Flags]) {
    const at = report(reports, Report.Begin, numbers, contact)
    reports.numbers[at + Extra.Speed] = Math.max(0, probe.closing * TICKS_PER_SECOND)
  }
  return contact
}

/** If one of a probe's pair wraps, shifts them so that a corner of it, from 0 to 3, lies in the arena. */
function shiftByCorner(
  probe: Probe,
  { width, height }: Sources,
  proxy: ShapeProxy,
  corner: number,
): void {
  if (proxy.edges !== EdgeMode.Wrap) return
  const sign = proxy === probe.a ? -1 : 1
  const x = proxy.x + proxy.dx * probe.time + (corner & 1 ? 1 : -1) * (proxy.reachX + PARTING_GAP)
  const y = proxy.y + proxy.dy * probe.time + (corner & 2 ? 1 : -1) * (proxy.reachY + PARTING_GAP)
  probe.shiftX += sign * Math.floor(x / width) * width
  probe.shiftY += sign * Math.floor(y / height) * height
}

/** Measures the pair in a probe at its time. One that lies over a wrapping border may touch on either side. */
export function measurePair(probe: Probe<ShapeProxy>, sources: Sources): void {
  const { a, b } = probe
  const corners = a.edges === EdgeMode.Wrap || b.edges === EdgeMode.Wrap ? 4 : 1
  for (let corner = 0; corner < corners; corner++) {
    probe.shiftX = probe.shiftY = 0
    shiftByCorner(probe, sources, a, corner)
    shiftByCorner(probe, sources, b, corner)
    measure(probe)
    if (probe.gap <= PARTING_GAP) return
  }
}

/** Measures a contact's pair at the tick's start or end. */
export function measureContact(solver: Solver, contact: number, time: 0 | 1): Probe<ShapeProxy> {
  const { probe } = solver
  const { numbers } = solver.contacts
  probe.a = proxyOf(solver, numbers[contact + Of.A] | 0)
  probe.b = proxyOf(solver, numbers[contact + Of.B] | 0)
  probe.time = time
  measurePair(probe, solver.sources)
  return probe
}

function wakeBoth({ sources, contacts: { numbers } }: Solver, contact: number): void {
  const { calm } = sources.body
  calm[numbers[contact + Of.A]] = calm[Math.max(numbers[contact + Of.B], 0)] = 0
}

/** Keeps the contacts that pass a test, in order, and reports the end of the others. */
function keepContacts(solver: Solver, lasts: (solver: Solver, contact: number) => boolean): void {
  const { contacts } = solver
  const { numbers, end } = contacts
  let kept: number = Of.Size
  for (let contact = kept; contact < end; contact += Of.Size) {
    if (lasts(solver, contact)) {
      if (kept < contact) for (let i = 0; i < Of.Size; i++) numbers[kept + i] = numbers[contact + i]
      kept += Of.Size
      continue
    }
    const flags = numbers[contact + Of.Flags]
    if (flags & ContactFlag.Reported) report(solver.reports, Report.End, numbers, contact)
    if (flags & ContactFlag.Firm) wakeBoth(solver, contact)
  }
  contacts.end = kept
  if (kept < end) reindex(contacts)
}

/** Ends the contacts of removed entities, and those whose masks have changed. */
export function dropStaleContacts(solver: Solver): void {
  const { world, sources } = solver
  const { numbers } = solver.contacts
  const hasCollider = presence(world, Collider)
  const isThere = (slot: number, entity: number): boolean =>
    slot < 0 || (hasCollider[slot] === 1 && isAlive(world, entity as Entity))
  keepContacts(solver, (_, contact) => {
    const a = numbers[contact + Of.A] | 0
    const b = numbers[contact + Of.B] | 0
    return (
      isThere(a, numbers[contact + Of.EntityA]) &&
      isThere(b, numbers[contact + Of.EntityB]) &&
      reportsTouch(sources, a, b) === ((numbers[contact + Of.Flags] & ContactFlag.Reported) !== 0)
    )
  })
}

/** Bodies wake if their contact shifts by this much in a tick, in pixels or radians. */
const NOTICED_SHIFT = 0.05

/** Whether a contact has changed noticeably since it was last measured, with its pair's own motion added or not. */
function hasShifted(
  numbers: Float64Array,
  contact: number,
  probe: Probe,
  withMotion: boolean,
): boolean {
  const turn =
    probe.normalX * numbers[contact + Of.NormalY] - probe.normalY * numbers[contact + Of.NormalX]
  const shift = Math.abs(turn) + Math.abs(probe.gap - numbers[contact + Of.Gap])
  return (withMotion ? shift + Math.abs(probe.dx) + Math.abs(probe.dy) : shift) > NOTICED_SHIFT
}

/** Measures any contact at the tick's end. Says whether it lasts, and if so brings it up to date. */
function review(solver: Solver, contact: number): boolean {
  const { numbers } = solver.contacts
  const probe = measureContact(solver, contact, 1)
  if (probe.gap > PARTING_GAP) return false
  const wasFirm = numbers[contact + Of.Flags] & ContactFlag.Firm
  const isRisingThrough = !wasFirm && isOneWay(probe) && probe.closing < -NOTICED_SHIFT
  const firm = holdsFirm(probe) && !isRisingThrough ? ContactFlag.Firm : 0
  if (probe.b.id < 0 && !firm) return false
  if (firm !== wasFirm || (firm && hasShifted(numbers, contact, probe, true)))
    wakeBoth(solver, contact)
  numbers[contact + Of.Flags] =
    (numbers[contact + Of.Flags] & ~(ContactFlag.Firm | ContactFlag.Overrun)) | firm
  locate(probe)
  notePoint(numbers, contact, probe)
  return true
}

function isStillClose(solver: Solver, contact: number): boolean {
  const { statics, sources } = solver
  const { numbers } = solver.contacts
  const a = numbers[contact + Of.A] | 0
  const b = numbers[contact + Of.B] | 0
  if (isSettled(statics, a) && isSettled(statics, b)) return true
  if (b < 0) return review(solver, contact)
  const probe = measureDiscs(solver, a, b, 1)
  // Those that seem to be half an arena apart may touch across its border.
  const furthest = Math.min(sources.width, sources.height) / 2 - statics.discs[a] - statics.discs[b]
  if (probe.gap > PARTING_GAP && probe.gap < furthest) return false
  const wasFirm = numbers[contact + Of.Flags] & ContactFlag.Firm
  if (!(wasFirm && probe.gap <= PARTING_GAP && areKin(solver.bySlot.marks, a, b)))
    return review(solver, contact)
  if (hasShifted(numbers, contact, probe, false)) wakeBoth(solver, contact)
  notePoint(numbers, contact, probe)
  return true
}

/** At the tick's end, ends the contacts that have parted and brings the rest up to date. */
export function reviewContacts(solver: Solver): void {
  keepContacts(solver, isStillClose)
}
