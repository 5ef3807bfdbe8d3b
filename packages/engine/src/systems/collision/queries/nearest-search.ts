// Which of some entities is nearest. A search looks at each while that is cheap, and then asks the
// broad phase. What that cannot find cheaply, because it is far off or has no collider, is found in a
// tree. Both only narrow down who is looked at, so the answer is the same every way.

import Flatbush from 'flatbush'
import type { Columns } from '../../../ecs/component.ts'
import type { Position } from '../../../ecs/core.ts'
import { slotCount } from '../../../ecs/handle.ts'
import { stateOf } from '../../../ecs/private-state.ts'
import type { World } from '../../../ecs/world.ts'
import { length } from '../../../math/vector.ts'
import { cellSizeOf, covers, gather } from '../broad-phase/cells.ts'
import type { Grid } from '../broad-phase/grid.ts'
import { StaticCache } from '../broad-phase/static-index.ts'
import { SolverCache } from '../solver/solver.ts'

/** Where a search starts, and how far it goes. */
export interface Seeker {
  x: number
  y: number
  range: number
  /** The slot that it passes over, or 0. */
  slot: number
}

/** Gives the slot of the nearest within range. Of two that are as near, it takes the higher. */
export type NearestSearch = (seeker: Seeker) => number | undefined

/** The entities that are searched. They must stay where they are for as long as the search is used. */
interface Targets {
  readonly slots: readonly number[]
  readonly position: Columns<typeof Position>
  /** Whether one of them counts just now. Without this, all do. */
  readonly counts: ((slot: number) => boolean) | undefined
}

/** Gives some targets among which is the nearest. */
type Shortlist = (seeker: Seeker) => readonly number[]

/** A shortlist pays for itself among more targets than this, and after more searches. */
export const FEW = 16

/** A search of a tree costs about as much as a look at this many cells and entities of the index. */
const TREE_COST = 80

/** Small nodes suit a search for one or two neighbours. */
const NODE_SIZE = 4

/** The tree rounds distances differently, so it is asked for this much more. */
const SLACK = 1 + 1e-9

function nearestOf(
  { position: { x, y }, counts }: Targets,
  slots: readonly number[],
  seeker: Seeker,
): number | undefined {
  let nearest = 0
  let least = seeker.range
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]
    const away = length(x[slot] - seeker.x, y[slot] - seeker.y)
    const isNearer = away < least || (away === least && slot > nearest)
    if (!isNearer || slot === seeker.slot || counts?.(slot) === false) continue
    nearest = slot
    least = away
  }
  return nearest || undefined
}

function shortlistByTree({ slots, position: { x, y }, counts }: Targets): Shortlist {
  const tree = new Flatbush(slots.length, NODE_SIZE)
  for (const slot of slots) tree.add(x[slot], y[slot])
  tree.finish()
  return (seeker) => {
    const isWanted = (i: number): boolean =>
      slots[i] !== seeker.slot && counts?.(slots[i]) !== false
    const awayOf = (i: number): number => length(x[slots[i]] - seeker.x, y[slots[i]] - seeker.y)
    let found = tree.neighbors(seeker.x, seeker.y, 2, seeker.range * SLACK, isWanted)
    // The tree has no rule for ties, so all that tie are listed.
    if (found.length === 2 && awayOf(found[1]) <= awayOf(found[0]) * SLACK)
      found = tree.neighbors(seeker.x, seeker.y, Infinity, awayOf(found[1]) * SLACK, isWanted)
    return found.map((i) => slots[i])
  }
}

/** Where the broad phase has the targets. */
interface Whereabouts {
  /** Of its two grids, for what stays put and for what last moved, those that have any. */
  readonly grids: readonly Grid[]
  /** 1 at the slot of each that a grid covers where it now is. */
  readonly marks: Uint8Array
  readonly strays: readonly number[]
}

function whereaboutsOf(world: World, { slots, position: { x, y } }: Targets): Whereabouts {
  const { grid, bySlot, statics } = stateOf(world, SolverCache)
  const marks = new Uint8Array(slotCount(world))
  let strays = slots
  const grids: Grid[] = []
  for (const [each, entry] of [
    [grid, bySlot.entry],
    [statics.grid, statics.filed.entry],
  ] as const) {
    const before = strays.length
    for (const slot of strays) marks[slot] = +covers(each, entry[slot], slot, x[slot], y[slot])
    strays = strays.filter((slot) => !marks[slot])
    if (strays.length < before) grids.push(each)
  }
  return { grids, marks, strays }
}

/** Searches ever wider squares of the broad phase, until that has cost more than a tree would have. */
function shortlistByIndex(world: World, targets: Targets): Shortlist {
  const { grids, marks, strays } = whereaboutsOf(world, targets)
  if (strays.length > FEW) return shortlistByTree(targets)
  const statics = stateOf(world, StaticCache)
  const { version } = statics
  const firstReach = Math.min(...grids.map(cellSizeOf)) / 2
  let budget = FEW * targets.slots.length
  let tree: Shortlist | undefined
  return (seeker) => {
    const { x, y, range } = seeker
    budget += TREE_COST
    // A query in between may have taken targets out of the index.
    for (let reach = firstReach; !tree && statics.version === version; reach *= 2) {
      const square = { x, y, reach: Math.min(reach, range) }
      const near = [...strays]
      for (const grid of grids) budget -= gather(grid, square, marks, near, budget)
      if (budget < 0) break
      if (reach >= range || nearestOf(targets, near, { x, y, range: reach, slot: seeker.slot }))
        return near
    }
    tree ??= shortlistByTree(targets)
    return tree(seeker)
  }
}

/** A search among the entities in some slots, so that many seekers and many targets cost their sum. */
export function createNearestSearch(
  world: World,
  slots: readonly number[],
  counts?: Targets['counts'],
): NearestSearch {
  const targets = { slots, position: stateOf(world, StaticCache).position, counts }
  let searches = 0
  let shortlist: Shortlist | undefined
  return (seeker) => {
    if (slots.length > FEW && searches++ === FEW) shortlist = shortlistByIndex(world, targets)
    return nearestOf(targets, shortlist?.(seeker) ?? slots, seeker)
  }
}
