// A body that has been still for half a second sleeps. Gravity and movement go on acting on it, and
// collision takes that back for as long as it is the same in every tick. So whatever would move it,
// by any route, wakes it. Whether it sleeps is state, and is in snapshots.

import { slotBits } from '../../../ecs/handle.ts'
import { digest, scramble } from '../../../math/hash.ts'
import { reserveRows, type Table } from '../../../math/table.ts'
import { fileCollider, Rest } from '../broad-phase/still-colliders.ts'
import { ContactFlag } from '../contacts/contacts.ts'
import { ASLEEP, disturb, isAsleep, isDynamic, wraps } from './contact-filter.ts'
import { findIslands, isRestless, stirs } from './islands.ts'
import { addSlot, type Solver } from './solver.ts'

const CALM_TICKS = 30

/** A body in a pile is still below this speed, in pixels a second. One that is alone must stop dead. */
export const STILL_SPEED = 1
const DEAD_STOP = 1e-6

/** A change of force is noticed if it moves a body this many pixels in a tick. */
const LEAST_NUDGE = 1e-5

/** Looking for islands that may sleep is done only this often, in ticks. */
const SURVEY_TICKS = 4

/** By slot: where a sleeper's forces took it, and its `gripOf`, when its signature was last found good. */
export type Vigils = Table<'x' | 'y' | 'grip', never>

/** A digest of the move that gravity and the rest gave a body in this tick. */
function signLoad({ source }: Solver, slot: number): number {
  const { x, y, fromX, fromY } = source.position
  const across = Math.round((x[slot] - fromX[slot]) / LEAST_NUDGE)
  return scramble(scramble(across) ^ Math.round((y[slot] - fromY[slot]) / LEAST_NUDGE))
}

/** One number that changes with what holds a body besides its contacts. */
function gripOf({ source }: Solver, slot: number): number {
  const border = source.hasEdges[slot] * (source.edgeMode[slot] + 1)
  return source.body.friction[slot] + (border && border * (source.width + Math.PI * source.height))
}

/** A digest of a body's place and form. */
function signPlace(solver: Solver, slot: number, x: number, y: number): number {
  const form = Object.values(solver.source.collider).map((column) => column[slot])
  return digest(
    new Int32Array(Float64Array.of(x + 0, y + 0, gripOf(solver, slot), ...form).buffer),
  )[1]
}

/** Whether a sleeper is where it fell asleep, as it was, and under the same forces. */
function isUndisturbed(solver: Solver, slot: number): boolean {
  const { vigils } = solver
  const { filed } = solver.still
  const { x, y, fromX, fromY } = solver.source.position
  const isKnown = slot < filed.capacity && filed.rest[slot] === Rest.Asleep
  if (isKnown && fromX[slot] === filed.x[slot] && fromY[slot] === filed.y[slot]) {
    if (
      x[slot] === vigils.x[slot] &&
      y[slot] === vigils.y[slot] &&
      gripOf(solver, slot) === vigils.grip[slot]
    )
      return true
  }
  reserveRows(vigils, slot + 1)
  vigils.x[slot] = x[slot]
  vigils.y[slot] = y[slot]
  vigils.grip[slot] = gripOf(solver, slot)
  const signature = signLoad(solver, slot) ^ signPlace(solver, slot, fromX[slot], fromY[slot])
  return signature === solver.source.body.signature[slot]
}

function isSleeperStirred(solver: Solver): boolean {
  const { contacts } = solver
  for (let row = 0; row < contacts.count; row++) {
    const a = slotBits(contacts.a[row])
    const b = slotBits(contacts.b[row])
    if (isAsleep(solver, a) === isAsleep(solver, b) || !(contacts.flags[row] & ContactFlag.Firm))
      continue
    if (stirs(solver, isAsleep(solver, a) ? b : a, isAsleep)) return true
  }
  return false
}

/** Wakes the sleepers that have been disturbed, with their islands. The rest are put back where they lay. */
export function tendSleepers(solver: Solver): void {
  const { sleepers, moving, still } = solver
  const { position, velocity } = solver.source
  for (let i = 0; i < sleepers.count; i++) {
    const slot = sleepers.slot[i]
    if (isUndisturbed(solver, slot)) continue
    disturb(solver, slot)
    addSlot(moving, slot)
  }
  const isStirred = moving.count > 0 && isSleeperStirred(solver)
  if (isStirred) findIslands(solver, isAsleep)
  for (let i = 0; i < sleepers.count; i++) {
    const slot = sleepers.slot[i]
    if (!isAsleep(solver, slot)) continue
    if (isStirred && isRestless(solver, slot)) {
      disturb(solver, slot)
      addSlot(moving, slot)
      continue
    }
    position.x[slot] = position.fromX[slot]
    position.y[slot] = position.fromY[slot]
    velocity.x[slot] = velocity.y[slot] = 0
    if (slot >= still.filed.capacity || still.filed.rest[slot] !== Rest.Asleep) settle(solver, slot)
  }
}

/** Files a collider that has come to rest, to be checked once against the others that have. */
export function settle(solver: Solver, slot: number): void {
  fileCollider(solver.still, slot, Rest.Settling)
  addSlot(solver.settled, slot)
}

/** Notes the forces on a body that may fall asleep in this tick. */
export function noteLoad(solver: Solver, slot: number): void {
  const { calm, signature } = solver.source.body
  if (calm[slot] >= CALM_TICKS) signature[slot] = signLoad(solver, slot)
}

/** Counts the ticks for which each body has been still. Says whether any is ready to sleep. */
export function countCalm({ source, moving, progress }: Solver): boolean {
  const { x, y } = source.velocity
  const { calm } = source.body
  const { slot: slots, count } = moving
  let isAnyReady = false
  for (let i = 0; i < count; i++) {
    const slot = slots[i]
    const speed = Math.abs(x[slot]) + Math.abs(y[slot])
    const isStill = speed < STILL_SPEED && (progress.member[slot] !== 0 || speed < DEAD_STOP)
    if (!isStill || !source.hasBody[slot] || progress.burial[slot] !== 0) {
      calm[slot] = 0
      continue
    }
    calm[slot] = Math.min(calm[slot] + 1, CALM_TICKS + 1)
    // It spends a tick awake from a dead stop, so that its load is known.
    if (calm[slot] >= CALM_TICKS) x[slot] = y[slot] = 0
    isAnyReady ||= calm[slot] > CALM_TICKS
  }
  return isAnyReady
}

function isReady(solver: Solver, slot: number): boolean {
  return (
    solver.source.body.calm[slot] > CALM_TICKS && isDynamic(solver, slot) && !wraps(solver, slot)
  )
}

/** Puts to sleep the islands in which every body is ready to. */
export function lullIslands(solver: Solver): void {
  const { moving, source } = solver
  if (source.tick % SURVEY_TICKS !== 0) return
  findIslands(solver, (_, slot) => isReady(solver, slot) || isAsleep(solver, slot))
  for (let i = 0; i < moving.count; i++) {
    const slot = moving.slot[i]
    if (!isReady(solver, slot) || isRestless(solver, slot)) continue
    source.body.calm[slot] = ASLEEP
    source.body.signature[slot] ^= signPlace(
      solver,
      slot,
      source.position.x[slot],
      source.position.y[slot],
    )
  }
}
