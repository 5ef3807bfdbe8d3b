// A shot may hit something in the very tick that it leaves the arena or expires. It is kept until the
// rules have answered that hit, so that they find it as they would in any other tick.

import { defineCache, stateOf } from '../../../ecs/private-state.ts'
import { isStepping } from '../../../ecs/running.ts'
import { despawn } from '../../../ecs/spawn.ts'
import type { World } from '../../../ecs/world.ts'
import type { Entity } from '../../../schema/entity.ts'
import { beganTouching } from './reports.ts'

/** The removals that wait for the rules. Only a step that threw leaves any behind. */
const Waiting = defineCache<{ entity: Entity; restores: number; isStillDue: () => boolean }[]>(
  () => [],
)

/** Removes an entity: at once, or after the rules if it has just touched something and is still due. */
export function despawnOnceAnswered(world: World, entity: Entity, isStillDue = () => true): void {
  // A system that is called alone has no rules after it.
  if (isStepping(world) && beganTouching(world, entity)) {
    stateOf(world, Waiting).push({ entity, isStillDue, restores: world.slots.restores })
  } else {
    despawn(world, entity)
  }
}

/** The system: makes the removals that waited for the rules. */
export function finishRemovals(world: World): void {
  for (const { entity, isStillDue, restores } of stateOf(world, Waiting).splice(0)) {
    if (restores === world.slots.restores && isStillDue()) despawn(world, entity)
  }
}
