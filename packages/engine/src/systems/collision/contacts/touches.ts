import { isAlive } from '../../../ecs/handle.ts'
import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import { TICKS_PER_SECOND } from '../../../ecs/time.ts'
import type { World } from '../../../ecs/world.ts'
import type { Entity } from '../../../schema/entity.ts'
import { ContactFlag, type Contacts, Touching } from './contacts.ts'

/** A surface counts as ground if its normal is within 45 degrees of upright. */
export const GROUND_SLOPE = 0.7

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

/** The rows of each entity's contacts, oldest first. It is made when first asked for in a tick. */
const RowsByEntity = defineCache(() => ({ version: -1, rows: new Map<number, number[]>() }))

function rowsOf(world: World, contacts: Contacts, entity: Entity): readonly number[] {
  const index = stateOf(world, RowsByEntity)
  if (index.version !== contacts.version) {
    index.version = contacts.version
    index.rows.clear()
    for (let row = 0; row < contacts.count; row++) {
      for (const side of [contacts.a[row], contacts.b[row]]) {
        if (!index.rows.get(side)?.push(row)) index.rows.set(side, [row])
      }
    }
  }
  return index.rows.get(entity) ?? []
}

function contactsOf(world: World, entity: Entity, flag: ContactFlag): Touch[] {
  const contacts = stateOf(world, Touching)
  const found: Touch[] = []
  for (const row of rowsOf(world, contacts, entity)) {
    const sign = contacts.a[row] === entity ? 1 : -1
    const other = (sign > 0 ? contacts.b[row] : contacts.a[row]) as Entity
    if (!(contacts.flags[row] & flag) || !isAlive(world, other)) continue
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
