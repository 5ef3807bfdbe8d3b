// A body that is inside solids comes out by degrees. Meanwhile it is swept as if it were already out,
// so that it never meets the faces between two solids.
import { addRow, type Table } from '../../../math/table.ts'
import { ContactFlag, findContact } from '../contacts/contacts.ts'
import { blocks, isDynamic, isStill } from './contact-filter.ts'
import type { Solver } from './solver.ts'

/** The furthest that depenetration moves a body in a tick, in pixels. */
export const LONGEST_PUSH = 2

/** The bodies that began the tick inside solids, and what is left of each one's way out. */
export type Burials = Table<'x' | 'y', 'slot' | 'state'>

export enum Burial {
  Found,
  /** It is inside fixed solids alone, so all solids meet it where it is coming out to. */
  InFixed,
  /** A moving solid must not carry it through a wall, so only those meet it there. */
  InMoving,
}

/** Notes that a body starts inside the solid in the probe. Says whether this pair is thereby dealt with. */
export function noteBurial(solver: Solver): boolean {
  const { probe, progress, burials, source } = solver
  const { a, b } = probe
  if (!solver.isOpening || isDynamic(solver, a) === isDynamic(solver, b)) return false
  if (source.collider.oneWay[a] || source.collider.oneWay[b]) return false
  if (probe.shiftX !== 0 || probe.shiftY !== 0) return false
  const slot = isDynamic(solver, a) ? a : b
  if (progress.burial[slot] !== 0) return true
  const row = addRow(burials)
  burials.slot[row] = slot
  burials.x[row] = burials.y[row] = 0
  burials.state[row] = Burial.Found
  progress.burial[slot] = row + 1
  return true
}

/** Whether a solid is one that a body must never be taken through. One that has crushed it is not. */
export function isFixed(solver: Solver, solid: number, body: number): boolean {
  const { index, contacts } = solver
  const row = findContact(index, contacts, Math.min(solid, body), Math.max(solid, body))
  return isStill(solver, solid) && !(row >= 0 && contacts.flags[row] & ContactFlag.Crushed)
}

/** If the pair in the probe is a buried body and a solid, shifts the body to where it is coming out to. */
export function liftOut(solver: Solver): boolean {
  const { probe, progress, burials } = solver
  const { a, b } = probe
  const [body, solid, sign] = isDynamic(solver, a) ? [a, b, 1] : [b, a, -1]
  const row = progress.burial[body] - 1
  if (row < 0 || (burials.x[row] === 0 && burials.y[row] === 0)) return false
  if (isDynamic(solver, solid) || !blocks(solver, a, b) || probe.shiftX || probe.shiftY)
    return false
  if (burials.state[row] === Burial.InMoving && isFixed(solver, solid, body)) return false
  probe.shiftX = sign * burials.x[row]
  probe.shiftY = sign * burials.y[row]
  return true
}

/** Whether the impact in the probe is one that `liftOut` has shifted. */
export function isLifted({ probe, progress }: Solver): boolean {
  const isBuried = progress.burial[probe.a] !== 0 || progress.burial[probe.b] !== 0
  return isBuried && (probe.shiftX !== 0 || probe.shiftY !== 0)
}
