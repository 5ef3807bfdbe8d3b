// How velocities change when two solids meet, or a collider meets the border.
import { DT, TICKS_PER_SECOND } from '../../../ecs/time.ts'
import { EdgeMode } from '../../movement/components.ts'
import { isDynamic } from './contact-filter.ts'
import type { Solver } from './solver.ts'

/** Two hits on different solids within this many ticks may be a squeeze. */
const SQUEEZE_TICKS = 30

/** Stands for the border where a solid's slot is noted. */
const BORDER = -1

/** The share of the tidal correction that is given up, so that what error remains is a loss. */
const TIDE_MARGIN = 0.05

/** The square of half a tick's pull, with a margin, as a share of the square of a whole tick's. */
const HALF_TICK_ENERGY = 0.3

/** The same near a well, where the pull's finer curves leave more error to cover. */
const HALF_TICK_ENERGY_NEAR_WELL = 0.5

const unset = Number.NaN

/** The impact in hand, measured along its normal as a's motion toward b. */
const impact = { closing: unset, pull: unset, tide: unset, bounce: unset, change: unset }

/** Adds one side's motion to the impact. `sign` is 1 for a and -1 for b. */
function addSide(solver: Solver, slot: number, sign: number, dynamic: boolean): void {
  const { velocity, rate, pulls, acceleration, hasAcceleration } = solver.source
  const { normalX, normalY } = solver.probe
  if (!dynamic) {
    const { dx, dy } = solver.shapes
    impact.closing += sign * (dx[slot] * normalX + dy[slot] * normalY) * TICKS_PER_SECOND
    return
  }
  impact.closing += sign * (velocity.x[slot] * normalX + velocity.y[slot] * normalY) * rate[slot]
  if (acceleration && hasAcceleration?.[slot]) {
    const along = acceleration.x[slot] * normalX + acceleration.y[slot] * normalY
    impact.pull += sign * along * rate[slot] * rate[slot] * DT
  }
  if (slot >= pulls.count) return
  const pull = pulls.x[slot] * normalX + pulls.y[slot] * normalY
  const pullSquared = pulls.x[slot] * pulls.x[slot] + pulls.y[slot] * pulls.y[slot]
  impact.pull += sign * pull * rate[slot]
  if (pullSquared > 0) impact.tide += pulls.tide[slot] * ((3 * pull * pull) / pullSquared - 1)
}

/**
 * Works out how much closing speed the impact takes away. A velocity is the mean over its tick, so
 * under gravity the speed at the moment of impact differs from it, and near a well the pull itself
 * differs along the path. Reflecting the plain velocity would gain or lose height at each bounce.
 */
function findChange({ probe }: Solver): void {
  const { time } = probe
  const steady = impact.closing + 2 * impact.pull * (time - 0.5)
  const tidal = impact.tide * time * (2 * time - 1) - Math.abs(impact.tide) * TIDE_MARGIN
  const rebound = impact.bounce * steady * (1 + Math.max(-0.25, Math.min(tidal, 0.25)))
  // A body that starts at rest was at its top half a tick before. It must not climb that last bit.
  const withheld = impact.tide === 0 ? HALF_TICK_ENERGY : HALF_TICK_ENERGY_NEAR_WELL
  const squared = rebound * rebound - withheld * impact.pull * impact.pull
  const leaving = rebound <= 0 ? 0 : impact.pull === 0 ? rebound : Math.sqrt(Math.max(0, squared))
  impact.change = impact.closing > 0 ? impact.closing + leaving : 0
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
  const change = (sign * impact.change) / solver.source.rate[slot]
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

function bounceBodies({ source, probe }: Solver): void {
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
  impact.closing = impact.pull = impact.tide = 0
  impact.bounce = Math.max(hasBody[a] ? body.bounce[a] : 0, hasBody[b] ? body.bounce[b] : 0)
  addSide(solver, a, 1, dynamicA)
  addSide(solver, b, -1, dynamicB)
  // Two bodies that fall together feel next to no tide between them.
  if (dynamicA && dynamicB) impact.tide = 0
  findChange(solver)
  if (dynamicA && dynamicB) bounceBodies(solver)
  else if (dynamicA) bounceOffSolid(solver, a, b, 1)
  else bounceOffSolid(solver, b, a, -1)
}

/** Changes the velocity of the collider in the probe, which has met the border. */
export function bounceOffBorder(solver: Solver): void {
  const { a, normalX, normalY } = solver.probe
  const { velocity, rate, edgeMode, hasBody } = solver.source
  impact.closing = impact.pull = impact.tide = 0
  impact.bounce = edgeMode[a] === EdgeMode.Bounce ? 1 : 0
  addSide(solver, a, 1, true)
  findChange(solver)
  if (impact.change === 0) return
  velocity.x[a] -= (normalX * impact.change) / rate[a]
  velocity.y[a] -= (normalY * impact.change) / rate[a]
  if (hasBody[a]) noteSolid(solver, a, BORDER)
}
