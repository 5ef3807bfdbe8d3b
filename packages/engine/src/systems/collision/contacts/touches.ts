import { isAlive } from '../../../ecs/handle.ts'
import { attachment } from '../../../ecs/resource.ts'
import { TICKS_PER_SECOND } from '../../../ecs/time.ts'
import type { World } from '../../../ecs/world.ts'
import type { Entity } from '../../../schema/entity.ts'
import { GROUND_SLOPE } from '../solver/contact-filter.ts'
import { ContactFlag, Touching } from './contacts.ts'

/** Something that an entity is touching. */
export interface Touch {
  readonly other: Entity
  /** How long this touch has lasted. */
  readonly seconds: number
  readonly x: number
  readonly y: number
  /** A unit vector toward the other. */
  readonly normalX: number
  readonly normalY: number
}

function contactsOf(world: World, entity: Entity, flag: ContactFlag): Touch[] {
  const contacts = attachment(world, Touching)
  const found: Touch[] = []
  for (let row = 0; row < contacts.count; row++) {
    const sign = contacts.a[row] === entity ? 1 : contacts.b[row] === entity ? -1 : 0
    const other = (sign > 0 ? contacts.b[row] : contacts.a[row]) as Entity
    if (sign === 0 || !(contacts.flags[row] & flag) || !isAlive(world, other)) continue
    found.push({
      other,
      seconds: contacts.ticks[row] / TICKS_PER_SECOND,
      x: contacts.x[row],
      y: contacts.y[row],
      normalX: contacts.normalX[row] * sign + 0,
      normalY: contacts.normalY[row] * sign + 0,
    })
  }
  return found
}

/** What an entity was touching when collision last ran, oldest touch first. */
export function touches(world: World, entity: Entity): Touch[] {
  return contactsOf(world, entity, ContactFlag.Reported)
}

/** Whether an entity rests on something solid that is no steeper than 45 degrees. */
export function isGrounded(world: World, entity: Entity): boolean {
  return contactsOf(world, entity, ContactFlag.Firm).some((each) => each.normalY >= GROUND_SLOPE)
}
