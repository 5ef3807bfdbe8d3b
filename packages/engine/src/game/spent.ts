// Some events are passed over once a rule has removed a subject. What a system removed earlier in the
// tick still counts, until a rule says to remove it too.

import { readLog } from '../ecs/event-log.ts'
import { isAlive } from '../ecs/handle.ts'
import { defineCache, stateOf } from '../ecs/private-state.ts'
import { Despawned, despawn } from '../ecs/spawn.ts'
import type { World } from '../ecs/world.ts'
import type { Entity } from '../schema/entity.ts'

const RemovedBySystems = defineCache(() => new Set<Entity>())

/** Notes what is already gone as the rules' phase begins. */
export function noteRemovals(world: World): void {
  const removed = stateOf(world, RemovedBySystems)
  if (removed.size > 0) removed.clear()
  const gone = readLog(world, world.log.answered, (type) => type === Despawned.name)
  for (const { entity } of gone) removed.add(entity as Entity)
}

/** Removes an entity on a rule's behalf, so that no such event about it is answered later. */
export function spend(world: World, entity: Entity): void {
  stateOf(world, RemovedBySystems).delete(entity)
  despawn(world, entity)
}

export function isSpent(world: World, entity: Entity): boolean {
  return !isAlive(world, entity) && !stateOf(world, RemovedBySystems).has(entity)
}
