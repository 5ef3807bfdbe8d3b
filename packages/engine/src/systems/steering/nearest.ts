import { borrowColumns } from '../../ecs/columns.ts'
import { Position } from '../../ecs/core.ts'
import { namesOf } from '../../ecs/data.ts'
import { entityAt, slotBits } from '../../ecs/handle.ts'
import type { World } from '../../ecs/world.ts'
import { MAX_PLAYERS, ownerOf } from '../../game/players.ts'
import { findAll } from '../../game/targets.ts'
import type { Entity } from '../../schema/entity.ts'
import { createNearestSearch } from '../collision/queries/nearest-search.ts'

/** Gives the slot of the nearest of some entities to the one in a slot, if any other is within range. */
type SearchFrom = (slot: number, range?: number) => number | undefined

/** Gives the search for a target name, by its number, less the entities of any player who is spared. */
export type NearestSearches = (target: number, spared?: number) => SearchFrom

function createSearch(
  world: World,
  slots: readonly number[],
  counts?: (slot: number) => boolean,
): SearchFrom {
  const { x, y } = borrowColumns(world, Position)
  const search = createNearestSearch(world, slots, counts)
  const seeker = { x: 0, y: 0, range: 0, slot: 0 }
  return (slot, range = Infinity) => {
    seeker.x = x[slot]
    seeker.y = y[slot]
    seeker.range = range
    seeker.slot = slot
    return search(seeker)
  }
}

/**
 * A search for each target name, by its number, among the entities as they are when it is first
 * asked. A system makes these once a tick, so that many seekers and many targets cost their sum.
 */
export function createNearestSearches(
  world: World,
  counts?: (entity: Entity) => boolean,
): NearestSearches {
  const searches = new Map<number, SearchFrom>()
  const slotCounts = counts && ((slot: number): boolean => counts(entityAt(world, slot)))
  const targetsOf = (target: number, spared: number | undefined): number[] => {
    const slots: number[] = []
    for (const each of findAll(world, namesOf(world, 'target')[target])) {
      if (spared === undefined || ownerOf(world, each) !== spared) slots.push(slotBits(each))
    }
    return slots
  }
  return (target, spared) => {
    const key = target * (MAX_PLAYERS + 1) + (spared ?? MAX_PLAYERS)
    const known = searches.get(key)
    if (known) return known
    const search = createSearch(world, targetsOf(target, spared), slotCounts)
    searches.set(key, search)
    return search
  }
}
