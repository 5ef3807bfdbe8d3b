import { borrowColumns, presence } from '../../ecs/columns.ts'
import { type Columns, defineComponent } from '../../ecs/component.ts'
import { Pace, Position, Velocity } from '../../ecs/core.ts'
import { slotCount } from '../../ecs/handle.ts'
import { stateOf } from '../../ecs/private-state.ts'
import { query, type SlotList } from '../../ecs/query.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { reserveRows } from '../../math/table.ts'
import { cbrt } from '../../math/trig.ts'
import { field } from '../../schema/field.ts'
import { Collider } from '../collision/shapes/collider.ts'
import { Body } from '../movement/components.ts'
import { type Pulls, PullsThisTick } from '../movement/pulls.ts'
import { effectiveCopy } from '../statuses/effective.ts'

/** Accelerates bodies toward the entity by about `strength / distance^2`. */
export const Well = defineComponent('well', {
  /** Negative repels. */
  strength: field.required(field.float()),
  /** The pull fades to nothing over the last quarter of this distance; 0 for no limit. */
  range: field.float(0, { min: 0, zeroIsNone: true }),
  /** Within about this distance the pull softens. 0 picks one at which a tick's step stays stable. */
  core: field.float(0, { min: 0, zeroIsNone: true }),
  /** The layers that it acts on. A body with no collider is on `default`. */
  affects: field.layers(),
})

/** Uniform gravity on every body, in pixels a second squared. */
export const Gravity = defineResource('gravity', { x: field.float(), y: field.float() })

/** `strength * DT^2 / core^3` for the default core. */
const STIFFNESS = 0.1

/** Adds one well's pull to every body that it reaches. */
function addWell(
  world: World,
  well: Columns<typeof Well>,
  wellSlot: number,
  bodies: SlotList,
  pulls: Pulls,
): void {
  const { x, y } = borrowColumns(world, Position)
  const { layer } = borrowColumns(world, Collider)
  const hasCollider = presence(world, Collider)
  const strength = well.strength[wellSlot]
  if (strength === 0) return
  const core = well.core[wellSlot] || cbrt((Math.abs(strength) * DT * DT) / STIFFNESS)
  const range = well.range[wellSlot] || Infinity
  const affects = well.affects[wellSlot]
  for (let i = 0; i < bodies.length; i++) {
    const slot = bodies[i]
    if (slot === wellSlot || !((affects >>> (hasCollider[slot] ? layer[slot] : 0)) & 1)) continue
    const towardX = x[wellSlot] - x[slot]
    const towardY = y[wellSlot] - y[slot]
    const distanceSquared = towardX * towardX + towardY * towardY
    if (distanceSquared >= range * range) continue
    // A sudden end to the pull would add or take speed, depending on where in a tick it fell.
    const fade = Math.min(1, 4 * (1 - Math.sqrt(distanceSquared) / range))
    const softened = distanceSquared + core * core
    const perPixel = (fade * strength) / (softened * Math.sqrt(softened))
    pulls.x[slot] += towardX * perPixel
    pulls.y[slot] += towardY * perPixel
    pulls.tide[slot] += (perPixel * ((3 * distanceSquared) / softened - 1)) / 2
  }
}

/** Turns the summed accelerations into this tick's change of velocity, and applies it. */
function applyPulls(world: World, bodies: SlotList, pulls: Pulls): void {
  const { gravity: scale } = effectiveCopy(world, Body, ['gravity'])
  const { rate } = effectiveCopy(world, Pace)
  const { x: velocityX, y: velocityY } = borrowColumns(world, Velocity)
  const { x: uniformX, y: uniformY } = resource(world, Gravity)
  const { x, y, tide } = pulls
  for (let i = 0; i < bodies.length; i++) {
    const slot = bodies[i]
    const time = rate[slot] * DT
    const share = scale[slot]
    const pullX = (x[slot] + uniformX) * share * time
    const pullY = (y[slot] + uniformY) * share * time
    x[slot] = pullX
    y[slot] = pullY
    tide[slot] *= share * time * time
    velocityX[slot] += pullX
    velocityY[slot] += pullY
  }
}

/** The system: accelerates bodies by wells and by uniform gravity. */
export function gravity(world: World): void {
  const pulls = stateOf(world, PullsThisTick)
  const wells = query(world, [Well])
  const uniform = resource(world, Gravity)
  pulls.count = wells.length > 0 || uniform.x !== 0 || uniform.y !== 0 ? slotCount(world) : 0
  if (pulls.count === 0) return
  reserveRows(pulls, pulls.count)
  const { x, y, tide, count } = pulls
  for (let slot = 0; slot < count; slot++) x[slot] = y[slot] = tide[slot] = 0
  const bodies = query(world, [Body])
  const well = effectiveCopy(world, Well)
  for (const slot of wells) addWell(world, well, slot, bodies, pulls)
  applyPulls(world, bodies, pulls)
}

export const gravityMechanic = defineMechanic({
  name: 'gravity',
  components: [Well],
  resources: [Gravity],
  systems: { forces: [gravity] },
})
