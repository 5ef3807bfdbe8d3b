import type { Column } from '../schema/field-types.ts'
import type { SlotList } from './query.ts'

type Numbers = Column | Uint16Array | Uint32Array
type NumbersType<Of extends Numbers> = {
  new (buffer: ArrayBufferLike, offset: number, length: number): Of
  readonly BYTES_PER_ELEMENT: number
}

/** Collects typed arrays into one buffer, each on an 8-byte boundary. */
export interface Writer {
  bytes: Uint8Array
  size: number
}

/** Reads them back in the same order. */
export interface Reader {
  readonly buffer: ArrayBufferLike
  offset: number
}

const padded = (size: number): number => Math.ceil(size / 8) * 8

const typeOf = <Of extends Numbers>(array: Of): NumbersType<Of> =>
  array.constructor as NumbersType<Of>

/** The next stretch of the output, zeroed, for the caller to fill. */
function allot<Of extends Numbers>(writer: Writer, type: NumbersType<Of>, length: number): Of {
  const start = writer.size
  writer.size += padded(length * type.BYTES_PER_ELEMENT)
  if (writer.size > writer.bytes.length) {
    const longer = new Uint8Array(writer.size * 2)
    longer.set(writer.bytes)
    writer.bytes = longer
  }
  writer.bytes.fill(0, start, writer.size)
  return new type(writer.bytes.buffer, start, length)
}

export function writeNumber(writer: Writer, value: number): void {
  allot(writer, Float64Array, 1)[0] = value
}

export function readNumber(reader: Reader): number {
  return readArray(reader, Float64Array, 1)[0]
}

export function writeArray(writer: Writer, array: Numbers): void {
  allot(writer, typeOf(array), array.length).set(array)
}

/** A view into the reader's buffer, not a copy. */
export function readArray<Of extends Numbers>(
  reader: Reader,
  type: NumbersType<Of>,
  length: number,
): Of {
  const array = new type(reader.buffer, reader.offset, length)
  reader.offset += padded(array.byteLength)
  return array
}

/** Writes numbers together with their count. */
export function writeList(writer: Writer, numbers: ArrayLike<number>): void {
  writeNumber(writer, numbers.length)
  allot(writer, Float64Array, numbers.length).set(numbers)
}

export function readList(reader: Reader): Float64Array {
  return readArray(reader, Float64Array, readNumber(reader))
}

export function writeText(writer: Writer, text: string): void {
  writeNumber(writer, text.length)
  const codes = allot(writer, Uint16Array, text.length)
  for (let i = 0; i < text.length; i++) codes[i] = text.charCodeAt(i)
}

/** A call can take only so many arguments. */
const LETTERS_AT_ONCE = 8192

export function readText(reader: Reader): string {
  const codes = readArray(reader, Uint16Array, readNumber(reader))
  let text = ''
  for (let at = 0; at < codes.length; at += LETTERS_AT_ONCE)
    text += Reflect.apply(String.fromCharCode, undefined, codes.subarray(at, at + LETTERS_AT_ONCE))
  return text
}

/** A function that gives the next of some numbers at each call. */
export function takeInTurn(numbers: Float64Array): () => number {
  let at = 0
  return () => numbers[at++]
}

function isUniform(column: Column, slots: SlotList): boolean {
  const first = column[slots[0]]
  for (let i = 1; i < slots.length; i++) if (!Object.is(column[slots[i]], first)) return false
  return true
}

/** Writes a column's values at some slots. Most hold one value throughout, which is written once. */
export function writeColumn(writer: Writer, column: Column, slots: SlotList): void {
  const length = isUniform(column, slots) ? 1 : slots.length
  writeNumber(writer, length)
  const values = allot(writer, typeOf(column), length)
  for (let i = 0; i < length; i++) values[i] = column[slots[i]]
}

/** Reads values back into a column that holds only zeros. */
export function readColumn(reader: Reader, column: Column, slots: SlotList): void {
  const values = readArray(reader, typeOf(column), readNumber(reader))
  const [first, last] = [slots[0], slots[slots.length - 1]]
  if (values.length > 1) for (let i = 0; i < slots.length; i++) column[slots[i]] = values[i]
  else if (last - first + 1 === slots.length) column.fill(values[0], first, last + 1)
  else if (!Object.is(values[0], 0))
    for (let i = 0; i < slots.length; i++) column[slots[i]] = values[0]
}
