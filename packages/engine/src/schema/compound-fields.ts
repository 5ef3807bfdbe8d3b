// Fields that are more than one number. A text can be part of a component, and the rest of a resource or an effect.

import { entriesSchema, filledListSchema, listSchema, pairSchema, textSchema } from './checks.ts'
import { float, numberSchema } from './column-fields.ts'
import type { ColumnField, Field, Fields, Inputs, Names, Values } from './field-types.ts'
import { either, type Limits, refine } from './schema.ts'
import { completeFields, shapeSchema } from './shape.ts'

/** Any text. */
export function text(initial = ''): ColumnField<string, string, string[]> {
  return {
    default: initial,
    schema: () => textSchema('a text'),
    complete: String,
    isText: true,
    createColumn: () => [],
    encode: String,
    decode: (stored) => stored || '',
  }
}

/** A name that the data itself makes up, such as a tag: any text but an empty one. */
export function label(): ColumnField<string, string, string[]> {
  return { ...text(), schema: () => textSchema('a name', /./) }
}

/** The least and the greatest of a span of numbers. */
export type Range = readonly [number, number]

/** A span such as `[1, 3]` to draw from at random. A single number stands for both ends. */
export function range(initial = 0, limits: Limits = {}): Field<Range, number | Range> {
  return {
    default: [initial, initial],
    schema() {
      const end = numberSchema(limits)
      const ordered = refine<Range>(pairSchema(end, 'numbers'), ([min, max]) =>
        min > max ? 'expected the lesser number first' : undefined,
      )
      return either(end, ordered)
    },
    complete: (input) => (typeof input === 'number' ? [input, input] : [input[0], input[1]]),
    item: float(),
  }
}

/** A list, empty by default. */
export function list<Value, Input>(item: Field<Value, Input>): Field<Value[], readonly Input[]> {
  return {
    default: [],
    schema: (names) => listSchema(item.schema(names)),
    complete: (input) => input.map((each) => item.complete(each)),
    item,
  }
}

/** A list of at least one item. A single item may be written bare. */
export function oneOrMore<Value, Input>(
  item: Field<Value, Input>,
): Field<Value[], Input | readonly Input[]> {
  const many = list(item)
  return {
    ...many,
    schema: (names) => either(item.schema(names), filledListSchema(item.schema(names))),
    complete: (input) => many.complete(Array.isArray(input) ? input : [input as Input]),
  }
}

/** Exactly two of a kind. */
export function pair<Value, Input>(
  item: Field<Value, Input>,
  what = 'items',
): Field<Value[], readonly [Input, Input]> {
  return { ...list(item), schema: (names) => pairSchema(item.schema(names), what) }
}

/** Values of a kind under any names, written as an object. Its value is its entries, by name. */
export function table<Value, Input>(
  item: Field<Value, Input>,
): Field<{ name: string; value: Value }[], Readonly<Record<string, Input>>> {
  const entries = list(record({ name: text(), value: item }))
  return {
    ...entries,
    schema: (names) => entriesSchema(item.schema(names)),
    complete: (input) =>
      entries.complete(
        // A default, or a value that is being copied, is already a list.
        Array.isArray(input)
          ? input
          : Object.keys(input)
              .sort()
              .map((name) => ({ name, value: input[name] })),
      ),
  }
}

/** A group of named fields. With a `shorthand`, that one may be written in place of the whole.
 * If its keys are the names of components, `holds` says so, for the fingerprint and the wording of faults.
 */
export function record<const Of extends Fields, const Shorthand extends keyof Of & string = never>(
  fields: Of,
  options: { readonly shorthand?: Shorthand | undefined; readonly holds?: 'component' } = {},
): Field<Values<Of>, Inputs<Of, NoInfer<Shorthand>>> {
  const shape = { fields, ...options }
  return {
    default: completeFields(shape, {}) as Values<Of>,
    schema: (names) => shapeSchema(shape, names, false),
    complete: (input) => completeFields(shape, input) as Values<Of>,
    ...shape,
  }
}

/** The same field, with a further check that says what is wrong with a value, if anything. */
export function checked<Of extends Field>(
  field: Of,
  check: (value: Of['default'], names: Names) => string | undefined,
): Of {
  return {
    ...field,
    schema: (names: Names) =>
      refine(field.schema(names), (input) => check(field.complete(input), names)),
  }
}

/** The same field, but data must give it. */
export function required<Of extends Field>(field: Of): Of {
  return { required: true, ...field }
}
