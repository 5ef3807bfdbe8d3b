import { borrowColumns, presence } from '../../../ecs/columns.ts'
import { encode } from '../../../ecs/data.ts'
import type { World } from '../../../ecs/world.ts'
import type { Vector } from '../../../math/vector.ts'
import type { Values } from '../../../schema/field-types.ts'
import { Body } from '../../movement/components.ts'
import { Collider } from '../shapes/collider.ts'
import { BURIED } from '../shapes/shape.ts'
import { forEachMet, shapeAt } from './meetings.ts'

/** How a collider would fare at a place, from best to worst. */
export enum Room {
  Clear,
  /** It would touch a body, rest on a solid, or overlap one that does not block it. */
  Crowded,
  InsideSolid,
}

export function roomAt(world: World, collider: Values<typeof Collider.fields>, at: Vector): Room {
  const hasBody = presence(world, Body)
  const { blocks, layer, oneWay } = borrowColumns(world, Collider)
  const ownLayer = encode(world, Collider.fields.layer, collider.layer)
  const ownBlocks = encode(world, Collider.fields.blocks, collider.blocks)
  let room = Room.Clear
  forEachMet(world, shapeAt(world, collider, at), { sensors: false }, ({ b: { slot }, gap }) => {
    const isBlocked = (blocks[slot] >>> ownLayer) & (ownBlocks >>> layer[slot]) & 1
    const isInside = isBlocked && !hasBody[slot] && !oneWay[slot] && gap < -BURIED
    room = Math.max(room, isInside ? Room.InsideSolid : Room.Crowded)
  })
  return room
}
