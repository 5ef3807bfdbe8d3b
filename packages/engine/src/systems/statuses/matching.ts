import { columns } from '../../ecs/columns.ts'
import { Origin, Position } from '../../ecs/core.ts'
import { entityAt, isAlive, slotBits } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { type Attachment, attachment, resource } from '../../ecs/resource.ts'
import type { World } from '../../ecs/world.ts'
import type { Entity } from '../../schema/entity.ts'
import { show, suggest } from '../../schema/faults.ts'
import { ActiveStatuses, kindOf, type StatusKind, THE_RUN } from './statuses.ts'

/** Whether a prefab has this name, descends from one that has, or carries it as a tag. */
export function prefabIs(world: World, prefab: string, name: string): boolean {
  return world.blueprint.prefabs.get(prefab)?.answersTo.has(name) ?? false
}

/** Whether a status that the run holds acts on entities of a prefab. */
export function affectsPrefab(world: World, kind: StatusKind, prefab: string): boolean {
  return kind.affects.some((name) => prefabIs(world, prefab, name))
}

/** For each name that has been asked about: whether each prefab, by number, answers to it. */
const Answers: Attachment<Map<string, readonly boolean[]>> = { create: () => new Map() }

/** A test of whether the entity in a slot answers to a name. */
function matcher(world: World, name: string): (slot: number) => boolean {
  const { target, prefab: prefabs } = world.blueprint.names
  const known = attachment(world, Answers)
  const answers = known.get(name) ?? prefabs.map((each) => prefabIs(world, each, name))
  if (!known.has(name) && !target.includes(name)) {
    throw new Error(`There is no prefab, tag or status ${show(name)}. ${suggest(name, target)}`)
  }
  known.set(name, answers)
  const { prefab } = columns(world, Origin)
  const giving = resource(world, ActiveStatuses).list.filter(({ status }) =>
    kindOf(world, status).answersTo.has(name),
  )
  const byStatus = (slot: number): boolean =>
    giving.some(({ status, holder }) =>
      holder === THE_RUN
        ? affectsPrefab(world, kindOf(world, status), prefabs[prefab[slot]])
        : holder === entityAt(world, slot),
    )
  return (slot) =>
    (prefab[slot] >= 0 && answers[prefab[slot]]) || (giving.length > 0 && byStatus(slot))
}

/** Whether an entity is alive and answers to a name: by prefab, ancestor, tag or status. */
export function is(world: World, entity: Entity, name: string): boolean {
  return matcher(world, name)(slotBits(entity)) && isAlive(world, entity)
}

/** Every entity that answers to a name, in slot order. */
export function findAll(world: World, name: string): Entity[] {
  const matches = matcher(world, name)
  const found: Entity[] = []
  for (const slot of query(world, [Position])) if (matches(slot)) found.push(entityAt(world, slot))
  return found
}

/** The first entity that answers to a name, if any. */
export function find(world: World, name: string): Entity | undefined {
  const slot = query(world, [Position]).find(matcher(world, name))
  return slot === undefined ? undefined : entityAt(world, slot)
}

/** The first entity that answers to a name. Throws if there is none. */
export function the(world: World, name: string): Entity {
  const entity = find(world, name)
  if (entity === undefined) throw new Error(`There is no ${name} in the world.`)
  return entity
}
