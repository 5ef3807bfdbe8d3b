import { isAlive } from '../../../ecs/handle.ts'
import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import { TICKS_PER_SECOND } from '../../../ecs/time.ts'
import type { World } from '../../../ecs/world.ts'
import type { Entity } from '../../../schema/entity.ts'
import { GROUND_SLOPE } from '../shapes/surfaces.ts'
import { CLOCK, ContactFlag, listContacts, Of, Touching } from './contacts.ts'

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

/** Each entity's contacts, oldest first. It is made when first asked for in a tick. */
const ByEntity = defineCache(() => ({ version: -1, lists: new Map<number, number[]>() }))

/** Among this few contacts, looking at each is quicker than sorting them by entity. */
const FEW = 8

function contactsOf(world: World, entity: Entity): readonly number[] {
  const contacts = stateOf(world, Touching)
  const { numbers, version, end } = contacts
  if (end <= FEW * Of.Size) {
    const found: number[] = []
    for (let at: number = Of.Size; at < end; at += Of.Size) {
      if (numbers[at + Of.EntityA] === entity || numbers[at + Of.EntityB] === entity) found.push(at)
    }
    return found
  }
  const index = stateOf(world, ByEntity)
  if (index.version !== version) {
    index.version = version
    index.lists = new Map()
    for (const contact of listContacts(contacts)) {
      for (const side of [numbers[contact + Of.EntityA], numbers[contact + Of.EntityB]]) {
        if (!index.lists.get(side)?.push(contact)) index.lists.set(side, [contact])
      }
    }
  }
  return index.lists.get(entity) ?? []
}

/** An entity's contacts that have a flag. One with the border has 0 as its other. */
function touchesWith(world: World, entity: Entity, flag: ContactFlag): Touch[] {
  const { numbers } = stateOf(world, Touching)
  const found: Touch[] = []
  for (const contact of contactsOf(world, entity)) {
    const sign = numbers[contact + Of.EntityA] === entity ? 1 : -1
    const other = (
      sign > 0 ? numbers[contact + Of.EntityB] : numbers[contact + Of.EntityA]
    ) as Entity
    if (
      !(numbers[contact + Of.Flags] & flag) ||
      (numbers[contact + Of.B] > 0 && !isAlive(world, other))
    )
      continue
    found.push({
      other,
      seconds: (numbers[CLOCK] - numbers[contact + Of.Since]) / TICKS_PER_SECOND,
      x: numbers[contact + Of.X],
      y: numbers[contact + Of.Y],
      normalX: numbers[contact + Of.NormalX] * sign + 0,
      normalY: numbers[contact + Of.NormalY] * sign + 0,
    })
  }
  return found
}

/** What an entity was touching when collision last ran, oldest touch first. */
export function touches(world: World, entity: Entity): Touch[] {
  return touchesWith(world, entity, ContactFlag.Reported)
}

/** Whether an entity rests on the border, or on something solid, that is no steeper than 45 degrees. */
export function isGrounded(world: World, entity: Entity): boolean {
  return touchesWith(world, entity, ContactFlag.Firm).some((each) => each.normalY >= GROUND_SLOPE)
}

/** Calls back with the slots of each pair of living entities that touch, oldest touch first. */
export function forEachTouch(world: World, visit: (a: number, b: number) => void): void {
  const { numbers, end } = stateOf(world, Touching)
  for (let contact: number = Of.Size; contact < end; contact += Of.Size) {
    if (!(numbers[contact + Of.Flags] & ContactFlag.Reported)) continue
    const areAlive =
      isAlive(world, numbers[contact + Of.EntityA] as Entity) &&
      isAlive(world, numbers[contact + Of.EntityB] as Entity)
    if (areAlive) visit(numbers[contact + Of.A] | 0, numbers[contact + Of.B] | 0)
  }
}
