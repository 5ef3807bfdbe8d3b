import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Velocity } from '../../ecs/core.ts'
import { namesOf } from '../../ecs/data.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { field } from '../../schema/field.ts'
import { isGrounded } from '../collision/contacts/touches.ts'
import { wasPressed } from '../input/input.ts'
import { effective } from '../statuses/effective.ts'

/** Leaps upward from solid ground at the press of a button. */
export const Jump = defineComponent(
  'jump',
  {
    action: field.required(field.name('action')),
    speed: field.required(field.float(0, { above: 0 })),
    /** Coyote time and jump buffer: a press this long after leaving a ledge, or before landing, counts. */
    grace: field.float(0.1, { min: 0 }),
  },
  { hidden: { groundTicks: field.int(), pressTicks: field.int() } },
)

/** A jump began. */
export const Jumped = defineEvent('jump')<Subject>()

function jumps(world: World): void {
  for (const slot of query(world, [Jump])) {
    const { action, groundTicks, pressTicks } = borrowColumns(world, Jump)
    const { speed, grace } = effective(world, Jump)
    const entity = entityAt(world, slot)
    const window = toTicks(grace[slot]) + 1
    const pressed = wasPressed(world, { name: namesOf(world, 'action')[action[slot]] })
    groundTicks[slot] = isGrounded(world, entity) ? window : Math.max(0, groundTicks[slot] - 1)
    pressTicks[slot] = pressed ? window : Math.max(0, pressTicks[slot] - 1)
    if (groundTicks[slot] === 0 || pressTicks[slot] === 0) continue
    groundTicks[slot] = 0
    pressTicks[slot] = 0
    borrowColumns(world, Velocity).y[slot] = -speed[slot]
    emit(world, Jumped, subject(world, entity))
  }
}

/** Lets prefabs have a `jump`. */
export const jumping = defineMechanic({
  name: 'jumping',
  components: [Jump],
  events: [Jumped],
  systems: { control: [jumps] },
})
