// What an overlay shows of each entity: a fixed value, a component's field, or what a function returns.
import { presence } from '../../ecs/columns.ts'
import type { Component } from '../../ecs/component.ts'
import { entityAt } from '../../ecs/handle.ts'
import type { Blueprint, World } from '../../ecs/world.ts'
import { nameSchema } from '../../schema/checks.ts'
import type { Entity } from '../../schema/entity.ts'
import { quote, recordOf } from '../../schema/faults.ts'
import type { Column, ColumnField, NameTypes } from '../../schema/field-types.ts'
import { anySchema, type Schema, typeSchema } from '../../schema/schema.ts'
import { chosenSchema, refusingSchema } from '../../schema/settings.ts'
import { effectiveCopy } from '../../systems/statuses/effective.ts'

/** The fields of a component that hold a kind of value. Of an unknown component, any name. */
type FieldName<Of extends Component, Value> = string extends keyof Of['fields']
  ? string
  : {
      [Key in keyof Of['fields'] & string]: Of['fields'][Key]['default'] extends Value ? Key : never
    }[keyof Of['fields'] & string]

/**
 * A component and the name of its field, or else a value or a function. Undefined shows nothing.
 * The component picks between them, since the compiler explains a slip in a union at great length.
 */
export type Reading<Value, Of extends Component, V extends NameTypes> = [Of] extends [never]
  ? Value | ((world: World<V>, entity: Entity) => Value | undefined)
  : readonly [Of, NoInfer<FieldName<Of, Value>>]

/** A field in this frame, with the statuses in force multiplied in. */
interface OpenField {
  readonly field: ColumnField
  readonly column: Column
  readonly present: Readonly<Uint8Array>
}

/** A reading that is ready for a loop over one frame's entities. */
export interface Source {
  readonly world: World
  readonly reading: unknown
  readonly open: OpenField | undefined
}

export function sourceOf(world: World, reading: unknown): Source {
  if (!Array.isArray(reading)) return { world, reading, open: undefined }
  const [component, key] = reading as [Component, string]
  const column = effectiveCopy(world, component)[key]
  const open = {
    field: component.fields[key],
    column,
    present: presence(world, component),
  } as OpenField
  return { world, reading, open }
}

/** Undefined if the entity lacks the component. */
export function valueAt({ world, reading, open }: Source, slot: number): unknown {
  if (!open) return typeof reading === 'function' ? reading(world, entityAt(world, slot)) : reading
  if (!open.present[slot]) return undefined
  return open.field.decode(open.column[slot], world.blueprint.names)
}

/** Whether the entity in a slot has the component that is read, if one is. */
export function covers({ open }: Source, slot: number): boolean {
  return !open || open.present[slot] === 1
}

/** A number for a slot that is covered, or NaN. Through `valueAt`, each field's would be boxed. */
export function numberAt(source: Source, slot: number): number {
  return source.open ? source.open.column[slot] : Number(valueAt(source, slot))
}

function fieldSchema(given: unknown[], blueprint: Blueprint, types: readonly string[]): Schema {
  const component = recordOf(given[0]) as Partial<Component>
  if (given.length !== 2 || component.kind !== 'component')
    return typeSchema('a component and the name of its field', () => false)
  const { name = '', fields = {} } = component
  if (blueprint.components.get(name) !== component) {
    const remedy = blueprint.names.whereIs?.('component', name) ?? 'List it under components.'
    return refusingSchema(`the component ${quote(name)} is not part of this game. ${remedy}`)
  }
  const suitable = Object.keys(fields).filter((key) => types.includes(typeof fields[key].default))
  const schema = nameSchema(`a field of ${name} that holds a ${types.join(' or a ')}`, suitable)
  return { check: () => schema.check(given[1]) }
}

/** `types` are those, by `typeof`, that a field may hold. */
export function readingSchema(
  blueprint: Blueprint,
  fixed: Schema,
  types: readonly string[],
): Schema {
  return chosenSchema((given) => {
    if (Array.isArray(given)) return fieldSchema(given, blueprint, types)
    return typeof given === 'function' ? anySchema : fixed
  })
}
