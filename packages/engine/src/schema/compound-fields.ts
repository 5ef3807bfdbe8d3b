// Fields too large for a column. They can be part of a resource or an effect.
import * as z from 'zod/mini'
import { type Limits, numberSchema } from './column-fields.ts'
import { expecting, listSchema, pairSchema } from './faults.ts'
import type { Field, Fields, Inputs, Values } from './field-types.ts'
import { completeFields, packFields, type Row, shapeSchema, unpackFields } from './shape.ts'

/** Any text. */
export function text(initial = ''): Field<string, string> {
  return {
    default: initial,
    schema: () => z.string(expecting('a text')),
    complete: (input) => input,
    pack(value, _names, out) {
      out.push(value.length)
      for (let i = 0; i < value.length; i++) out.push(value.charCodeAt(i))
    },
    unpack: (next) => Array.from({ length: next() }, () => String.fromCharCode(next())).join(''),
  }
}

/** The least and the greatest of a span of numbers. */
export type Range = readonly [number, number]

/** A span such as `[1, 3]` to draw from at random. A single number stands for both ends. */
export function range(initial = 0, limits: Limits = {}): Field<Range, number | Range> {
  return {
    default: [initial, initial],
    schema() {
      const end = numberSchema(limits)
      const ordered = z.refine<unknown[]>(([min, max]) => !(Number(min) > Number(max)), {
        error: 'expected the lesser number first',
      })
      return z.union([end, pairSchema(end, 'numbers').check(ordered)])
    },
    complete: (input) => (typeof input === 'number' ? [input, input] : [input[0], input[1]]),
    pack: (value, _names, out) => out.push(value[0], value[1]),
    unpack: (next) => [next(), next()],
  }
}

/** A list, empty by default. */
export function list<Value, Input>(item: Field<Value, Input>): Field<Value[], readonly Input[]> {
  return {
    default: [],
    schema: (names) => listSchema(item.schema(names)),
    complete: (input) => input.map((each) => item.complete(each)),
    pack(value, names, out) {
      out.push(value.length)
      for (const each of value) item.pack(each, names, out)
    },
    unpack: (next, names) => Array.from({ length: next() }, () => item.unpack(next, names)),
  }
}

/** A list of at least one item. A single item may be written bare. */
export function oneOrMore<Value, Input>(
  item: Field<Value, Input>,
): Field<Value[], Input | readonly Input[]> {
  const many = list(item)
  return {
    ...many,
    schema: (names) =>
      z.union([
        item.schema(names),
        listSchema(item.schema(names)).check(
          z.refine((items) => items.length > 0, expecting('at least one item')),
        ),
      ]),
    complete: (input) => many.complete(Array.isArray(input) ? input : [input as Input]),
  }
}

/** A group of named fields. */
export function record<const Of extends Fields>(fields: Of): Field<Values<Of>, Inputs<Of>> {
  return {
    default: completeFields({ fields }, {}) as Values<Of>,
    schema: (names) => shapeSchema({ fields }, names, false),
    complete: (input) => completeFields({ fields }, input) as Values<Of>,
    pack: (value, names, out) => packFields(fields, value as Row, names, out),
    unpack: (next, names) => unpackFields(fields, next, names) as Values<Of>,
  }
}

/** The same field, but data must give it. */
export function required<Of extends Field>(field: Of): Of {
  return { ...field, required: true }
}
