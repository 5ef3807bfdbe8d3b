// Hot code keeps its working data in tables of typed arrays and passes row numbers about.
// Objects, and fractions handed to a function, would each leave garbage for every row.

/** Rows of numbers, one array a column. */
export type Table<Floats extends string, Integers extends string> = {
  [Key in Floats]: Float64Array
} & { [Key in Integers]: Int32Array } & { count: number; capacity: number }

/** An empty table with some columns of fractions and some of whole numbers. */
export function createTable<const Floats extends string, const Integers extends string>(
  floats: readonly Floats[],
  integers: readonly Integers[],
): Table<Floats, Integers> {
  return Object.fromEntries([
    ['count', 0],
    ['capacity', 0],
    ...floats.map((key) => [key, new Float64Array(0)]),
    ...integers.map((key) => [key, new Int32Array(0)]),
  ])
}

/** Makes room for at least this many rows. Columns may be replaced. */
export function reserveRows(table: Table<never, never>, rows: number): void {
  if (rows <= table.capacity) return
  table.capacity = Math.max(rows, Math.ceil(table.capacity * 1.5))
  const columns = table as Record<string, Float64Array | Int32Array | number>
  for (const [key, column] of Object.entries(columns)) {
    if (typeof column !== 'number') columns[key] = resize(column, table.capacity)
  }
}

/** A typed array of another length that starts with the same values. */
export function resize<Storage extends Float64Array | Int32Array | Uint32Array | Uint8Array>(
  array: Storage,
  size: number,
): Storage {
  const resized = new (array.constructor as new (size: number) => Storage)(size)
  resized.set(array.subarray(0, size))
  return resized
}

/** The same array if it has at least some length, or else a copy with that and a little to spare. */
export function withRoom<Storage extends Float64Array | Int32Array>(
  array: Storage,
  size: number,
): Storage {
  return size > array.length ? resize(array, size + (size >> 3)) : array
}

/** A buffer takes a microsecond to make and to free, so short arrays share one. No part is used twice. */
const SLAB_BYTES = 16_384
let slab: ArrayBuffer
/** The bytes of it that are still free, which are its first. */
let free = -1

/** A typed array of zeros, for one that is made in every tick. All worlds share the buffer, so the length must be sound. */
export function carve<Storage>(
  type: new (buffer: ArrayBuffer, offset: number, length: number) => Storage,
  length: number,
): Storage {
  const bytes = 8 * length
  if (bytes > free) {
    // A long array fills its buffer, so that no short one keeps that alive.
    free = Math.max(bytes, SLAB_BYTES)
    slab = new ArrayBuffer(free)
  }
  free -= bytes
  return new type(slab, free, length)
}
