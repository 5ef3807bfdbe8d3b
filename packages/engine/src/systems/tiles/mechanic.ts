import { stateOf } from '../../ecs/private-state.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { ChangedTiles, replaceChanges } from './changes.ts'
import { ClearTiles, TileCleared } from './clearing.ts'
import { holdTilesStill, TileColliders } from './colliders.ts'
import { Resizable, Tiles } from './components.ts'
import { arrive, Door, GoThrough, Passage, turnBack } from './doors.ts'
import { checkLegends } from './legend-check.ts'
import { PlainProperties } from './object-properties.ts'
import { FromMap } from './objects.ts'
import { expandMaps } from './placements.ts'
import { mapReader } from './reader.ts'
import { FellOut, Roams, roam } from './roaming.ts'
import { LevelMap } from './terrain.ts'

/** Lets a level take a `map`, prefabs stand for its `tiles`, and doors lead from one to another. */
export const tileMaps = defineMechanic({
  name: 'tileMaps',
  components: [Tiles, Resizable, Door, Roams, FromMap],
  events: [TileCleared, FellOut],
  effects: [ClearTiles, GoThrough],
  sections: [LevelMap, PlainProperties],
  systems: { react: [holdTilesStill, turnBack, roam] },
  state: [ChangedTiles, TileColliders, Passage],
  expand: expandMaps,
  check: checkLegends,
  provides: { mapReader },
  leaveLevel: (world) => replaceChanges(stateOf(world, ChangedTiles), new Map()),
  enterLevel(world) {
    stateOf(world, TileColliders)
    arrive(world)
  },
})
