import type { Limits, Schema } from './schema.ts'

/** The kinds of name that only a game with choices or upgrades has. */
export type OptionalKind = 'choice' | 'answer' | 'upgrade'

/** The kinds of name that a game declares. A target is a prefab, a tag or a status. */
export type NameKind =
  'prefab' | 'target' | 'status' | 'layer' | 'action' | 'event' | 'level' | OptionalKind

/** The names that one game declares. */
export interface Names extends Readonly<Record<NameKind, readonly string[]>> {
  /** The most players that the game has. */
  readonly players: number
  /** For a name that belongs to a mechanic which the game has not listed: a sentence that says so. A build for players has none. */
  whereIs?(kind: string, name: string): string | undefined
}

/** The same names as types. Outside a definition any string will do, and is checked when it runs. */
export type NameTypes = Record<NameKind, string>

/** Stands in a field's input type for "one of this game's names of that kind". */
export interface Named<Kind extends NameKind> {
  readonly named: Kind
}

/** An input type with a game's own names put in. */
export type WithNames<Input, Known extends NameTypes> =
  Input extends Named<infer Kind>
    ? Known[Kind]
    : Input extends object
      ? { [Key in keyof Input]: WithNames<Input[Key], Known> }
      : Input

/** One declared value: its type, its default, the check on it and how it is stored. */
export interface Field<Value = unknown, Input = unknown> {
  readonly default: Value
  /** Whether data must give it. */
  readonly required?: boolean
  schema(names: Names): Schema
  /** Turns checked input into a fresh value, with every default filled in. */
  complete(input: Input): Value
  /** Whether it is any text. */
  readonly isText?: boolean
  /** What it is made of, if it is a list or a record. */
  readonly item?: Field
  readonly fields?: Fields
  /** For a record whose keys name components. */
  readonly holds?: 'component'
}

/** The typed array that holds one field of every entity, by slot. */
export type Column = Float64Array | Int32Array | Uint8Array

/** The same for a field that is no number, such as a text. A slot without a value holds something falsy. */
export type ObjectColumn<Stored = unknown> = Stored[]

/** A field that has a column, and so can be part of a component. One in an `ObjectColumn` must suit JSON. */
export interface ColumnField<
  Value = unknown,
  Input = unknown,
  Storage extends Column | ObjectColumn = Column,
> extends Field<Value, Input> {
  /** Its limits, if it is a quantity that can be multiplied for a while. */
  readonly scalable?: Limits | undefined
  createColumn(size: number): Storage
  encode(value: Value, names: Names): Storage[number]
  decode(stored: Storage[number], names: Names): Value
}

/** Fields by name. */
export type Fields = Readonly<Record<string, Field>>

/** Fields by name, each of which fits in a column. */
export type ColumnFields = Readonly<
  Record<string, ColumnField<unknown, unknown, Column | ObjectColumn>>
>

/** The plain values of some fields. */
export type Values<Of extends Fields> = { -readonly [Key in keyof Of]: Of[Key]['default'] }

/** A field as an author writes it. */
export type InputOf<Of extends Field> = Parameters<Of['complete']>[0]

/** Some fields as an author writes them: any of them by name, or the shorthand one alone. */
export type Inputs<Of extends Fields, Shorthand = never> =
  | { [Key in keyof Of]?: InputOf<Of[Key]> }
  | (Shorthand extends keyof Of ? InputOf<Of[Shorthand]> : never)

/** A group of fields, one of which may be written in place of the whole. */
export interface Shape {
  readonly fields: Fields
  readonly shorthand?: string | undefined
  /** The kind of thing that its keys name, if a mechanic that is not listed may declare more. */
  readonly holds?: 'component'
}
