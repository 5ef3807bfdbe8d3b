import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { field } from '../../schema/field.ts'
import { despawnOnceAnswered } from '../collision/contacts/removal.ts'

/** The seconds left until the entity is removed. */
export const Lifetime = defineComponent(
  'lifetime',
  { seconds: field.unscaled(field.required(field.float(0, { above: 0 }))) },
  { shorthand: 'seconds' },
)

/** An entity's lifetime ran out. */
export const Expired = defineEvent('expire')<Subject>()

/** The system: counts lifetimes down and removes what has expired. */
export function lifetimes(world: World): void {
  const slots = query(world, [Lifetime])
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]
    const lifetime = borrowColumns(world, Lifetime)
    lifetime.seconds[slot] -= DT
    // Half a tick of margin keeps rounding from adding a tick.
    if (2 * lifetime.seconds[slot] > DT) continue
    const entity = entityAt(world, slot)
    emit(world, Expired, subject(world, entity))
    despawnOnceAnswered(world, entity)
  }
}
