// Tells collision that an entity with `tiles` is not the rectangle that its collider says, but those tiles.

import { borrowColumns, presence } from '../../ecs/columns.ts'
import { Position } from '../../ecs/core.ts'
import { entityAt } from '../../ecs/handle.ts'
import { defineState, stateOf } from '../../ecs/private-state.ts'
import { query } from '../../ecs/query.ts'
import { prefabOf } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { runOf } from '../../game/run.ts'
import { quote } from '../../schema/faults.ts'
import { Entry, UNITS } from '../collision/broad-phase/grid.ts'
import { StaticCache } from '../collision/broad-phase/static-index.ts'
import { type Compound, createCompound } from '../collision/narrow-phase/compounds.ts'
import { Collider, ShapeKind } from '../collision/shapes/collider.ts'
import type { Outline } from '../collision/shapes/outline.ts'
import { Tiles } from './components.ts'
import { onStrike } from './faces.ts'
import { createTilePieces } from './pieces.ts'
import { terrainOf } from './terrain.ts'

/** Bounds of more tiles across than this, such as another prefab's, are quicker to sweep than to look through. */
const WIDEST_GLANCE = 8

/** A compound, and what it was made for. */
export interface Known {
  readonly level: number
  readonly prefab: string
  readonly compound: Compound
}

function hookIntoCollision(world: World): Known[] {
  const index = stateOf(world, StaticCache)
  const run = runOf(world)
  const bySlot: Known[] = []
  const compoundAt = (slot: number, bounds: Outline): Outline => {
    const terrain = terrainOf(world)
    if (!terrain) return bounds
    const prefab = prefabOf(world, entityAt(world, slot))
    const isOneWay = borrowColumns(world, Collider).oneWay[slot] === 1
    const known = bySlot[slot]
    if (
      known?.level === run.level &&
      known.prefab === prefab &&
      known.compound.pieces.isOneWay === isOneWay
    )
      return known.compound
    const compound = createCompound(
      Object.assign({ onStrike }, bounds, { points: [...bounds.points] }),
      createTilePieces(world, terrain, prefab, isOneWay),
    )
    bySlot[slot] = { level: run.level, prefab, compound }
    return compound
  }
  index.replaceOutline = (outline, slot) =>
    presence(world, Tiles)[slot] ? compoundAt(slot, outline) : outline
  const bounds = { left: 0, top: 0, right: 0, bottom: 0 }
  let isMet = false
  const meet = (): void => {
    isMet = true
  }
  index.isClear = (slot, entries, at) => {
    const pieces = bySlot[slot]?.compound.pieces
    if (!pieces) return false
    // An entry's sides were rounded.
    bounds.left = (entries[at + Entry.Left] - 1) / UNITS
    bounds.top = (entries[at + Entry.Top] - 1) / UNITS
    bounds.right = (entries[at + Entry.Right] + 1) / UNITS
    bounds.bottom = (entries[at + Entry.Bottom] + 1) / UNITS
    const span = Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top)
    if (span > WIDEST_GLANCE * pieces.size) return false
    isMet = false
    pieces.forEachIn(bounds, meet)
    // The compound may be that of the slot's last owner.
    const isPolygon = index.collider.shape[slot] === ShapeKind.Polygon
    return !isMet && isPolygon && presence(world, Tiles)[slot] === 1
  }
  return bySlot
}

/** It holds no state. It is listed as such so that a world which is only ever restored has it too. */
export const TileColliders = defineState({ create: hookIntoCollision, save: () => [], load() {} })

/** The system: refuses to go on with tiles that have moved, since their picture has not. */
export function holdTilesStill(world: World): void {
  const { x, y } = borrowColumns(world, Position)
  for (const slot of query(world, [Tiles, Collider])) {
    const isOfMap = borrowColumns(world, Collider).shape[slot] === ShapeKind.Polygon
    if (!isOfMap || (x[slot] === 0 && y[slot] === 0) || !terrainOf(world)) continue
    const prefab = quote(prefabOf(world, entityAt(world, slot)))
    throw new Error(
      `The tiles of ${prefab} were moved, but tiles cannot move. Make them an object.`,
    )
  }
}
