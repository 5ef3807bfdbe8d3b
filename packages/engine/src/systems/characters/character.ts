import { borrowColumns } from '../../ecs/columns.ts'
import { type Columns, defineComponent } from '../../ecs/component.ts'
import { Velocity } from '../../ecs/core.ts'
import { defineEvent } from '../../ecs/events.ts'
import { slotOf } from '../../ecs/handle.ts'
import type { Subject } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'

/**
 * Has a body walk: it stands on slopes of up to 45 degrees, keeps to the ground and rides platforms.
 * Its velocity is its own, apart from that of what it stands on.
 */
export const Character = defineComponent(
  'character',
  {
    /** It walks up a step of this many pixels, and slips past a ceiling's corner that it clips by as many. */
    step: field.float(4, { min: 0 }),
    /** The fastest that it falls, in pixels a second; 0 for no limit. */
    fallSpeed: field.float(0, { min: 0, zeroIsNone: true }),
    /** The same while it presses against a wall. */
    slideSpeed: field.float(0, { min: 0, zeroIsNone: true }),
    /** How fast up and down take it along a ladder. */
    climbSpeed: field.float(120, { min: 0 }),
    /** The share of a platform's speed that it takes along when it leaves. */
    carry: field.float(1, { min: 0 }),
  },
  {
    hidden: {
      // The id of the proxy that it stands on, or 0, and that surface's normal, which points down.
      floor: field.int(),
      floorX: field.float(),
      floorY: field.float(),
      // Whether all that it stands on is one-way, and whether it is to drop through that.
      isOnLedge: field.boolean(),
      isDropping: field.boolean(),
      // The side on which it touches a wall: -1, 0 or 1.
      wall: field.int(),
      // What a platform added to its speed, until it lands.
      carried: field.float(),
      // How far its feet were below its position, so that they stay put when it grows.
      sole: field.float(),
      isClimbing: field.boolean(),
      isSliding: field.boolean(),
    },
  },
)

export type CharacterColumns = Columns<typeof Character>

/** Marks what a character can climb. It should be one-way, so that its top is a ledge, or a sensor. */
export const Ladder = defineComponent('ladder', {})

/** A character came down on something. `speed` is how fast it was falling. */
export const Landed = defineEvent('land')<Subject & { speed: number }>()

/** What a character can be doing. */
export type Activity = 'stand' | 'walk' | 'rise' | 'fall' | 'slide' | 'climb'

/** Slower than this many pixels a second, it is standing. */
const LEAST_WALK = 1

/** What a character is doing, as a look's `state` might ask. */
export function activityOf(world: World, entity: Entity): Activity {
  const slot = slotOf(world, entity)
  const { floor, isClimbing, isSliding } = borrowColumns(world, Character)
  const { x, y } = borrowColumns(world, Velocity)
  if (isClimbing[slot]) return 'climb'
  if (floor[slot]) return Math.abs(x[slot]) < LEAST_WALK ? 'stand' : 'walk'
  if (isSliding[slot]) return 'slide'
  return y[slot] < 0 ? 'rise' : 'fall'
}
