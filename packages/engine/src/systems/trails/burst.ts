import { checkData, encode } from '../../ecs/data.ts'
import { stateOf } from '../../ecs/private-state.ts'
import type { World } from '../../ecs/world.ts'
import { between } from '../../math/random.ts'
import type { Vector } from '../../math/vector.ts'
import { field } from '../../schema/field.ts'
import type { Inputs } from '../../schema/field-types.ts'
import { SPRAY_FIELDS } from './components.ts'
import { addParticle, MAX_PARTICLES, Pool } from './particles.ts'

export const BURST_FIELDS = {
  ...SPRAY_FIELDS,
  speed: field.float(200, { min: 0 }),
  count: field.int(20, { min: 0, max: MAX_PARTICLES }),
}

/** What a burst is like. */
export type BurstOptions = Inputs<typeof BURST_FIELDS>

const BURST = field.record(BURST_FIELDS)

/** Throws particles outward from a point. */
export function burst(world: World, at: Vector, options: BurstOptions = {}): void {
  checkData(world, 'The burst', BURST, options)
  if (!Number.isFinite(at.x + at.y))
    throw new Error(`A burst needs a finite place, not ${at.x}, ${at.y}.`)
  const pool = stateOf(world, Pool)
  if (!pool.enabled) return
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
