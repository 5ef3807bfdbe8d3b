// How velocities change when two solids meet, or a collider meets the border.

import { DT, TICKS_PER_SECOND } from '../../../ecs/time.ts'
import { clamp } from '../../../math/vector.ts'
import type { EdgeMode } from '../../movement/components.ts'
import {
  addMotion,
  BORDER,
  clearImpact,
  findChange,
  type Impact,
  turnAtBorder,
} from '../../movement/restitution.ts'
import { closingOf, relate } from '../narrow-phase/probe.ts'
import { inverseMass, isDynamic } from './contact-filter.ts'
import type { Solver } from './solver.ts'

/** Two hits on different solids within this many ticks may be a squeeze. */
const SQUEEZE_TICKS = 30

/** The solver's impact, placed where and when the probe is. */
function impactAtProbe({ impact, probe }: Solver): Impact {
  impact.normalX = probe.normalX
  impact.normalY = probe.normalY
  impact.time = probe.time
  return impact
}

/** Adds one side's motion to the impact. `sign` is 1 for a and -1 for b. */
function addSide(solver: Solver, slot: number, sign: number): void {
  const { impact, shapes } = solver
  if (isDynamic(solver, slot)) {
    addMotion(impact, solver.source.motion, slot, sign)
    return
  }
  const along = shapes.dx[slot] * impact.normalX + shapes.dy[slot] * impact.normalY
  impact.closing += sign * along * TICKS_PER_SECOND
}

/** Notes a hit on something immovable. Says whether it soon followed a hit on a different one. */
function noteSolid({ source }: Solver, slot: number, solid: number): boolean {
  const { lastSolid, lastSolidTick } = source.body
  const recent = lastSolid[slot] !== 0 && source.tick - lastSolidTick[slot] <= SQUEEZE_TICKS
  const squeezed = recent && lastSolid[slot] !== solid
  lastSolid[slot] = solid
  lastSolidTick[slot] = source.tick
  return squeezed
}

/** Turns a body off something that it cannot move. `sign` is 1 if the body is the probe's a. */
function bounceOffSolid(solver: Solver, slot: number, solid: number, sign: number): void {
  const { x, y } = solver.source.velocity
  const { dx, dy } = solver.shapes
  const change = (sign * solver.impact.change) / solver.source.rate[slot]
  const before = Math.sqrt(x[slot] * x[slot] + y[slot] * y[slot])
  x[slot] -= solver.probe.normalX * change
  y[slot] -= solver.probe.normalY * change
  if (!noteSolid(solver, slot, solid) || (dx[solid] === 0 && dy[solid] === 0)) return
  // Between a moving solid and a wall, each rebound would be faster than the last, without end.
  const solidSpeed = Math.sqrt(dx[solid] * dx[solid] + dy[solid] * dy[solid]) * TICKS_PER_SECOND
  const limit = Math.max(before, (2 * solidSpeed) / solver.source.rate[slot])
  const kept = Math.min(1, limit / Math.sqrt(x[slot] * x[slot] + y[slot] * y[slot]))
  x[slot] *= kept
  y[slot] *= kept
}

function bounceBodies({ source, probe, impact }: Solver): void {
  const { velocity, rate, body } = source
  const { a, b, normalX, normalY } = probe
  const total = body.mass[a] + body.mass[b]
  const changeA = (impact.change * body.mass[b]) / total / rate[a]
  const changeB = (impact.change * body.mass[a]) / total / rate[b]
  velocity.x[a] -= normalX * changeA
  velocity.y[a] -= normalY * changeA
  velocity.x[b] += normalX * changeB
  velocity.y[b] += normalY * changeB
}

/** The share of closing speed that a pair gives back. A solid's columns hold 0. */
export function bounceOf({ source }: Solver, a: number, b: number): number {
  return Math.max(source.body.bounce[a], source.body.bounce[b])
}

/** Takes from the sliding of a pair as much as friction and the impact's force allow. Slot 0 stands for the border. */
function rub(solver: Solver, a: number, b: number): void {
  const { body } = solver.source
  const friction = Math.max(body.friction[a], body.friction[b])
  if (friction > 0) slowSliding(solver, a, b, friction)
}

function slowSliding(solver: Solver, a: number, b: number, friction: number): void {
  const { source, probe, shapes, impact } = solver
  const { velocity, rate } = source
  const speedOf = (slot: number): number =>
    isDynamic(solver, slot)
      ? (velocity.y[slot] * probe.normalX - velocity.x[slot] * probe.normalY) * rate[slot]
      : slot && (shapes.dy[slot] * probe.normalX - shapes.dx[slot] * probe.normalY) / DT
  const most = friction * impact.change
  const change = clamp(speedOf(a) - speedOf(b), -most, most)
  const [easeA, easeB] = [inverseMass(solver, a), inverseMass(solver, b)]
  for (const slot of [a, b]) {
    if (!isDynamic(solver, slot)) continue
    const share = (change * (slot === a ? -easeA : easeB)) / (easeA + easeB) / rate[slot]
    velocity.x[slot] -= probe.normalY * share
    velocity.y[slot] += probe.normalX * share
  }
}

/** Changes the velocities of the two solids in the probe. Unless it is springy they stay together. */
export function bounce(solver: Solver, isSpringy: boolean): void {
  const { a, b } = solver.probe
  const dynamicA = isDynamic(solver, a)
  const dynamicB = isDynamic(solver, b)
  const impact = impactAtProbe(solver)
  clearImpact(impact)
  impact.restitution = isSpringy ? bounceOf(solver, a, b) : 0
  addSide(solver, a, 1)
  addSide(solver, b, -1)
  // Two bodies that fall together feel next to no tide between them.
  if (dynamicA && dynamicB) impact.tide = 0
  findChange(impact)
  if (dynamicA && dynamicB) bounceBodies(solver)
  else if (dynamicA) bounceOffSolid(solver, a, b, 1)
  else bounceOffSolid(solver, b, a, -1)
  rub(solver, a, b)
}

/** Changes the velocity of the collider in the probe, which has met the border. */
export function bounceOffBorder(solver: Solver, mode: EdgeMode): void {
  const { a } = solver.probe
  const { motion, hasBody } = solver.source
  turnAtBorder(impactAtProbe(solver), motion, a, mode)
  if (solver.impact.change !== 0 && hasBody[a]) noteSolid(solver, a, BORDER)
  if (isDynamic(solver, a)) rub(solver, a, 0)
}

/** Gives the bodies in the probe the friction of their impact, and none of its momentum. */
export function rubInPassing(solver: Solver): void {
  const { probe, impact } = solver
  relate(probe)
  impact.change = closingOf(probe) * TICKS_PER_SECOND
  rub(solver, probe.a, probe.b)
}
