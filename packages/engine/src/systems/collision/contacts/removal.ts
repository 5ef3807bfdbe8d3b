// A shot may hit something in the very tick that it leaves the arena or expires. It is kept until the
// rules have answered that hit, so that they find it as they would in any other tick.

import { type Attachment, attachment } from '../../../ecs/resource.ts'
import { isStepping } from '../../../ecs/running.ts'
import { despawn } from '../../../ecs/spawn.ts'
import type { World } from '../../../ecs/world.ts'
import type { Entity } from '../../../schema/entity.ts'
import { type Solver, SolverCache } from '../solver/solver.ts'
import { beganTouching } from './reports.ts'

/** The removals that wait for the rules. It is empty between ticks. */
const Waiting: Attachment<{ entity: Entity; isStillDue: () => boolean }[]> = { create: () => [] }

/** Removes an entity: at once, or after the rules if it has just touched something and is still due. */
export function despawnOnceAnswered(world: World, entity: Entity, isStillDue = () => true): void {
  const solver = world.attachments.get(SolverCache) as Solver | undefined
  // A system that is called alone has no rules after it.
  if (isStepping(world) && solver && beganTouching(solver.reports, entity)) {
    attachment(world, Waiting).push({ entity, isStillDue })
  } else {
    despawn(world, entity)
  }
}

/** The system: makes the removals that waited for the rules. */
export function finishRemovals(world: World): void {
  for (const { entity, isStillDue } of attachment(world, Waiting).splice(0)) {
    if (isStillDue()) despawn(world, entity)
  }
}
