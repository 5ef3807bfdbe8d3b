import { booleanSchema, listSchema, nameSchema, textSchema } from './checks.ts'
import type { Entity } from './entity.ts'
import { refuseName } from './faults.ts'
import type { Column, ColumnField, Named, NameKind, Names } from './field-types.ts'
import { IS_PRODUCTION } from './production.ts'
import { either, expected, type Limits, refine, type Schema, typeSchema } from './schema.ts'

type Essentials<Value, Storage extends Column> = Pick<
  ColumnField<Value, unknown, Storage>,
  'default' | 'schema' | 'createColumn' | 'encode' | 'decode' | 'scalable'
>

function columnField<Value, Input, Storage extends Column>(
  parts: Essentials<Value, Storage>,
): ColumnField<Value, Input, Storage> {
  return {
    complete: (input) => (Array.isArray(input) ? [...input] : input) as Value,
    ...parts,
  }
}

const floats = (size: number): Float64Array => new Float64Array(size)
const integers = (size: number): Int32Array => new Int32Array(size)
const bytes = (size: number): Uint8Array => new Uint8Array(size)
const same = (value: number): number => value

/** Far past any game's needs, yet small enough that products of a few values stay finite. */
const LARGEST = 1e15

export function numberSchema(limits: Limits, whole = false): Schema {
  const { min, max, above } = limits
  const bounds = [
    above !== undefined && `above ${above}`,
    min !== undefined && `of at least ${min}`,
    max !== undefined && `up to ${max}`,
  ]
  const kind = whole ? 'a whole number' : 'a finite number'
  const what = [kind, ...bounds.filter(Boolean)].join(' ')
  const largest = whole ? 0x80000000 : LARGEST
  const isNumber = whole ? Number.isSafeInteger : Number.isFinite
  const isWithin = (value: number): boolean =>
    value >= (min ?? -Infinity) && value <= (max ?? Infinity) && value > (above ?? -Infinity)
  const isTooLarge = (value: number): boolean =>
    value < (min ?? -largest) || (max === undefined && value >= largest)
  return refine<number>(
    typeSchema(
      what,
      (value) => isNumber(value) && isWithin(value as number),
      !IS_PRODUCTION && {
        limits: { whole, largest, ...limits },
      },
    ),
    (value) =>
      isTooLarge(value) ? expected(`a number of a size below ${largest}`, value) : undefined,
  )
}

/** A float64. */
export function float(initial = 0, limits: Limits = {}): ColumnField<number, number, Float64Array> {
  const schema = (): Schema => numberSchema(limits)
  return columnField({
    default: initial,
    schema,
    createColumn: floats,
    encode: same,
    decode: same,
    scalable: limits,
  })
}

/** The same field, but a status cannot multiply it: it is a count of what has happened, say. */
export function unscaled<Of extends ColumnField>(field: Of): Of {
  return { ...field, scalable: undefined }
}

/** A 32-bit signed integer. */
export function int(initial = 0, limits: Limits = {}): ColumnField<number, number, Int32Array> {
  return columnField({
    default: initial,
    schema: () => numberSchema(limits, true),
    createColumn: integers,
    encode: same,
    decode: same,
  })
}

/** True or false. Its column holds 1 or 0. */
export function boolean(initial = false): ColumnField<boolean, boolean, Uint8Array> {
  return columnField({
    default: initial,
    schema: () => booleanSchema,
    createColumn: bytes,
    encode: Number,
    decode: Boolean,
  })
}

function indexIn(valid: readonly string[], name: string): number {
  const index = valid.indexOf(name)
  return index < 0 ? refuseName('declared name', name, valid) : index
}

/** One of up to 256 words; the first is the default. Its column holds the word's index. */
export function oneOf<const Word extends string>(
  words: readonly Word[],
): ColumnField<Word, Word, Uint8Array> {
  if (!IS_PRODUCTION && (words.length < 1 || words.length > 256))
    throw new Error('An enum needs 1 to 256 words.')
  return columnField({
    default: words[0],
    schema: () => nameSchema(`one of ${words.join(', ')}`, words),
    createColumn: bytes,
    encode: (word) => indexIn(words, word),
    decode: (index) => words[index],
  })
}

const isHandle = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0

/** A reference to an entity. The default names none, and is never alive. */
export function entity(): ColumnField<Entity, Entity, Float64Array> {
  return columnField<Entity, Entity, Float64Array>({
    default: 0 as Entity,
    schema: () => typeSchema('an entity', isHandle, !IS_PRODUCTION && { type: 'integer' }),
    createColumn: floats,
    encode: same,
    decode: (stored) => stored as Entity,
  })
}

/** A colour such as `'#55ccff'`. Its column holds 0xRRGGBB; the empty default is -1. */
export function color(initial = ''): ColumnField<string, string, Int32Array> {
  return columnField({
    default: initial,
    schema: () => textSchema('a colour such as "#55ccff"', /^(#[0-9a-fA-F]{6})?$/),
    createColumn: integers,
    encode: (text) => (text ? Number.parseInt(text.slice(1), 16) : -1),
    decode: (rgb) => (rgb < 0 ? '' : `#${rgb.toString(16).padStart(6, '0')}`),
  })
}

const wordsFor = (kind: NameKind): string =>
  kind === 'target' ? 'a prefab, tag or status' : `${/^[aeu]/.test(kind) ? 'an' : 'a'} ${kind}`

/** Many fields check against the same list, which may be long. */
const nameSchemas = new WeakMap<readonly string[], Schema>()

export function declaredName(kind: NameKind, names: Names): Schema {
  const schema =
    nameSchemas.get(names[kind]) ??
    nameSchema(
      wordsFor(kind),
      names[kind],
      IS_PRODUCTION ? undefined : (each) => names.whereIs?.(kind, each),
    )
  nameSchemas.set(names[kind], schema)
  return schema
}

/** One of the game's names of a kind. Its column holds the name's index; the empty default is -1. */
export function name<Kind extends NameKind>(
  kind: Kind,
  initial = '',
): ColumnField<string, Named<Kind>, Int32Array> {
  return columnField({
    default: initial,
    schema: (names) => declaredName(kind, names),
    createColumn: integers,
    encode: (text, names) => (text ? indexIn(names[kind], text) : -1),
    decode: (index, names) => names[kind][index] ?? '',
  })
}

/** A set of the game's layers, `'all'` by default. Its column holds one bit a layer. */
export function layers(): ColumnField<
  'all' | readonly string[],
  'all' | readonly Named<'layer'>[],
  Int32Array
> {
  return columnField<'all' | readonly string[], 'all' | readonly Named<'layer'>[], Int32Array>({
    default: 'all',
    schema: (names) =>
      either(
        typeSchema(
          '"all" or a list of layers',
          (value) => value === 'all',
          !IS_PRODUCTION && { valid: ['all'] },
        ),
        listSchema(declaredName('layer', names)),
      ),
    createColumn: integers,
    encode: (list, names) =>
      list === 'all'
        ? -1
        : list.reduce((mask, each) => mask | (1 << indexIn(names.layer, each)), 0),
    decode: (mask, names) => (mask === -1 ? 'all' : names.layer.filter((_, i) => mask & (1 << i))),
  })
}
