import { checkData, encode } from '../../ecs/data.ts'
import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { resource } from '../../ecs/resource.ts'
import type { World } from '../../ecs/world.ts'
import type { Cause } from '../../game/effect.ts'
import { Arena } from '../../game/run.ts'
import { between } from '../../math/random.ts'
import type { Vector } from '../../math/vector.ts'
import { field } from '../../schema/field.ts'
import { BURST_FIELDS, type BurstOptions, SPRAY_FIELDS } from './components.ts'
import { addParticle, Pool } from './pool.ts'
import { ParticleSwitch } from './simulation.ts'

const BURST = field.record(BURST_FIELDS)

/** Decides which bursts are made, in a world that plays some ticks twice. */
export const BurstGate = defineCache<{ admits?: (options: BurstOptions) => boolean }>(() => ({}))

/** Throws particles outward from a point. */
export function burst(world: World, at: Vector, options: BurstOptions = {}): void {
  checkData(world, 'The burst', BURST, options)
  if (!Number.isFinite(at.x + at.y))
    throw new Error(`A burst needs a finite place, not ${at.x}, ${at.y}.`)
  if (!(stateOf(world, BurstGate).admits?.(options) ?? stateOf(world, ParticleSwitch).isOn)) return
  const pool = stateOf(world, Pool)
  const values = BURST.complete(options)
  const spray = {
    ...values,
    color: encode(world, SPRAY_FIELDS.color, values.color),
    endColor: encode(world, SPRAY_FIELDS.endColor, values.endColor),
    style: encode(world, SPRAY_FIELDS.style, values.style),
  }
  for (let i = 0; i < values.count && pool.allowance > 0; i++) {
    const row = addParticle(pool, spray, at.x, at.y)
    pool.rows.life[row] *= between(pool.random, 0.6, 1)
  }
}

/** A rule's burst: at the entities that it names, or where it was set off, or else in the middle. */
export function burstForRule(
  world: World,
  { at, ...options }: BurstOptions & { at: string },
  cause: Cause,
): void {
  const { width, height } = resource(world, Arena)
  const middle = { x: width / 2, y: height / 2 }
  for (const place of at ? cause.places(at) : [cause.at ?? middle]) burst(world, place, options)
}
