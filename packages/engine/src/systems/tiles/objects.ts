// Leads from an entity back to the object that it was placed as.

import { get, has } from '../../ecs/access.ts'
import { defineComponent } from '../../ecs/component.ts'
import type { World } from '../../ecs/world.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import type { MapObject } from './map.ts'
import { terrainAt } from './terrain.ts'

/** A level, and an index into its map's `objects`. An entity that is kept outlives that level. */
export const FromMap = defineComponent('fromMap', { level: field.int(), object: field.int() })

/** The object that an entity was placed as, with its name and all its properties, if it came from a map. */
export function objectOf(world: World, entity: Entity): MapObject | undefined {
  if (!has(world, entity, FromMap)) return undefined
  const { level, object } = get(world, entity, FromMap)
  return terrainAt(world, level)?.objects[object]
}
