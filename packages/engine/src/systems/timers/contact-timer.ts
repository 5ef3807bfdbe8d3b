import { get } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { namesOf } from '../../ecs/data.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { whileAny } from '../../ecs/run-condition.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { is } from '../../game/targets.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import { forEachTouch, touches } from '../collision/contacts/touches.ts'
import { applyStatus, clearStatus } from '../statuses/statuses.ts'

/** Adds up the time that an entity touches things of a name. Several at once count as one. */
export const ContactTimer = defineComponent(
  'contactTimer',
  {
    with: field.required(field.name('target')),
    /** Left out, it never runs out, and only gives its `status`. */
    seconds: field.unscaled(field.float(0, { above: 0 })),
    /** Whether it starts again from nothing when it runs out. */
    repeats: field.boolean(),
    /** A status that the entity has while it is in contact. */
    status: field.name('status'),
    /** The ticks of contact so far. */
    ticks: field.int(0, { min: 0 }),
  },
  { check: ({ seconds, status }) => (seconds || status ? undefined : 'needs seconds or a status') },
)

/** An entity's contact timer ran out. */
export const ContactTimeUp = defineEvent('contactTimeUp')<Subject>()

/** How much of a contact timer is left, from 1 down to 0. */
export function contactLeft(world: World, entity: Entity): number {
  const { seconds, ticks } = get(world, entity, ContactTimer)
  return seconds > 0 ? Math.max(0, 1 - ticks / toTicks(seconds)) : 1
}

/** The slots that touch anything. Most timers belong to things that do not. */
function slotsInContact(world: World): Set<number> {
  const slots = new Set<number>()
  forEachTouch(world, (a, b) => slots.add(a).add(b))
  return slots
}

function timeContact(world: World, slot: number): void {
  const timer = borrowColumns(world, ContactTimer)
  const entity = entityAt(world, slot)
  const name = namesOf(world, 'target')[timer.with[slot]]
  const touching = touches(world, entity).some(({ other }) => is(world, other, name))
  const change = touching ? applyStatus : clearStatus
  if (timer.status[slot] >= 0) change(world, namesOf(world, 'status')[timer.status[slot]], entity)
  if (!touching || ++timer.ticks[slot] !== toTicks(timer.seconds[slot])) return
  if (timer.repeats[slot]) timer.ticks[slot] = 0
  emit(world, ContactTimeUp, subject(world, entity))
}

function timeContacts(world: World): void {
  const slots = query(world, [ContactTimer])
  const inContact = slotsInContact(world)
  const { status } = borrowColumns(world, ContactTimer)
  for (let i = 0; i < slots.length; i++) {
    if (status[slots[i]] >= 0 || inContact.has(slots[i])) timeContact(world, slots[i])
  }
}

/** Lets prefabs have a `contactTimer`, so that rules can answer time in contact. */
export const contactTiming = defineMechanic({
  name: 'contactTiming',
  components: [ContactTimer],
  events: [ContactTimeUp],
  systems: { react: [whileAny(ContactTimer, timeContacts)] },
})
