// The nearest entity of a name. Calls with nothing moved in between share one search.

import { revisionOf, watch } from '../../../ecs/columns.ts'
import { Origin, Position } from '../../../ecs/core.ts'
import { entityAt, slotBits } from '../../../ecs/handle.ts'
import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import { query } from '../../../ecs/query.ts'
import { type Subject, subject } from '../../../ecs/spawn.ts'
import type { World } from '../../../ecs/world.ts'
import { findAll, is, mayBe } from '../../../game/targets.ts'
import type { Vector } from '../../../math/vector.ts'
import { createNearestSearch, FEW, type NearestSearch } from './nearest-search.ts'

/** The searches by name, which last for as long as nothing moves, comes, goes or changes its prefab. */
const Lull = defineCache((world) => ({
  revision: Number.NaN,
  renamed: watch(world, [Origin]),
  searches: new Map<string, NearestSearch>(),
}))

function searchesOf(world: World): Map<string, NearestSearch> {
  const lull = stateOf(world, Lull)
  const revision = revisionOf(world, Position)
  if (lull.revision === revision && lull.renamed.size === 0) return lull.searches
  lull.renamed.clear()
  return Object.assign(lull, { revision, searches: new Map() }).searches
}

function searchFor(world: World, name: string): NearestSearch {
  const searches = searchesOf(world)
  const known = searches.get(name)
  if (known) return known
  const matches = findAll(world, name).map(slotBits)
  let search = createNearestSearch(world, matches)
  // If an entity of no prefab may have the name, as with a status, anyone may by the next call.
  // Then only a search of everyone can be kept.
  if (mayBe(world, '', name)) {
    const everyone = query(world, [Position])
    if (FEW * matches.length < everyone.length) return search
    search = createNearestSearch(world, [...everyone], (slot) =>
      is(world, entityAt(world, slot), name),
    )
  }
  searches.set(name, search)
  return search
}

/** The nearest entity of a name, if one is within range of a point. */
export function nearestWithin(
  world: World,
  { x, y }: Vector,
  name: string,
  range = Infinity,
): Subject | undefined {
  const slot = searchFor(world, name)({ x, y, range, slot: 0 })
  return slot === undefined ? undefined : subject(world, entityAt(world, slot))
}
