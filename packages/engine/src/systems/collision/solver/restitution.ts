// How velocities change when two solids meet, or a collider meets the border.

import { TICKS_PER_SECOND } from '../../../ecs/time.ts'
import { addMotion, findChange, type Impact, turnAtBorder } from '../../movement/restitution.ts'
import { isDynamic } from './contact-filter.ts'
import type { Solver } from './solver.ts'

/** Two hits on different solids within this many ticks may be a squeeze. */
const SQUEEZE_TICKS = 30

/** Stands for the border where a solid's slot is noted. */
const BORDER = -1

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

/** Changes the velocities of the two solids in the probe. */
export function bounce(solver: Solver): void {
  const { a, b } = solver.probe
  const { hasBody, body } = solver.source
  const dynamicA = isDynamic(solver, a)
  const dynamicB = isDynamic(solver, b)
  const impact = impactAtProbe(solver)
  impact.closing = impact.pull = impact.tide = 0
  impact.restitution = Math.max(hasBody[a] ? body.bounce[a] : 0, hasBody[b] ? body.bounce[b] : 0)
  addSide(solver, a, 1)
  addSide(solver, b, -1)
  // Two bodies that fall together feel next to no tide between them.
  if (dynamicA && dynamicB) impact.tide = 0
  findChange(impact)
  if (dynamicA && dynamicB) bounceBodies(solver)
  else if (dynamicA) bounceOffSolid(solver, a, b, 1)
  else bounceOffSolid(solver, b, a, -1)
}

/** Changes the velocity of the collider in the probe, which has met the border. */
export function bounceOffBorder(solver: Solver): void {
  const { a } = solver.probe
  const { motion, edgeMode, hasBody } = solver.source
  turnAtBorder(impactAtProbe(solver), motion, a, edgeMode[a])
  if (solver.impact.change !== 0 && hasBody[a]) noteSolid(solver, a, BORDER)
}
