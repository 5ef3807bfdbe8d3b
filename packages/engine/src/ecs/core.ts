// What every entity has.
import { field } from '../schema/field.ts'
import { columns } from './columns.ts'
import { defineComponent } from './component.ts'
import type { World } from './world.ts'

/** The centre, in pixels. Setting it is a teleport: nothing on the way is touched. */
export const Position = defineComponent(
  'position',
  { x: field.float(), y: field.float() },
  {
    // Where this tick's move began.
    hidden: { fromX: field.float(), fromY: field.float() },
    afterWrite: forgetPath,
  },
)

function forgetPath(world: World, slot: number): void {
  const position = columns(world, Position)
  position.fromX[slot] = position.x[slot]
  position.fromY[slot] = position.y[slot]
}

/** Pixels a second. */
export const Velocity = defineComponent('velocity', { x: field.float(), y: field.float() })

/** How fast time passes for an entity's motion: 0.5 is slow motion and 0 is frozen. */
export const Pace = defineComponent(
  'pace',
  { rate: field.float(1, { min: 0 }) },
  { shorthand: 'rate' },
)

/** What an entity was made from, and where and how fast it started. */
export const Origin = defineComponent('origin', {
  prefab: field.name('prefab'),
  x: field.float(),
  y: field.float(),
  velocityX: field.float(),
  velocityY: field.float(),
})
