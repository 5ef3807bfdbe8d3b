// To bitECS's own functions a world is one that can be read. Its calls that write would go round the
// slots, the columns and the snapshots, so each throws before it has changed anything.
// This leans on the order in which bitECS 0.4.0 does things: the version is pinned, and tests guard it.

import { $internal, type InternalWorld, registerComponent, type WorldContext } from 'bitecs'
import { IS_PRODUCTION } from '../schema/production.ts'
import { defineCache, stateOf } from './private-state.ts'
import { query } from './query.ts'
import type { World } from './world.ts'

/** A build for players refuses them all in the same few words. */
function refuseWriting(): never {
  throw new Error('bitECS cannot write to an Orrery world.')
}

/** Refuses some of bitECS's calls, and says what to write instead. */
function refusal(calls: string, remedy: string): () => never {
  return () => {
    throw new Error(`bitECS's ${calls} cannot be used on an Orrery world. ${remedy}`)
  }
}

const refuseAdding = IS_PRODUCTION
  ? refuseWriting
  : refusal('addEntity and addPrefab', 'Use spawn(world, components).')
const refuseRemoving = IS_PRODUCTION
  ? refuseWriting
  : refusal('removeEntity', 'Use despawn(world, entityAt(world, slot)).')
const refuseReset = IS_PRODUCTION
  ? refuseWriting
  : refusal('resetWorld', 'Use createWorld or restore.')
const refuseData = IS_PRODUCTION
  ? refuseWriting
  : refusal('getComponent and setComponent', 'Use get, set or columns.')
const refuseChanging = IS_PRODUCTION
  ? refuseWriting
  : refusal(
      'addComponent and removeComponent',
      'Use set(world, entity, component, values), with null to remove it. Declare a component of your own with defineComponent, and a relation with defineRelation.',
    )

/** Numbering a component that a query names for the first time does no harm. */
const COUNTERS: readonly PropertyKey[] = ['bitflag', 'componentCount']

/** A view of an object in which the arrays cannot be written to. */
function withFixedArrays<Holder extends object>(holder: Holder, refuse: () => never): Holder {
  return new Proxy(holder, {
    get(target, key) {
      const value = Reflect.get(target, key)
      return Array.isArray(value) ? new Proxy(value, { set: refuse }) : value
    },
    set: (target, key, value) =>
      Array.isArray(target) ? Reflect.set(target, key, value) : refuse(),
  })
}

function readOnly(context: WorldContext): WorldContext {
  const entityIndex = withFixedArrays(context.entityIndex, refuseAdding)
  const entityMasks = withFixedArrays(context.entityMasks, refuseChanging)
  return new Proxy(context, {
    get(target, key) {
      if (key === 'entityIndex') return entityIndex
      if (key === 'entityMasks') return entityMasks
      // It is the first thing that removeEntity looks at, and no reading call does.
      return key === 'entitiesWithRelations' ? refuseRemoving() : Reflect.get(target, key)
    },
    set: (target, key, value) =>
      COUNTERS.includes(key) ? Reflect.set(target, key, value) : refuseReset(),
  })
}

/** The bookkeeping inside a bitECS world. */
export function contextOf(world: World): WorldContext {
  return (world.ecs as InternalWorld)[$internal]
}

const Access = defineCache<{ view?: WorldContext }>(() => ({}))

/** Whether any of bitECS's functions has been given this world. */
export function isOpenToBitecs(world: World): boolean {
  return stateOf(world, Access).view !== undefined
}

function viewOf(this: World): WorldContext {
  const access = stateOf(this, Access)
  if (access.view) return access.view
  const context = contextOf(this)
  for (const component of this.blueprint.components.values()) {
    const known = context.componentMap.get(component) ?? registerComponent(this.ecs, component)
    known.getObservable.subscribe(refuseData)
    known.setObservable.subscribe(refuseData)
  }
  access.view = readOnly(context)
  for (const relation of this.blueprint.relations) {
    for (const slot of query(this, [relation])) relation.afterWrite?.(this, slot)
  }
  return access.view
}

/**
 * Lets bitECS's functions read a world. All worlds share the getter: with one of its own, each world
 * after the first would be a hash table to V8, and every read of it slow.
 */
export function openToBitecs(world: World): void {
  Object.defineProperty(world, $internal, { get: viewOf })
}
