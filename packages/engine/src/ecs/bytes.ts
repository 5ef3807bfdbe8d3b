import { resize } from '../math/table.ts'
import type { Column } from '../schema/field-types.ts'
import type { SlotList } from './query.ts'

type Numbers = Column | Uint16Array | Uint32Array
type NumbersType<Of extends Numbers> = {
  new (buffer: ArrayBufferLike, offset: number, length: number): Of
  readonly BYTES_PER_ELEMENT: number
}

/** Collects typed arrays into one buffer, each on an 8-byte boundary. */
export interface Writer {
  /** The buffer, eight bytes at a time. A lone number needs no view of its own. */
  numbers: Float64Array
  size: number
}

/** Reads them back in the same order. */
export interface Reader {
  readonly numbers: Float64Array
  offset: number
}

const padded = (size: number): number => Math.ceil(size / 8) * 8

const typeOf = <Of extends Numbers>(array: Of): NumbersType<Of> =>
  array.constructor as NumbersType<Of>

/** Takes the next bytes of the output, with zeros as padding, and returns where they start. */
function extend(writer: Writer, bytes: number): number {
  const start = writer.size
  writer.size += padded(bytes)
  const end = writer.size / 8
  if (end > writer.numbers.length) writer.numbers = resize(writer.numbers, 2 * end)
  if (bytes > 0) writer.numbers[end - 1] = 0
  return start
}

/** The next stretch of the output, for the caller to fill. */
function allot<Of extends Numbers>(writer: Writer, type: NumbersType<Of>, length: number): Of {
  const start = extend(writer, length * type.BYTES_PER_ELEMENT)
  return new type(writer.numbers.buffer, start, length)
}

export function writeNumber(writer: Writer, value: number): void {
  const start = extend(writer, 8)
  writer.numbers[start / 8] = value
}

export function readNumber(reader: Reader): number {
  reader.offset += 8
  return reader.numbers[reader.offset / 8 - 1]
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
  const array = new type(reader.numbers.buffer, reader.offset, length)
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

const areInARow = (slots: SlotList): boolean =>
  slots[slots.length - 1] - slots[0] + 1 === slots.length

/** Below this many values, a loop is quicker than a call that copies or fills. */
const FEW = 32

/** Those of some slots that hold anything but 0, unless more than an eighth do. */
function sparseSlots(column: Column, slots: SlotList): SlotList | undefined {
  let count = 0
  for (let i = 0; i < slots.length; i++) {
    if (!Object.is(column[slots[i]], 0) && ++count > slots.length / 8) return undefined
  }
  const used = new Int32Array(count)
  for (let i = 0, found = 0; found < count; i++) {
    if (!Object.is(column[slots[i]], 0)) used[found++] = slots[i]
  }
  return used
}

function writeValues(writer: Writer, column: Column, slots: SlotList): void {
  const { length } = slots
  if (length < FEW) {
    for (let i = 0; i < length; i++) writeNumber(writer, column[slots[i]])
    return
  }
  const values = allot(writer, typeOf(column), length)
  if (areInARow(slots)) values.set(column.subarray(slots[0], slots[0] + length))
  else for (let i = 0; i < length; i++) values[i] = column[slots[i]]
}

function readValues(reader: Reader, column: Column, slots: SlotList): void {
  const { length } = slots
  if (length < FEW) {
    for (let i = 0; i < length; i++) column[slots[i]] = readNumber(reader)
    return
  }
  const values = readArray(reader, typeOf(column), length)
  if (areInARow(slots)) column.set(values, slots[0])
  else for (let i = 0; i < length; i++) column[slots[i]] = values[i]
}

/** How a column is written. Most hold one value throughout, and many of the rest are nearly all 0. */
enum Layout {
  Uniform,
  Sparse,
  Whole,
}

/** Writes a column's values at some slots. */
export function writeColumn(writer: Writer, column: Column, slots: SlotList): void {
  if (isUniform(column, slots)) {
    writeNumber(writer, Layout.Uniform)
    writeNumber(writer, column[slots[0]])
    return
  }
  const used = slots.length < FEW ? undefined : sparseSlots(column, slots)
  writeNumber(writer, used ? Layout.Sparse : Layout.Whole)
  if (used) {
    writeNumber(writer, used.length)
    writeArray(writer, used)
  }
  writeValues(writer, column, used ?? slots)
}

/** Reads values back into a column that holds only zeros. */
export function readColumn(reader: Reader, column: Column, slots: SlotList): void {
  const layout: Layout = readNumber(reader)
  if (layout !== Layout.Uniform) {
    const used = layout === Layout.Sparse && readArray(reader, Int32Array, readNumber(reader))
    readValues(reader, column, used || slots)
    return
  }
  const value = readNumber(reader)
  if (Object.is(value, 0)) return
  if (slots.length >= FEW && areInARow(slots)) column.fill(value, slots[0], slots[0] + slots.length)
  else for (let i = 0; i < slots.length; i++) column[slots[i]] = value
}
