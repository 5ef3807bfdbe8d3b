// What a mechanic needs to read data that it is handed while the game runs.

import { refuse } from '../schema/faults.ts'
import type { Column, ColumnField, Field, NameKind, ObjectColumn } from '../schema/field-types.ts'
import { findFaults, type Schema } from '../schema/schema.ts'
import { defineCache, stateOf } from './private-state.ts'
import type { World } from './world.ts'

/** The names of one kind that the game declares. A column of `field.name` holds an index into them. */
export function namesOf(world: World, kind: NameKind): readonly string[] {
  return world.blueprint.names[kind]
}

/** A field's value as its column holds it. */
export function encode<Value, Storage extends Column | ObjectColumn = Column>(
  world: World,
  which: ColumnField<Value, unknown, Storage>,
  value: Value,
): Storage[number] {
  return which.encode(value, world.blueprint.names)
}

const Schemas = defineCache(() => new WeakMap<Field, Schema>())

/** Throws a `DataError` about `what` unless some data suits a field. */
export function checkData(world: World, what: string, which: Field, data: unknown): void {
  const schemas = stateOf(world, Schemas)
  if (!schemas.has(which)) schemas.set(which, which.schema(world.blueprint.names))
  refuse(what, findFaults(schemas.get(which) as Schema, data))
}
