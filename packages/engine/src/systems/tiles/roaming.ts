// Going from one map of a world to the next, over the border between them.

import { get } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Position, Velocity } from '../../ecs/core.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { resource } from '../../ecs/resource.ts'
import { prefabOf, type Subject, subject } from '../../ecs/spawn.ts'
import type { World } from '../../ecs/world.ts'
import { goToLevel, levelCount } from '../../game/levels.ts'
import type { Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { ON_THE_WAY, Passage } from './doors.ts'
import type { GameMap } from './map.ts'
import { terrainAt, terrainOf } from './terrain.ts'

/** Takes the run to a neighbouring map when the entity's position passes into that. */
export const Roams = defineComponent('roams', {})

/** One who roams went past the foot of the map, where there is no other. */
export const FellOut = defineEvent('fallOut')<Subject>()

const isInside = ({ width, height }: GameMap, { x, y }: Vector): boolean =>
  x >= 0 && y >= 0 && x <= width && y <= height

/** A point of one map's arena, in that of another. */
function translate({ x, y }: Vector, from: GameMap, to: GameMap): Vector {
  return {
    x: x + from.left + from.inWorld.x - to.inWorld.x - to.left,
    y: y + from.top + from.inWorld.y - to.inWorld.y - to.top,
  }
}

function isBeside(map: GameMap, other: GameMap): boolean {
  return (
    other.inWorld.depth === map.inWorld.depth &&
    map.neighbours.some(({ name }) => name === other.name)
  )
}

/** Sends an entity on to the neighbour that it is in, and says whether there was one. */
function cross(world: World, entity: Entity, map: GameMap): boolean {
  for (let level = 0; level < levelCount(world); level++) {
    const other = terrainAt(world, level)
    if (!other || !isBeside(map, other)) continue
    const at = translate(get(world, entity, Position), map, other)
    if (!isInside(other, at)) continue
    const { x: velocityX, y: velocityY } = get(world, entity, Velocity)
    const way = { who: prefabOf(world, entity), level: ON_THE_WAY, place: '', hasCrossed: true }
    Object.assign(resource(world, Passage), way, at, { velocityX, velocityY })
    goToLevel(world, level)
    return true
  }
  return false
}

/** The system: follows whoever roams out of the level's map. */
export function roam(world: World): void {
  for (const slot of query(world, [Roams])) {
    const [map, entity] = [terrainOf(world), entityAt(world, slot)]
    if (!map || isInside(map, get(world, entity, Position)) || cross(world, entity, map)) continue
    const { y, fromY } = borrowColumns(world, Position)
    if (y[slot] > map.height && fromY[slot] <= map.height)
      emit(world, FellOut, subject(world, entity))
  }
}
