import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Pace, Position, Velocity } from '../../ecs/core.ts'
import { query } from '../../ecs/query.ts'
import { TICKS_PER_SECOND } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { clamp } from '../../math/vector.ts'
import { field } from '../../schema/field.ts'
import { effectiveCopy } from '../statuses/effective.ts'

/** Goes back and forth along one axis, between two values of it. It makes for `to` first. */
export const Patrol = defineComponent(
  'patrol',
  {
    axis: field.enum(['y', 'x']),
    from: field.required(field.float()),
    to: field.required(field.float()),
    speed: field.required(field.float(0, { min: 0 })),
  },
  { hidden: { returning: field.boolean() } },
)

function patrol(world: World): void {
  const { axis, returning } = borrowColumns(world, Patrol)
  const { from, to, speed } = effectiveCopy(world, Patrol)
  const { rate } = effectiveCopy(world, Pace)
  for (const slot of query(world, [Patrol])) {
    const along = axis[slot] === 0 ? 'y' : 'x'
    const missing = (): number =>
      (returning[slot] ? from[slot] : to[slot]) - borrowColumns(world, Position)[along][slot]
    if (Math.abs(missing()) < 1e-6) returning[slot] ^= 1
    borrowColumns(world, Velocity)[along][slot] = clamp(
      (missing() * TICKS_PER_SECOND) / (rate[slot] || 1),
      -speed[slot],
      speed[slot],
    )
  }
}

/** Lets prefabs `patrol`. */
export const patrolling = defineMechanic({
  name: 'patrolling',
  components: [Patrol],
  systems: { control: [patrol] },
})
