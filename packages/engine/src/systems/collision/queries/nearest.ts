// The nearest entity of a name. Many searches in a row spread outward through collision's index.
// That only narrows down who is looked at, so the answer is the same with it or without.

import { presence, revisionOf, watch } from '../../../ecs/columns.ts'
import { Position } from '../../../ecs/core.ts'
import { entityAt, slotBits } from '../../../ecs/handle.ts'
import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import { query } from '../../../ecs/query.ts'
import { type Subject, subject } from '../../../ecs/spawn.ts'
import type { World } from '../../../ecs/world.ts'
import { findAll, is } from '../../../game/targets.ts'
import { length, type Vector } from '../../../math/vector.ts'
import { UNITS } from '../broad-phase/grid.ts'
import { fullIndexOf, StaticCache, slotsNear } from '../broad-phase/static-index.ts'
import { Collider, ShapeKind } from '../shapes/collider.ts'
import { createShape } from '../shapes/shape.ts'

/** Bringing the index up to date pays for itself after this many searches, and among more matches. */
const FEW = 16

/** What is known for as long as nothing moves, and no collider changes. */
interface Lull {
  revision: number
  readonly changed: Set<number>
  searches: number
  /** The entities that the index does not hold at their positions, once someone has asked. */
  strays: number[] | undefined
  /** How many answered to each name when they were last listed. It only decides how to search. */
  readonly counts: Map<string, number>
}

const LullCache = defineCache<Lull>((world) => ({
  revision: Number.NaN,
  changed: watch(world, [Collider]),
  searches: 0,
  strays: undefined,
  counts: new Map(),
}))

function lullOf(world: World): Lull {
  const lull = stateOf(world, LullCache)
  const revision = revisionOf(world, Position)
  const isChanged = lull.changed.size > 0 || Number.isNaN(revisionOf(world, Collider))
  if (lull.revision === revision && !isChanged) return lull
  lull.changed.clear()
  return Object.assign(lull, { revision, searches: 0, strays: undefined })
}

/** Only a circle or a box with no offset is sure to cover its entity's position. */
function findStrays(world: World): number[] {
  const hasCollider = presence(world, Collider)
  const { shape, offsetX, offsetY } = fullIndexOf(world).collider
  return [...query(world, [Position])].filter(
    (slot) => !hasCollider[slot] || shape[slot] > ShapeKind.Box || offsetX[slot] || offsetY[slot],
  )
}

/** The nearest of some slots within range. Of two that are as near, it takes the later. */
function nearestOf(
  world: World,
  slots: readonly number[],
  from: Vector,
  range: number,
): number | undefined {
  const { x, y } = stateOf(world, StaticCache).position
  let nearest: number | undefined
  let least = range
  for (const slot of slots) {
    const away = length(x[slot] - from.x, y[slot] - from.y)
    if (!(away < least || (away === least && slot > (nearest ?? 0)))) continue
    nearest = slot
    least = away
  }
  return nearest
}

/**
 * Some matches among which is the nearest, from ever wider squares of the index. It gives up once it
 * has looked at more cells and entities than a budget.
 */
function matchesAround(
  world: World,
  from: Vector,
  name: string,
  range: number,
  budget: number,
): number[] | undefined {
  const index = fullIndexOf(world)
  const isMatch = (slot: number): boolean => is(world, entityAt(world, slot), name)
  const square = createShape()
  square.x = from.x
  square.y = from.y
  const cell = (1 << index.grid.shift) / UNITS
  for (let cells = 1, left = budget; left > 4 * cells * cells; cells *= 2) {
    const reach = Math.min(cells * cell, range)
    square.reachX = square.reachY = reach
    const near = slotsNear(index, square)
    left -= 4 * cells * cells + near.length
    const matches = near.filter(isMatch)
    if (reach === range || nearestOf(world, matches, from, reach) !== undefined) return matches
  }
  return undefined
}

/** The slots that need a look. */
function candidatesFor(world: World, from: Vector, name: string, range: number): number[] {
  const lull = lullOf(world)
  const count = lull.counts.get(name) ?? 0
  if (lull.searches++ >= FEW && count > FEW) {
    lull.strays ??= findStrays(world)
    const near = matchesAround(world, from, name, range, count - lull.strays.length)
    if (near)
      return near.concat(lull.strays.filter((slot) => is(world, entityAt(world, slot), name)))
  }
  const all = findAll(world, name).map(slotBits)
  lull.counts.set(name, all.length)
  return all
}

/** The nearest entity of a name, if one is within range of a point. */
export function nearestWithin(
  world: World,
  from: Vector,
  name: string,
  range = Infinity,
): Subject | undefined {
  const slot = nearestOf(world, candidatesFor(world, from, name, range), from, range)
  return slot === undefined ? undefined : subject(world, entityAt(world, slot))
}
