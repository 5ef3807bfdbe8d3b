// A touch is answered unless a rule has removed one side of it. What a system removed earlier in the
// tick still counts, until a rule says to remove it too.

import { events } from '../ecs/events.ts'
import { isAlive } from '../ecs/handle.ts'
import { type Attachment, attachment } from '../ecs/resource.ts'
import { Despawned, despawn } from '../ecs/spawn.ts'
import type { World } from '../ecs/world.ts'
import type { Entity } from '../schema/entity.ts'

const RemovedBySystems: Attachment<Set<Entity>> = { create: () => new Set() }

/** Notes what is already gone as the rules' phase begins. */
export function noteRemovals(world: World): void {
  const removed = attachment(world, RemovedBySystems)
  removed.clear()
  for (const { entity } of events(world, Despawned)) removed.add(entity)
}

/** Removes an entity on a rule's behalf, so that no later touch of it is answered. */
export function spend(world: World, entity: Entity): void {
  attachment(world, RemovedBySystems).delete(entity)
  despawn(world, entity)
}

export function isSpent(world: World, entity: Entity): boolean {
  return !isAlive(world, entity) && !attachment(world, RemovedBySystems).has(entity)
}
