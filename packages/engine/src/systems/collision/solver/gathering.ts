// Turns contacts into the rows of a solve. A body that touches only solids needs none: impacts alone
// get that exactly right.

import { slotBits } from '../../../ecs/handle.ts'
import { addRow } from '../../../math/table.ts'
import { ContactFlag, PARTING_GAP } from '../contacts/contacts.ts'
import { BURIED } from '../shapes/shapes.ts'
import {
  blocks,
  inverseMass,
  isAsleep,
  isDynamic,
  isHeldByBorder,
  slipsThrough,
} from './contact-filter.ts'
import type { Solver } from './solver.ts'
import { measureContact } from './swept-bounds.ts'

/** Pairs that have pressed on each other for this many ticks in a row no longer bounce. */
export const LEANING = 3

/** Which contacts a solve takes in. */
export interface Selection {
  /** A quick test, before the pair is measured. */
  mayBind(solver: Solver, contact: number): boolean
  /** The test of the measured pair in the probe. For the border, `b` is 0 and the contact is -1. */
  binds(solver: Solver, contact: number): boolean
}

export function clearMembers({ constraints, progress }: Solver): void {
  const { members, rows } = constraints
  for (let row = 1; row < members.count; row++) progress.member[members.slot[row]] = 0
  members.count = 1
  rows.count = 0
}

function memberOf(solver: Solver, slot: number): number {
  const { member } = solver.progress
  if (slot === 0 || member[slot] !== 0) return member[slot]
  const { members } = solver.constraints
  const row = addRow(members)
  members.slot[row] = slot
  members.x[row] = members.y[row] = members.isLoaded[row] = 0
  members.ease[row] = inverseMass(solver, slot)
  member[slot] = row
  return row
}

function addProbed(solver: Solver, contact: number): void {
  const { probe } = solver
  const { rows, members } = solver.constraints
  const row = addRow(rows)
  rows.a[row] = memberOf(solver, probe.a)
  rows.b[row] = memberOf(solver, probe.b)
  rows.contact[row] = contact
  rows.normalX[row] = probe.normalX
  rows.normalY[row] = probe.normalY
  rows.gap[row] = probe.gap
  rows.mass[row] = 1 / (members.ease[rows.a[row]] + members.ease[rows.b[row]])
  rows.friction[row] = rows.impulse[row] = rows.grip[row] = 0
}

function holdsFirm(solver: Solver): boolean {
  return blocks(solver, solver.probe.a, solver.probe.b) && !slipsThrough(solver)
}

/** Whether it is a body that is awake. */
function isSwept(solver: Solver, slot: number): boolean {
  return isDynamic(solver, slot) && !isAsleep(solver, slot)
}

/** Adds the contacts between bodies, measured at the probe's time. */
export function gatherBodies(solver: Solver, selection: Selection): void {
  const { contacts, probe } = solver
  for (let row = 0; row < contacts.count; row++) {
    if (!(contacts.flags[row] & ContactFlag.Firm) || !selection.mayBind(solver, row)) continue
    if (!isSwept(solver, slotBits(contacts.a[row])) || !isSwept(solver, slotBits(contacts.b[row])))
      continue
    measureContact(solver, row)
    if (probe.gap <= PARTING_GAP && holdsFirm(solver) && selection.binds(solver, row))
      addProbed(solver, row)
  }
}

function gatherBorder(solver: Solver, slot: number, selection: Selection): void {
  const { shapes, probe, source } = solver
  for (let side = 0; side < 4; side++) {
    const sign = side & 1 ? 1 : -1
    const at =
      side < 2
        ? shapes.x[slot] + shapes.dx[slot] * probe.time
        : shapes.y[slot] + shapes.dy[slot] * probe.time
    const rim = sign < 0 ? 0 : side < 2 ? source.width : source.height
    probe.gap = Math.max(
      0,
      sign * (rim - at) - (side < 2 ? shapes.reachX[slot] : shapes.reachY[slot]),
    )
    if (probe.gap > PARTING_GAP) continue
    probe.a = slot
    probe.b = 0
    probe.normalX = side < 2 ? sign : 0
    probe.normalY = sign - probe.normalX
    probe.dx = -shapes.dx[slot]
    probe.dy = -shapes.dy[slot]
    if (selection.binds(solver, -1)) addProbed(solver, -1)
  }
}

/** Adds the solids and the border that those bodies touch. */
export function gatherSolids(solver: Solver, selection: Selection): void {
  const { contacts, probe, progress } = solver
  const { members } = solver.constraints
  const bodies = members.count
  for (let row = 0; row < contacts.count; row++) {
    const a = slotBits(contacts.a[row])
    const b = slotBits(contacts.b[row])
    if (isDynamic(solver, a) === isDynamic(solver, b) || contacts.flags[row] & ContactFlag.Crushed)
      continue
    if (!progress.member[isDynamic(solver, a) ? a : b]) continue
    measureContact(solver, row)
    // A corner may be a seam between two tiles, and a solid that a body is in shows it no true face.
    if (probe.atCorner || probe.gap < -BURIED || probe.gap > PARTING_GAP) continue
    if (holdsFirm(solver) && selection.binds(solver, row)) addProbed(solver, row)
  }
  for (let row = 1; row < bodies; row++) {
    if (isHeldByBorder(solver, members.slot[row]))
      gatherBorder(solver, members.slot[row], selection)
  }
}
