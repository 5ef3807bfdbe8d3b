import { addComponent, createRelation, removeComponent } from 'bitecs'
import type { Entity } from '../schema/entity.ts'
import { field } from '../schema/field.ts'
import { isOpenToBitecs } from './bitecs-access.ts'
import { borrowColumns, detach } from './columns.ts'
import { type Component, defineComponent } from './component.ts'
import { describeEntity, entityAt, isAlive, slotBits } from './handle.ts'
import { type Cache, defineCache, stateOf } from './private-state.ts'
import type { World } from './world.ts'

type TargetField = { readonly target: ReturnType<typeof field.entity> }

/** A component that ties an entity to one other, its target. */
export interface Relation<Name extends string = string>
  extends Component<Name, TargetField, 'target', Record<never, never>> {
  /** The bitECS relation, for bitECS's own queries. It takes the target's slot, or `'*'` for any. */
  readonly pair: (target: number | '*') => object
  /** For the engine's own use. */
  readonly index: Cache<RelationIndex>
}

/**
 * One relation's pairs in both directions, by slot. bitECS finds a target's dependants with a query
 * for each target, which every later removal would then have to visit. Its pairs are dear in the same way,
 * so it is given them only once one of its own functions has looked at the world.
 */
interface RelationIndex {
  readonly targets: Map<number, number>
  readonly dependants: Map<number, Set<number>>
}

function unlink(world: World, relation: Relation, slot: number): void {
  const { targets, dependants } = stateOf(world, relation.index)
  const target = targets.get(slot)
  if (target === undefined) return
  if (isOpenToBitecs(world)) removeComponent(world.ecs, slot, relation.pair(target))
  targets.delete(slot)
  dependants.get(target)?.delete(slot)
}

function link(world: World, relation: Relation, slot: number): void {
  const { targets, dependants } = stateOf(world, relation.index)
  const target = slotBits(borrowColumns(world, relation).target[slot])
  if (targets.get(slot) !== target) unlink(world, relation, slot)
  if (isOpenToBitecs(world)) addComponent(world.ecs, slot, relation.pair(target))
  targets.set(slot, target)
  dependants.set(target, (dependants.get(target) ?? new Set<number>()).add(slot))
}

function dependantsAt(world: World, relation: Relation, target: number): Entity[] {
  const slots = stateOf(world, relation.index).dependants.get(target)
  return slots ? Array.from(Int32Array.from(slots).sort(), (slot) => entityAt(world, slot)) : []
}

/**
 * Declares a relation. A game lists it under `components`. When a target is removed, its dependants
 * lose the relation or, with `removeWithTarget`, are removed too.
 */
export function defineRelation<const Name extends string>(
  name: Name,
  options: { readonly removeWithTarget?: boolean; readonly requires?: readonly Component[] } = {},
): Relation<Name> {
  const relation: Relation<Name> = {
    ...defineComponent(name, { target: field.required(field.entity()) }, { shorthand: 'target' }),
    requires: options.requires ?? [],
    pair: createRelation<object>(),
    index: defineCache(() => ({ targets: new Map(), dependants: new Map() })),
    afterWrite: (world, slot) => link(world, relation, slot),
    links: {
      inDefinition: 'a relation needs a living target. Give it with spawn or set',
      check(world, { target }) {
        if (target === undefined || isAlive(world, target as Entity)) return
        throw new Error(
          `The target of ${name}, ${describeEntity(world, target as Entity)}, is not alive.`,
        )
      },
      unlink: (world, slot) => unlink(world, relation, slot),
      release(world, target) {
        const freed = dependantsAt(world, relation, target)
        for (const entity of freed) detach(world, slotBits(entity), relation)
        return options.removeWithTarget ? freed : []
      },
    },
  }
  return relation
}

/** The entities that have a relation to a target, in slot order. None if the target is gone. */
export function dependantsOf(world: World, target: Entity, relation: Relation): Entity[] {
  return isAlive(world, target) ? dependantsAt(world, relation, slotBits(target)) : []
}
