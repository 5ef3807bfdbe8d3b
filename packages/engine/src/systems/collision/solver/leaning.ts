// Before anything is swept, bodies that lean on each other agree on their velocities. Each contact
// starts from the impulse that held it in the last tick, so a tall stack is right after a few ticks.

import { slotBits } from '../../../ecs/handle.ts'
import { DT } from '../../../ecs/time.ts'
import { EdgeMode } from '../../movement/components.ts'
import { ContactFlag } from '../contacts/contacts.ts'
import { closingOf } from '../narrow-phase/probe.ts'
import { type Constraints, relax, solve, warmStart } from './constraints.ts'
import { isAsleep } from './contact-filter.ts'
import { clearMembers, gatherBodies, gatherSolids, LEANING, type Selection } from './gathering.ts'
import { bounceOf, slowestBounce } from './restitution.ts'
import type { Solver } from './solver.ts'

const PASSES = 8

function restitutionOf(solver: Solver): number {
  const { a, b } = solver.probe
  return b === 0 ? Number(solver.source.edgeMode[a] === EdgeMode.Bounce) : bounceOf(solver, a, b)
}

/** Contacts that do not bounce. The rest are left to their impacts. */
const RESTING: Selection = {
  mayBind(solver, row) {
    const { contacts, source } = solver
    const isPerfect = bounceOf(solver, slotBits(contacts.a[row]), slotBits(contacts.b[row])) === 1
    return !isPerfect || source.motion.pulls.count > 0
  },
  binds(solver, row) {
    const { probe, contacts } = solver
    const bounce = restitutionOf(solver)
    const isPressed = contacts.strained[row] >= LEANING || contacts.flags[row] & ContactFlag.Loaded
    if (bounce === 0 || (bounce < 1 && isPressed)) return true
    const slowest = Math.max(slowestBounce(solver, probe.a), slowestBounce(solver, probe.b))
    return Math.abs(closingOf(probe)) < slowest
  },
}

function loadRows({ constraints, contacts, shapes, source }: Solver): void {
  const { members, rows } = constraints
  const { friction } = source.body
  for (let row = 1; row < members.count; row++) {
    members.x[row] = shapes.dx[members.slot[row]]
    members.y[row] = shapes.dy[members.slot[row]]
  }
  for (let row = 0; row < rows.count; row++) {
    const contact = rows.contact[row]
    rows.gap[row] = Math.max(rows.gap[row], 0)
    rows.friction[row] = Math.max(
      friction[members.slot[rows.a[row]]],
      friction[members.slot[rows.b[row]]],
    )
    if (contact < 0) continue
    rows.impulse[row] = contacts.impulse[contact]
    rows.grip[row] = rows.friction[row] > 0 ? contacts.grip[contact] : 0
  }
}

/** Sleepers keep theirs, so that a stack stands as firmly when it wakes. */
function forgetImpulses(solver: Solver): void {
  const { a, b, impulse, grip, count } = solver.contacts
  for (let row = 0; row < count; row++) {
    if (!isAsleep(solver, slotBits(a[row])) && !isAsleep(solver, slotBits(b[row]))) {
      impulse[row] = grip[row] = 0
    }
  }
}

function noteLoads({ members, rows }: Constraints, firstSolid: number): void {
  const { isLoaded } = members
  const { a, b, impulse } = rows
  for (let row = 0; row < firstSolid; row++)
    if (impulse[row] > 0) isLoaded[a[row]] = isLoaded[b[row]] = 1
}

function storeRows({ constraints, contacts, shapes, source }: Solver): void {
  const { members, rows } = constraints
  const { position, velocity, rate } = source
  for (let row = 0; row < rows.count; row++) {
    if (rows.contact[row] < 0) continue
    contacts.impulse[rows.contact[row]] = rows.impulse[row]
    contacts.grip[rows.contact[row]] = rows.grip[row]
  }
  for (let row = 1; row < members.count; row++) {
    if (members.ease[row] === 0) continue
    const slot = members.slot[row]
    const changeX = members.x[row] - shapes.dx[slot]
    const changeY = members.y[row] - shapes.dy[slot]
    position.x[slot] += changeX
    position.y[slot] += changeY
    velocity.x[slot] += changeX / (rate[slot] * DT)
    velocity.y[slot] += changeY / (rate[slot] * DT)
    shapes.dx[slot] = members.x[row]
    shapes.dy[slot] = members.y[row]
  }
}

/** Changes the paths and velocities of bodies in lasting contact, so that they do not close. */
export function solveLeaning(solver: Solver): void {
  const { constraints } = solver
  clearMembers(solver)
  solver.probe.time = 0
  gatherBodies(solver, RESTING)
  const firstSolid = constraints.rows.count
  if (firstSolid > 0) gatherSolids(solver, RESTING)
  loadRows(solver)
  forgetImpulses(solver)
  warmStart(constraints)
  // The border keeps no impulse, so it must take up its load before the others see it give way.
  relax(constraints, firstSolid)
  solve(constraints, PASSES)
  storeRows(solver)
  noteLoads(constraints, firstSolid)
}
