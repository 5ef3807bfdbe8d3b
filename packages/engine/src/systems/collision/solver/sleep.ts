// A body that has been still for half a second sleeps. Gravity and movement go on acting on it, and
// collision takes that back for as long as it is the same in every tick. So whatever would move it,
// by any route, wakes it. An island, a group of bodies that lean on each other, sleeps and wakes as one.

import { DT } from '../../../ecs/time.ts'
import { EdgeMode } from '../../movement/components.ts'
import { file } from '../broad-phase/static-index.ts'
import { ContactFlag, Of } from '../contacts/contacts.ts'
import { isDynamic, type ShapeProxy, type Sources } from './proxy.ts'
import { proxyOf, type Solver } from './solver.ts'
import { isExhausted } from './trajectory.ts'

/** What a body's `calm` counts up to. It is stopped dead, spends a tick so that its load is known, and may then sleep. */
export const STOPPED = 30
const DROWSY = STOPPED + 1
const ASLEEP = DROWSY + 1

/** A body in a pile is still below this speed, in pixels a second. One that is alone must stop dead. */
const STILL_SPEED = 1
const DEAD_STOP = 1e-6

/** A change of force is noticed if it moves a body this many pixels in a tick. */
const LEAST_NUDGE = 1e-5

/** Whether a slot holds a body that contacts can move, and that is not asleep. */
export function isAwake({ hasBody, rate, body }: Sources, slot: number): boolean {
  return slot > 0 && hasBody[slot] === 1 && rate[slot] > 0 && body.calm[slot] !== ASLEEP
}

/**
 * Wakes each body that has stopped if its load is not that of the last tick. The load is one number that
 * changes with the forces on it, and with what holds it besides its contacts. Says whether all may sleep.
 */
function weighLoads({ sources, bySlot, drowsyCount }: Solver): boolean {
  const { x, y, fromX, fromY } = sources.position
  const { calm, load, friction } = sources.body
  const { hasEdges, edgeMode, rate } = sources
  const { drowsy } = bySlot
  const arena = Math.min(sources.width + Math.LN2 * sources.height, 1e9)
  let areAllDrowsy = true
  for (let i = 0; i < drowsyCount; i++) {
    const slot = drowsy[i]
    const hold = friction[slot] + Math.E * rate[slot] + hasEdges[slot] * (edgeMode[slot] + arena)
    const now = x[slot] - fromX[slot] + Math.PI * (y[slot] - fromY[slot]) + Math.SQRT2 * hold
    if (calm[slot] > STOPPED && Math.abs(now - load[slot]) <= LEAST_NUDGE) continue
    if (calm[slot] > STOPPED) calm[slot] = 0
    load[slot] = now
    areAllDrowsy = false
  }
  return areAllDrowsy
}

/** The root of a body's island. All that are not drowsy share the root 0. */
function islandOf({ sources, bySlot }: Solver, slot: number): number {
  const { island } = bySlot
  let root = sources.body.calm[slot] < DROWSY ? 0 : slot
  while (island[root] !== root) {
    island[root] = island[island[root]]
    root = island[root]
  }
  return root
}

function joinIslands(solver: Solver): void {
  const { hasBody } = solver.sources
  const { numbers, end } = solver.contacts
  for (let contact: number = Of.Size; contact < end; contact += Of.Size) {
    const a = numbers[contact + Of.A]
    const b = numbers[contact + Of.B]
    if (!(numbers[contact + Of.Flags] & ContactFlag.Firm) || b < 0 || !hasBody[a] || !hasBody[b])
      continue
    const one = islandOf(solver, a)
    const two = islandOf(solver, b)
    solver.bySlot.island[Math.max(one, two)] = Math.min(one, two)
  }
}

/** Lists as moving the drowsy bodies whose island is not all drowsy. */
function rouseIslands(solver: Solver): void {
  const { calm } = solver.sources.body
  const { drowsy, moving, island } = solver.bySlot
  const slots = drowsy.subarray(0, solver.drowsyCount)
  for (let i = 0; i < slots.length; i++) island[slots[i]] = slots[i]
  joinIslands(solver)
  solver.drowsyCount = 0
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]
    if (islandOf(solver, slot) !== 0) {
      drowsy[solver.drowsyCount++] = slot
      continue
    }
    calm[slot] = Math.min(calm[slot], DROWSY)
    moving[solver.movingCount++] = slot
    proxyOf(solver, slot)
  }
}

/** Puts the drowsy bodies back where they lay, asleep. It returns those that are not filed there. */
function putBack({ sources, statics, bySlot, drowsyCount }: Solver): number[] {
  const { x, y, fromX, fromY } = sources.position
  const { x: velocityX, y: velocityY } = sources.velocity
  const { calm } = sources.body
  const { drowsy } = bySlot
  const { entry } = statics.filed
  const { x: filedX, y: filedY } = statics.filedAt
  const unfiled: number[] = []
  for (let i = 0; i < drowsyCount; i++) {
    const slot = drowsy[i]
    calm[slot] = ASLEEP
    const restX = fromX[slot]
    const restY = fromY[slot]
    x[slot] = restX
    y[slot] = restY
    velocityX[slot] = velocityY[slot] = 0
    if (entry[slot] === 0 || filedX[slot] !== restX || filedY[slot] !== restY) unfiled.push(slot)
  }
  return unfiled
}

/** Puts to sleep the drowsy bodies whose whole island is, and lists the rest as moving. */
export function lullIslands(solver: Solver): void {
  if (solver.drowsyCount === 0) return
  if (!weighLoads(solver) || solver.movingCount > 0) rouseIslands(solver)
  for (const slot of putBack(solver)) file(solver.statics, slot)
}

/**
 * Counts the ticks for which a body has been still. What wraps has images, and what is stuck looks for
 * a way out in every tick, so neither ever sleeps.
 */
export function countCalm(sources: Sources, proxy: ShapeProxy): void {
  const { slot } = proxy
  const { calm } = sources.body
  if (!sources.hasBody[slot] || calm[slot] === ASLEEP) return
  const speed = Math.abs(proxy.vx) + Math.abs(proxy.vy)
  const limit = proxy.isResting ? STILL_SPEED : DEAD_STOP
  const isStill = speed < limit && Math.abs(proxy.dx) + Math.abs(proxy.dy) < limit * DT
  const isCalm = isStill && isDynamic(proxy) && proxy.edges !== EdgeMode.Wrap && !isExhausted(proxy)
  calm[slot] = isCalm ? Math.min(calm[slot] + 1, DROWSY) : 0
  if (calm[slot] >= STOPPED && speed > 0) sources.velocity.x[slot] = sources.velocity.y[slot] = 0
}
