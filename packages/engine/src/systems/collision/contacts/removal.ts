// A shot may hit something in the very tick that it leaves the arena or expires. It is kept until the
// rules have answered that hit, so that they find it as they would in any other tick.

import { defineState, stateOf } from '../../../ecs/private-state.ts'
import { isStepping } from '../../../ecs/running.ts'
import { despawn } from '../../../ecs/spawn.ts'
import type { World } from '../../../ecs/world.ts'
import type { Entity } from '../../../schema/entity.ts'
import { beganTouching } from './reports.ts'

/** The removals that wait for the rules. Only a step that threw leaves any behind, and a restore drops those. */
export const Waiting = defineState<{ entity: Entity; isStillDue: () => boolean }[]>({
  create: () => [],
  save: () => [],
  load: (waiting) => waiting.splice(0),
})

/** Removes an entity: at once, or after the rules if it has just touched something and is still due. */
export function despawnOnceAnswered(world: World, entity: Entity, isStillDue = () => true): void {
  // A system that is called alone has no rules after it.
  if (isStepping(world) && beganTouching(world, entity)) {
    stateOf(world, Waiting).push({ entity, isStillDue })
  } else {
    despawn(world, entity)
  }
}

/** The system: makes the removals that waited for the rules. */
export function finishRemovals(world: World): void {
  const waiting = stateOf(world, Waiting)
  if (waiting.length === 0) return
  for (const { entity, isStillDue } of waiting.splice(0)) {
    if (isStillDue()) despawn(world, entity)
  }
}
