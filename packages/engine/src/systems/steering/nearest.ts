import Flatbush from 'flatbush'
import { borrowColumns } from '../../ecs/columns.ts'
import { Position } from '../../ecs/core.ts'
import { namesOf } from '../../ecs/data.ts'
import { slotBits } from '../../ecs/handle.ts'
import type { World } from '../../ecs/world.ts'
import { findAll } from '../../game/targets.ts'

/** Gives the slot of the nearest of some entities to the one in a slot, if any other is within range. */
export type NearestSearch = (slot: number, range?: number) => number | undefined

function createSearch(world: World, name: string): NearestSearch {
  const slots = findAll(world, name).map(slotBits)
  if (slots.length === 0) return () => undefined
  const position = borrowColumns(world, Position)
  const tree = new Flatbush(slots.length)
  for (const slot of slots) tree.add(position.x[slot], position.y[slot])
  tree.finish()
  return (slot, range) => {
    const [nearest] = tree.neighbors(
      position.x[slot],
      position.y[slot],
      1,
      range,
      (i) => slots[i] !== slot,
    )
    return slots[nearest]
  }
}

/**
 * A search for each target name, by its number, among the entities as they are when it is first
 * asked. A system makes these once a tick, so that many seekers and many targets cost their sum.
 */
export function createNearestSearches(world: World): (target: number) => NearestSearch {
  const searches = new Map<number, NearestSearch>()
  return (target) => {
    const search = searches.get(target) ?? createSearch(world, namesOf(world, 'target')[target])
    searches.set(target, search)
    return search
  }
}
