import type * as z from 'zod/mini'
import { type Attachment, attachment } from '../../ecs/resource.ts'
import type { World } from '../../ecs/world.ts'
import { between } from '../../math/random.ts'
import type { Vector } from '../../math/vector.ts'
import { findFaults, refuse } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import type { Inputs, Values } from '../../schema/field-types.ts'
import { completeFields, shapeSchema } from '../../schema/shape.ts'
import { SPRAY_FIELDS } from './components.ts'
import { addParticle, MAX_PARTICLES, Pool } from './particles.ts'

export const BURST_FIELDS = {
  ...SPRAY_FIELDS,
  speed: field.float(200, { min: 0 }),
  count: field.int(20, { min: 0, max: MAX_PARTICLES }),
}

/** What a burst is like. */
export type BurstOptions = Inputs<typeof BURST_FIELDS>

const BurstSchema: Attachment<z.ZodMiniType> = {
  create: (world) => shapeSchema({ fields: BURST_FIELDS }, world.blueprint.names, true),
}

/** Throws particles outward from a point. */
export function burst(world: World, at: Vector, options: BurstOptions = {}): void {
  refuse('The burst', findFaults(attachment(world, BurstSchema), options))
  if (!Number.isFinite(at.x + at.y))
    throw new Error(`A burst needs a finite place, not ${at.x}, ${at.y}.`)
  const pool = attachment(world, Pool)
  if (!pool.enabled) return
  const { names } = world.blueprint
  const values = completeFields({ fields: BURST_FIELDS }, options) as Values<typeof BURST_FIELDS>
  const spray = {
    ...values,
    color: SPRAY_FIELDS.color.encode(values.color, names),
    endColor: SPRAY_FIELDS.endColor.encode(values.endColor, names),
    style: SPRAY_FIELDS.style.encode(values.style, names),
  }
  for (let i = 0; i < values.count && pool.allowance > 0; i++) {
    const row = addParticle(pool, spray, at.x, at.y)
    pool.rows.life[row] *= between(pool.random, 0.6, 1)
  }
}
