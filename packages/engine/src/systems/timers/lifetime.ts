import { defineComponent } from '../../world/component.ts'
import { entityAt } from '../../world/entities.ts'
import { defineEvent, emit } from '../../world/events.ts'
import { field } from '../../world/field.ts'
import { query } from '../../world/query.ts'
import { type Subject, subject } from '../../world/spawn.ts'
import { columns } from '../../world/stores.ts'
import { DT } from '../../world/time.ts'
import type { World } from '../../world/world.ts'
import { despawnOnceAnswered } from '../collision/removal.ts'

/** The seconds left until the entity is removed. */
export const Lifetime = defineComponent(
  'lifetime',
  { seconds: field.required(field.float(0, { above: 0 })) },
  { shorthand: 'seconds' },
)

/** An entity's lifetime ran out. */
export const Expired = defineEvent('expire')<Subject>()

/** The system: counts lifetimes down and removes what has expired. */
export function lifetimes(world: World): void {
  for (const slot of query(world, [Lifetime])) {
    const lifetime = columns(world, Lifetime)
    lifetime.seconds[slot] -= DT
    // Half a tick of margin keeps rounding from adding a tick.
    if (lifetime.seconds[slot] > DT / 2) continue
    const entity = entityAt(world, slot)
    emit(world, Expired, subject(world, entity))
    despawnOnceAnswered(world, entity)
  }
}
