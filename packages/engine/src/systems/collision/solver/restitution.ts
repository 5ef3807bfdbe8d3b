// How velocities change when two solids meet, or a collider meets the border.
import { DT, TICKS_PER_SECOND } from '../../../ecs/time.ts'
import { EdgeMode } from '../../movement/components.ts'
import { isLoose } from './contact-filter.ts'
import type { Scene } from './solver.ts'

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
function addSide(scene: Scene, slot: number, sign: number, loose: boolean): void {
  const { velocity, rate, pulls, acceleration, hasAcceleration } = scene.from
  const { normalX, normalY } = scene.probe
  if (!loose) {
    const { dx, dy } = scene.shapes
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
function findChange({ probe }: Scene): void {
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
function noteSolid({ from }: Scene, slot: number, solid: number): boolean {
  const { lastSolid, lastSolidTick } = from.body
  const recent = lastSolid[slot] !== 0 && from.tick - lastSolidTick[slot] <= SQUEEZE_TICKS
  const squeezed = recent && lastSolid[slot] !== solid
  lastSolid[slot] = solid
  lastSolidTick[slot] = from.tick
  return squeezed
}

/** Turns a body off something that it cannot move. `sign` is 1 if the body is the probe's a. */
function bounceOffSolid(scene: Scene, slot: number, solid: number, sign: number): void {
  const { x, y } = scene.from.velocity
  const { dx, dy } = scene.shapes
  const change = (sign * impact.change) / scene.from.rate[slot]
  const before = Math.sqrt(x[slot] * x[slot] + y[slot] * y[slot])
  x[slot] -= scene.probe.normalX * change
  y[slot] -= scene.probe.normalY * change
  if (!noteSolid(scene, slot, solid) || (dx[solid] === 0 && dy[solid] === 0)) return
  // Between a moving solid and a wall, each rebound would be faster than the last, without end.
  const solidSpeed = Math.sqrt(dx[solid] * dx[solid] + dy[solid] * dy[solid]) * TICKS_PER_SECOND
  const limit = Math.max(before, (2 * solidSpeed) / scene.from.rate[slot])
  const kept = Math.min(1, limit / Math.sqrt(x[slot] * x[slot] + y[slot] * y[slot]))
  x[slot] *= kept
  y[slot] *= kept
}

function bounceBodies({ from, probe }: Scene): void {
  const { velocity, rate, body } = from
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
export function bounce(scene: Scene): void {
  const { a, b } = scene.probe
  const { hasBody, body } = scene.from
  const looseA = isLoose(scene, a)
  const looseB = isLoose(scene, b)
  impact.closing = impact.pull = impact.tide = 0
  impact.bounce = Math.max(hasBody[a] ? body.bounce[a] : 0, hasBody[b] ? body.bounce[b] : 0)
  addSide(scene, a, 1, looseA)
  addSide(scene, b, -1, looseB)
  // Two bodies that fall together feel next to no tide between them.
  if (looseA && looseB) impact.tide = 0
  findChange(scene)
  if (looseA && looseB) bounceBodies(scene)
  else if (looseA) bounceOffSolid(scene, a, b, 1)
  else bounceOffSolid(scene, b, a, -1)
}

/** Changes the velocity of the collider in the probe, which has met the border. */
export function bounceOffBorder(scene: Scene): void {
  const { a, normalX, normalY } = scene.probe
  const { velocity, rate, edgeMode, hasBody } = scene.from
  impact.closing = impact.pull = impact.tide = 0
  impact.bounce = edgeMode[a] === EdgeMode.Bounce ? 1 : 0
  addSide(scene, a, 1, true)
  findChange(scene)
  if (impact.change === 0) return
  velocity.x[a] -= (normalX * impact.change) / rate[a]
  velocity.y[a] -= (normalY * impact.change) / rate[a]
  if (hasBody[a]) noteSolid(scene, a, BORDER)
}
