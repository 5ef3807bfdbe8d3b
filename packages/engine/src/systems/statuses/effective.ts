import { columns } from '../../ecs/columns.ts'
import type { Columns, Component } from '../../ecs/component.ts'
import { Origin } from '../../ecs/core.ts'
import { isAlive, slotBits } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { resource } from '../../ecs/resource.ts'
import type { World } from '../../ecs/world.ts'
import type { Entity } from '../../schema/entity.ts'
import type { Column } from '../../schema/field-types.ts'
import { affectsPrefab } from './matching.ts'
import { ActiveStatuses, kindOf, type StatusKind, THE_RUN } from './statuses.ts'

function affectedSlots(
  world: World,
  kind: StatusKind,
  holder: Entity,
  component: Component,
): Iterable<number> {
  if (holder !== THE_RUN) return isAlive(world, holder) ? [slotBits(holder)] : []
  const affected = world.blueprint.names.prefab.map((name) => affectsPrefab(world, kind, name))
  const { prefab } = columns(world, Origin)
  return query(world, [component]).filter((slot) => affected[prefab[slot]])
}

/**
 * A component's columns with the statuses in force multiplied in. They are for reading only: a
 * status never changes the stored value, so each one ends without disturbing another.
 */
export function effective<Of extends Component>(world: World, component: Of): Columns<Of> {
  const stored = columns<Component>(world, component)
  let result: Record<string, Column> = stored
  for (const { status, holder } of resource(world, ActiveStatuses).list) {
    const kind = kindOf(world, status)
    const factors = kind.factors.get(component)
    if (!factors) continue
    if (result === stored) result = { ...stored }
    const slots = affectedSlots(world, kind, holder, component)
    for (const key in factors) {
      if (result[key] === stored[key]) result[key] = stored[key].slice()
      for (const slot of slots) result[key][slot] *= factors[key]
    }
  }
  return result as Columns<Of>
}
