// Who is whose child, in the forms that a tick needs. It is worked out again only when that changes.

import { borrowColumns, watch } from '../../ecs/columns.ts'
import { slotBits, slotCount } from '../../ecs/handle.ts'
import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { query, type SlotList } from '../../ecs/query.ts'
import type { World } from '../../ecs/world.ts'
import { ChildOf, MOST_ANCESTORS } from './attachment.ts'

export interface Families {
  /** The children's slots, each after its parent's. */
  order: number[]
  childrenOf: Map<number, number[]>
  /** By slot: the slot of a child's root, or 0. */
  roots: Int32Array
}

const Known = defineCache((world) => ({
  slots: undefined as SlotList | undefined,
  written: watch(world, [ChildOf]),
  families: { order: [], childrenOf: new Map(), roots: new Int32Array(0) } as Families,
}))

function trace(world: World, slots: SlotList): Families {
  const { target } = borrowColumns(world, ChildOf)
  const childrenOf = new Map<number, number[]>()
  for (const slot of slots) {
    const parent = slotBits(target[slot])
    if (!childrenOf.get(parent)?.push(slot)) childrenOf.set(parent, [slot])
  }
  const roots = new Int32Array(slots.length > 0 ? slotCount(world) : 0)
  const order: number[] = []
  let parents = [...childrenOf.keys()].filter((slot) => target[slot] === 0)
  for (let depth = 0; parents.length > 0 && depth < MOST_ANCESTORS; depth++) {
    parents = parents.flatMap((parent) => childrenOf.get(parent) ?? [])
    for (const slot of parents) {
      const parent = slotBits(target[slot])
      roots[slot] = roots[parent] || parent
      order.push(slot)
    }
  }
  if (order.length === slots.length) return { order, childrenOf, roots }
  throw new Error(`Children are attached in a circle, or more than ${MOST_ANCESTORS} deep.`)
}

export function familiesOf(world: World): Families {
  const known = stateOf(world, Known)
  const slots = query(world, [ChildOf])
  if (slots === known.slots && known.written.size === 0) return known.families
  known.families = trace(world, slots)
  known.slots = slots
  known.written.clear()
  return known.families
}
