import { Position } from '../ecs/core.ts'
import { entityAt, isAlive } from '../ecs/handle.ts'
import { query } from '../ecs/query.ts'
import { prefabOf, subject } from '../ecs/spawn.ts'
import type { World } from '../ecs/world.ts'
import { distance } from '../math/vector.ts'
import type { Entity } from '../schema/entity.ts'

/** What has been chosen in the inspector. It lasts through a hot reload. */
export interface InspectorState {
  isOpen: boolean
  /** The picked entity. */
  entity: Entity | undefined
  /** How fast time runs when it is not stopped. */
  speed: number
  /** Whether each overlay is drawn. One that is not listed is. */
  readonly overlays: Record<string, boolean>
}

export function createInspectorState(): InspectorState {
  return { isOpen: false, entity: undefined, speed: 1, overlays: {} }
}

/** An entity's counterpart in a run under other rules, where its handle may be another's. */
function counterpart(entity: Entity | undefined, from: World, to: World): Entity | undefined {
  if (entity === undefined || !isAlive(from, entity)) return undefined
  const prefab = prefabOf(from, entity)
  if (isAlive(to, entity) && prefabOf(to, entity) === prefab) return entity
  const was = subject(from, entity)
  const [nearest] = Array.from(query(to, [Position]), (slot) => subject(to, entityAt(to, slot)))
    .filter((each) => prefabOf(to, each.entity) === prefab)
    .sort((a, b) => distance(a, was) - distance(b, was))
  return nearest?.entity
}

/** The same choices, for the world that takes an old one's place. */
export function carryState(state: InspectorState, from: World, to: World): InspectorState {
  return { ...state, entity: counterpart(state.entity, from, to) }
}
