import type { Entity } from '../schema/entity.ts'
import { type Fault, refuse } from '../schema/faults.ts'
import type { Inputs, NameTypes, Values, WithNames } from '../schema/field-types.ts'
import { givenFields, type Row } from '../schema/shape.ts'
import { columnSetOf, detach, usedColumnSet } from './columns.ts'
import type { Component } from './component.ts'
import { Origin, Position, Velocity } from './core.ts'
import { describeEntity, isAlive, slotBits, slotOf } from './handle.ts'
import { findMergedFaults, findPartFaults, writePart } from './parts.ts'
import { forgetPrefabIndex } from './prefab-index.ts'
import { ALWAYS_PRESENT } from './spawn.ts'
import type { World } from './world.ts'

/** A component as an author writes it. */
export type ComponentInput<Of extends Component, Known extends NameTypes = NameTypes> = WithNames<
  Inputs<Of['fields'], Of['shorthand']>,
  Known
>

/** Whether an entity is alive and has a component. */
export function has(world: World, entity: Entity, component: Component): boolean {
  return isAlive(world, entity) && usedColumnSet(world, component)?.present[slotBits(entity)] === 1
}

/** A copy of a component's values. Throws if the entity is gone or lacks the component. */
export function get<Of extends Component>(
  world: World,
  entity: Entity,
  component: Of,
): Values<Of['fields']> {
  const slot = slotOf(world, entity)
  const stored = columnSetOf(world, component)
  if (!stored.present[slot])
    throw new Error(`The ${describeEntity(world, entity)} has no ${component.name}.`)
  // These are most of all reads, and the loop below is ten times as slow.
  if (component === (Position as Component) || component === (Velocity as Component))
    return { x: stored.columns.x[slot], y: stored.columns.y[slot] } as Values<Of['fields']>
  const values: Row = {}
  for (const key in component.fields) {
    values[key] = component.fields[key].decode(stored.columns[key][slot], world.blueprint.names)
  }
  return values as Values<Of['fields']>
}

/** Checks and writes some of a component's fields, adding it if need be. `null` removes it. */
export function set<Of extends Component>(
  world: World,
  entity: Entity,
  component: Of,
  values: ComponentInput<Of> | null,
): void {
  const slot = slotOf(world, entity)
  const present = columnSetOf(world, component).present[slot]
  if (values === null) {
    checkRemoval(world, entity, component)
    detach(world, slot, component)
    return
  }
  refuseFor(world, entity, findPartFaults(world, { [component.name]: values }))
  const given = givenFields(component, values)
  const merged = { ...(present ? get(world, entity, component) : {}), ...given }
  refuseFor(world, entity, findMergedFaults([[component, merged]], ''))
  component.links?.check(world, given)
  if (component === (Origin as Component) && 'prefab' in given) forgetPrefabIndex(world)
  writePart(world, slot, component, given)
}

/** Describing an entity takes a while, so that waits for a fault. */
function refuseFor(world: World, entity: Entity, faults: Fault[]): void {
  if (faults.length > 0) refuse(`The data for ${describeEntity(world, entity)}`, faults)
}

function checkRemoval(world: World, entity: Entity, component: Component): void {
  if (ALWAYS_PRESENT.includes(component)) throw new Error(`Every entity has a ${component.name}.`)
  for (const other of world.columnSets.keys()) {
    if (!other.requires?.includes(component) || !has(world, entity, other)) continue
    const whose = describeEntity(world, entity)
    throw new Error(`The ${other.name} of ${whose} needs its ${component.name}. Remove that first.`)
  }
}
