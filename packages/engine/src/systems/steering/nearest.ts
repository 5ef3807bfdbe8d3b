import Flatbush from 'flatbush'
import { borrowColumns } from '../../ecs/columns.ts'
import { Position } from '../../ecs/core.ts'
import { namesOf } from '../../ecs/data.ts'
import { slotBits } from '../../ecs/handle.ts'
import type { World } from '../../ecs/world.ts'
import { MAX_PLAYERS, ownerOf } from '../../game/players.ts'
import { findAll } from '../../game/targets.ts'
import type { Entity } from '../../schema/entity.ts'

/** Gives the slot of the nearest of some entities to the one in a slot, if any other is within range. */
export type NearestSearch = (slot: number, range?: number) => number | undefined

/** Gives the search for a target name, by its number, less the entities of any player who is spared. */
export type NearestSearches = (target: number, spared?: number) => NearestSearch

/** A tree pays for itself among more targets than this, and after more searches. */
const FEW = 16

/** Looks at every target. Of two that are as near, it takes the first. */
function searchInTurn(world: World, slots: readonly number[]): NearestSearch {
  const { x, y } = borrowColumns(world, Position)
  return (slot, range = Infinity) => {
    let nearest: number | undefined
    let least = range * range
    for (let i = slots.length - 1; i >= 0; i--) {
      const awayX = x[slots[i]] - x[slot]
      const awayY = y[slots[i]] - y[slot]
      const squared = awayX * awayX + awayY * awayY
      if (squared > least || slots[i] === slot) continue
      least = squared
      nearest = slots[i]
    }
    return nearest
  }
}

function searchByTree(world: World, slots: readonly number[]): NearestSearch {
  const { x, y } = borrowColumns(world, Position)
  const tree = new Flatbush(slots.length)
  for (const slot of slots) tree.add(x[slot], y[slot])
  tree.finish()
  return (slot, range) =>
    slots[tree.neighbors(x[slot], y[slot], 1, range, (i) => slots[i] !== slot)[0]]
}

function createSearch(world: World, slots: readonly number[]): NearestSearch {
  let search = searchInTurn(world, slots)
  if (slots.length <= FEW) return search
  let searches = 0
  return (slot, range) => {
    if (searches++ === FEW) search = searchByTree(world, slots)
    return search(slot, range)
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
  const searches: NearestSearch[] = []
  const targetsOf = (target: number, spared: number | undefined): number[] => {
    const slots: number[] = []
    for (const each of findAll(world, namesOf(world, 'target')[target])) {
      if ((counts?.(each) ?? true) && (spared === undefined || ownerOf(world, each) !== spared))
        slots.push(slotBits(each))
    }
    return slots
  }
  return (target, spared) => {
    const key = target * (MAX_PLAYERS + 1) + (spared ?? MAX_PLAYERS)
    searches[key] ??= createSearch(world, targetsOf(target, spared))
    return searches[key]
  }
}
