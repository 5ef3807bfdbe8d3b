// Columns that hold texts or objects, as part of a snapshot. Each distinct value is written once, as JSON.

import type { ColumnField, ObjectColumn } from '../schema/field-types.ts'
import { type Reader, readList, readText, type Writer, writeList, writeText } from './bytes.ts'
import { defineCache, stateOf } from './private-state.ts'
import type { SlotList } from './query.ts'
import type { World } from './world.ts'

type ObjectField = ColumnField<unknown, unknown, ObjectColumn>

/** By column: the JSON of each value that it held when it was last saved or loaded. Those values never change. */
const Known = defineCache(() => new Map<ObjectColumn, Map<unknown, string>>())

export function writeObjects(
  world: World,
  writer: Writer,
  field: ObjectField,
  column: ObjectColumn,
  slots: SlotList,
): void {
  const before = stateOf(world, Known).get(column)
  const known = new Map<unknown, string>()
  const places = new Map<string, number>()
  const numbers: number[] = []
  for (let i = 0; i < slots.length; i++) {
    const stored = column[slots[i]]
    if (!stored) continue
    const json = before?.get(stored) ?? JSON.stringify(field.decode(stored, world.blueprint.names))
    known.set(stored, json)
    if (!places.has(json)) places.set(json, places.size)
    numbers.push(slots[i], places.get(json) ?? 0)
  }
  stateOf(world, Known).set(column, known)
  writeList(writer, numbers)
  writeText(writer, [...places.keys()].join('\n'))
}

/** Reads values back into a column that holds none. */
export function readObjects(
  world: World,
  reader: Reader,
  field: ObjectField,
  column: ObjectColumn,
): void {
  const numbers = readList(reader)
  const lines = readText(reader).split('\n').filter(Boolean)
  const before = new Map(
    Array.from(stateOf(world, Known).get(column) ?? [], ([stored, json]) => [json, stored]),
  )
  const values = lines.map(
    (json) => before.get(json) ?? field.encode(JSON.parse(json), world.blueprint.names),
  )
  stateOf(world, Known).set(column, new Map(values.map((stored, i) => [stored, lines[i]])))
  for (let i = 0; i < numbers.length; i += 2) column[numbers[i]] = values[numbers[i + 1]]
}
