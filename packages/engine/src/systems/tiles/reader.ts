// What a view needs to draw maps. The mechanic carries it, so a game without maps ships none of it.

import { has } from '../../ecs/access.ts'
import { stateOf } from '../../ecs/private-state.ts'
import { prefabOf } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { levelTime } from '../../game/run.ts'
import type { Entity } from '../../schema/entity.ts'
import { cellsIn, cornerOf, outlineOf } from './cells.ts'
import { ChangedTiles, cellsChangedSince, readCell, tileRevision } from './changes.ts'
import { Tiles } from './components.ts'
import { objectOf } from './objects.ts'
import { LevelMap, matchName, terrainOf } from './terrain.ts'

export const mapReader = {
  LevelMap,
  terrainOf,
  matchName,
  cellsIn,
  cornerOf,
  outlineOf,
  readCell,
  tileRevision,
  cellsChangedSince,
  levelTime,
  objectOf,
  changesOf: (world: World) => stateOf(world, ChangedTiles),
  standsForTiles: (world: World, entity: Entity): boolean => has(world, entity, Tiles),
  prefabOf,
}

export type MapReader = typeof mapReader
