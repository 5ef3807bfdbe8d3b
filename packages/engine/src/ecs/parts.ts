import { extendPath, type Fault } from '../schema/faults.ts'
import type { Names } from '../schema/field-types.ts'
import { findFaults, nullable, optional, type Schemas } from '../schema/schema.ts'
import { givenFields, type Row, shapeSchema } from '../schema/shape.ts'
import { attach, columnSetOf, noteChange, store } from './columns.ts'
import type { Component } from './component.ts'
import type { World } from './world.ts'

/** An entity as written: for each component, only the fields that someone gave. */
export type Parts = ReadonlyMap<Component, Row>

/** The check on each component as a prefab writes it. `null` takes the component away. */
export function partSchemas(components: Iterable<Component>, names: Names): Schemas {
  const schemas: Schemas = {}
  for (const component of components) {
    schemas[component.name] = optional(nullable(shapeSchema(component, names, true)))
  }
  return schemas
}

/** What is wrong with the form of some components, as `spawn` and `set` take them. */
export function findPartFaults(world: World, data: unknown): Fault[] {
  return findFaults(world.blueprint.partsSchema, data)
}

/** Lays checked data over some parts, field by field. Keys that name no component are passed over. */
export function mergeParts(
  base: Parts | undefined,
  data: Row,
  components: ReadonlyMap<string, Component>,
): Map<Component, Row> {
  const merged = new Map(base)
  for (const name in data) {
    const component = components.get(name)
    if (!component || data[name] === undefined) continue
    if (data[name] === null) merged.delete(component)
    else merged.set(component, { ...merged.get(component), ...givenFields(component, data[name]) })
  }
  return merged
}

/** Those of some merged parts that the data gave. The rest were checked before. */
export function partsGivenBy(data: Row, merged: Parts): [Component, Row][] {
  return [...merged].filter(([{ name }]) => data[name] !== undefined)
}

/** The faults that show only once everything is merged: missing fields and bad combinations. */
export function findMergedFaults(parts: Iterable<[Component, Row]>, path: string): Fault[] {
  const faults: Fault[] = []
  for (const [component, row] of parts) {
    const here = extendPath(path, component.name)
    const values: Row = {}
    const before = faults.length
    for (const key in component.fields) {
      const field = component.fields[key]
      values[key] = row[key] ?? field.default
      if (field.required && row[key] === undefined) {
        faults.push({ path: extendPath(here, key), message: 'expected a value, got nothing' })
      }
    }
    if (path && component.links) faults.push({ path: here, message: component.links.inDefinition })
    const message = faults.length === before && component.check?.(values)
    if (message) faults.push({ path: here, message })
  }
  return faults
}

/** Writes the given fields of a component. If the slot lacks it, the rest take their defaults. */
export function writePart(world: World, slot: number, component: Component, row: Row): void {
  const stored = columnSetOf(world, component)
  const isNew = !stored.present[slot]
  attach(world, slot, component)
  noteChange(stored, slot)
  world.slots.parked[slot] = 0
  const { fields, arrays, defaults } = stored
  const { names } = world.blueprint
  for (let i = 0; i < fields.length; i++) {
    const field = fields[i][1]
    const given = row[fields[i][0]]
    if (given !== undefined) {
      store(arrays[i], slot, field.encode(given, names))
    } else if (isNew) {
      defaults[i] ??= field.encode(field.default, names)
      store(arrays[i], slot, defaults[i])
    }
  }
  for (const other of component.requires ?? []) writePart(world, slot, other, {})
  component.afterWrite?.(world, slot)
}
