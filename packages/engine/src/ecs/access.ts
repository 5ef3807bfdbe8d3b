import type { Entity } from '../schema/entity.ts'
import { findFaults, refuse } from '../schema/faults.ts'
import type { Inputs, NameTypes, Values, WithNames } from '../schema/field-types.ts'
import { givenFields, type Row } from '../schema/shape.ts'
import { columnSetOf, detach } from './columns.ts'
import type { Component } from './component.ts'
import { isAlive, slotBits, slotOf } from './handle.ts'
import { findMergedFaults, writePart } from './parts.ts'
import { ALWAYS_PRESENT } from './spawn.ts'
import type { World } from './world.ts'

/** A component as an author writes it. */
export type ComponentInput<Of extends Component, Known extends NameTypes = NameTypes> = WithNames<
  Inputs<Of['fields'], Of['shorthand']>,
  Known
>

/** Whether an entity is alive and has a component. */
export function has(world: World, entity: Entity, component: Component): boolean {
  return isAlive(world, entity) && world.columnSets.get(component)?.present[slotBits(entity)] === 1
}

/** A copy of a component's values. Throws if the entity is gone or lacks the component. */
export function get<Of extends Component>(
  world: World,
  entity: Entity,
  component: Of,
): Values<Of['fields']> {
  const slot = slotOf(world, entity)
  const stored = columnSetOf(world, component)
  if (!stored.present[slot]) throw new Error(`Entity ${entity} has no ${component.name}.`)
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
  const subject = `The data for entity ${entity}`
  if (values === null) {
    if (ALWAYS_PRESENT.includes(component)) throw new Error(`Every entity has a ${component.name}.`)
    detach(world, slot, component)
    return
  }
  refuse(subject, findFaults(world.blueprint.partsSchema, { [component.name]: values }))
  const given = givenFields(component, values)
  const merged = { ...(present ? get(world, entity, component) : {}), ...given }
  refuse(subject, findMergedFaults(new Map([[component, merged]]), ''))
  writePart(world, slot, component, given)
}
