// What every entity has.
import { field } from '../schema/field.ts'
import { borrowColumns } from './columns.ts'
import { defineComponent } from './component.ts'
import type { World } from './world.ts'

/** These change from tick to tick, or are a record of the past, so a factor on them would mean nothing. */
const stored = field.unscaled(field.float())

/** The centre, in pixels. Setting it is a teleport: nothing on the way is touched. */
export const Position = defineComponent(
  'position',
  { x: stored, y: stored },
  {
    // Where this tick's move began.
    hidden: { fromX: stored, fromY: stored },
    afterWrite: forgetPath,
  },
)

function forgetPath(world: World, slot: number): void {
  const position = borrowColumns(world, Position)
  position.fromX[slot] = position.x[slot]
  position.fromY[slot] = position.y[slot]
}

/** Pixels a second. */
export const Velocity = defineComponent('velocity', { x: stored, y: stored })

/** How fast time passes for an entity's motion: 0.5 is slow motion and 0 is frozen. */
export const Pace = defineComponent(
  'pace',
  { rate: field.float(1, { min: 0 }) },
  { shorthand: 'rate' },
)

/** What an entity was made from, and where and how fast it started. */
export const Origin = defineComponent('origin', {
  prefab: field.name('prefab'),
  x: stored,
  y: stored,
  velocityX: stored,
  velocityY: stored,
})
