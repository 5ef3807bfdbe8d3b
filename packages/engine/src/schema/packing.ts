// The values of fields as a list of numbers, for snapshots.
import type { ColumnField, Field, Fields, Names } from './field-types.ts'
import type { Row } from './shape.ts'

const fitsInColumn = (field: Field): field is ColumnField => !field.isText

function pack(field: Field, value: unknown, names: Names, out: number[]): void {
  const { item, fields } = field
  if (fields) {
    packFields(fields, value as Row, names, out)
  } else if (item) {
    out.push((value as unknown[]).length)
    for (const each of value as unknown[]) pack(item, each, names, out)
  } else if (fitsInColumn(field)) {
    out.push(field.encode(value, names))
  } else {
    const text = value as string
    out.push(text.length)
    for (let i = 0; i < text.length; i++) out.push(text.charCodeAt(i))
  }
}

function unpack(field: Field, next: () => number, names: Names): unknown {
  const { item, fields } = field
  if (fields) return unpackFields(fields, next, names)
  if (!item && fitsInColumn(field)) return field.decode(next(), names)
  const items: unknown[] = []
  for (let left = next(); left > 0; left--)
    items.push(item ? unpack(item, next, names) : String.fromCharCode(next()))
  return item ? items : items.join('')
}

/** Appends a row to a list of numbers. */
export function packFields(fields: Fields, row: Row, names: Names, out: number[]): void {
  for (const key in fields) pack(fields[key], row[key], names, out)
}

/** Reads back what `packFields` wrote. */
export function unpackFields(fields: Fields, next: () => number, names: Names): Row {
  const row: Row = {}
  for (const key in fields) row[key] = unpack(fields[key], next, names)
  return row
}
