import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Velocity } from '../../ecs/core.ts'
import { namesOf } from '../../ecs/data.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt, slotOf } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { ownerOf } from '../../game/players.ts'
import { cos, sin } from '../../math/trig.ts'
import { length } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import { wasPressed } from '../input/input.ts'
import { Heading } from '../movement/components.ts'
import { effective } from '../statuses/effective.ts'

/** A short burst of speed at the press of a button, with a wait before the next. */
export const Dash = defineComponent(
  'dash',
  {
    /** Dashes along the entity's heading. */
    action: field.name('action'),
    /** These dash to the left and right of the screen. */
    left: field.name('action'),
    right: field.name('action'),
    speed: field.required(field.float(0, { above: 0 })),
    duration: field.float(0.15, { above: 0 }),
    /** Seconds from the start of one dash until the next is allowed. */
    cooldown: field.float(1, { min: 0 }),
  },
  {
    hidden: {
      ticksLeft: field.int(),
      waitTicks: field.int(),
      angle: field.float(),
      speedBefore: field.float(),
    },
    check: (dash) => (dash.action || dash.left || dash.right ? undefined : 'needs an action'),
    requires: [Heading],
  },
)

/** A dash began. */
export const Dashed = defineEvent('dash')<Subject>()

/** Whether an entity is in the middle of a dash. */
export function isDashing(world: World, entity: Entity): boolean {
  return borrowColumns(world, Dash).ticksLeft[slotOf(world, entity)] > 0
}

/** How far the wait for the next dash has got, from 0 to 1 (ready). */
export function dashCharge(world: World, entity: Entity): number {
  const { waitTicks, cooldown } = effective(world, Dash)
  const slot = slotOf(world, entity)
  return waitTicks[slot] > 0 ? 1 - waitTicks[slot] / toTicks(cooldown[slot]) : 1
}

function requestedAngle(world: World, slot: number): number | undefined {
  const { action, left, right } = borrowColumns(world, Dash)
  const player = ownerOf(world, entityAt(world, slot))
  const pressed = (index: number): boolean =>
    index >= 0 && wasPressed(world, { name: namesOf(world, 'action')[index] }, player)
  if (pressed(action[slot])) return borrowColumns(world, Heading).angle[slot]
  if (pressed(left[slot])) return Math.PI
  return pressed(right[slot]) ? 0 : undefined
}

function begin(world: World, slot: number, angle: number): void {
  const dash = borrowColumns(world, Dash)
  const { duration, cooldown } = effective(world, Dash)
  const velocity = borrowColumns(world, Velocity)
  dash.angle[slot] = angle
  dash.ticksLeft[slot] = toTicks(duration[slot])
  dash.waitTicks[slot] = toTicks(cooldown[slot])
  dash.speedBefore[slot] = length(velocity.x[slot], velocity.y[slot])
  emit(world, Dashed, subject(world, entityAt(world, slot)))
}

function drive(world: World, slot: number, speed: number): void {
  const angle = borrowColumns(world, Dash).angle[slot]
  const velocity = borrowColumns(world, Velocity)
  velocity.x[slot] = cos(angle) * speed
  velocity.y[slot] = sin(angle) * speed
}

/** Starts, drives and ends dashes. A dash overrides steering while it lasts. */
function dashes(world: World): void {
  for (const slot of query(world, [Dash])) {
    const dash = borrowColumns(world, Dash)
    if (dash.waitTicks[slot] > 0) dash.waitTicks[slot]--
    if (dash.ticksLeft[slot] > 0 && --dash.ticksLeft[slot] === 0) {
      drive(world, slot, dash.speedBefore[slot])
    }
    const ready = dash.waitTicks[slot] === 0 && dash.ticksLeft[slot] === 0
    const angle = ready ? requestedAngle(world, slot) : undefined
    if (angle !== undefined) begin(world, slot, angle)
    if (dash.ticksLeft[slot] > 0) drive(world, slot, effective(world, Dash).speed[slot])
  }
}

/** Lets prefabs have a `dash`. */
export const dashing = defineMechanic({
  name: 'dashing',
  components: [Dash],
  events: [Dashed],
  systems: { control: [dashes] },
})
