import { Position } from '../../world/core.ts'
import { type Entity, entityAt, isAlive } from '../../world/entities.ts'
import { show, suggest } from '../../world/faults.ts'
import { query } from '../../world/query.ts'
import { resource } from '../../world/resource.ts'
import { prefabOf } from '../../world/spawn.ts'
import type { World } from '../../world/world.ts'
import { ActiveStatuses, kindOf, type StatusKind, THE_RUN } from './statuses.ts'

/** Whether a prefab has this name, descends from one that has, or carries it as a tag. */
export function prefabIs(world: World, prefab: string, name: string): boolean {
  return world.blueprint.prefabs.get(prefab)?.answersTo.has(name) ?? false
}

/** Whether a status that the run holds acts on entities of a prefab. */
export function affectsPrefab(world: World, kind: StatusKind, prefab: string): boolean {
  return kind.affects.some((name) => prefabIs(world, prefab, name))
}

function assertKnown(world: World, name: string): void {
  const known = world.blueprint.names.target
  if (known.includes(name)) return
  throw new Error(`There is no prefab, tag or status ${show(name)}. ${suggest(name, known)}`)
}

function matches(world: World, entity: Entity, name: string): boolean {
  const prefab = prefabOf(world, entity)
  if (prefabIs(world, prefab, name)) return true
  for (const { status, holder } of resource(world, ActiveStatuses).list) {
    if (holder !== entity && holder !== THE_RUN) continue
    const kind = kindOf(world, status)
    if (kind.answersTo.has(name) && (holder === entity || affectsPrefab(world, kind, prefab))) {
      return true
    }
  }
  return false
}

/** Whether an entity is alive and answers to a name: by prefab, ancestor, tag or status. */
export function is(world: World, entity: Entity, name: string): boolean {
  assertKnown(world, name)
  return isAlive(world, entity) && matches(world, entity, name)
}

/** Every entity that answers to a name, in slot order. */
export function findAll(world: World, name: string): Entity[] {
  assertKnown(world, name)
  const found: Entity[] = []
  for (const slot of query(world, [Position])) {
    const entity = entityAt(world, slot)
    if (matches(world, entity, name)) found.push(entity)
  }
  return found
}

/** The first entity that answers to a name, if any. */
export function find(world: World, name: string): Entity | undefined {
  assertKnown(world, name)
  const slots = query(world, [Position])
  const slot = slots.find((each) => matches(world, entityAt(world, each), name))
  return slot === undefined ? undefined : entityAt(world, slot)
}

/** The first entity that answers to a name. Throws if there is none. */
export function the(world: World, name: string): Entity {
  const entity = find(world, name)
  if (entity === undefined) throw new Error(`There is no ${name} in the world.`)
  return entity
}
