// A polygon's points do not fit in a column. The column holds a digest of them, which is the same in
// every world and every process, and the game keeps the points under it.

import { digest } from '../../../math/hash.ts'
import type { Vector } from '../../../math/vector.ts'
import { field } from '../../../schema/field.ts'
import type { ColumnField, Names } from '../../../schema/field-types.ts'

/** A polygon's corners, and the centre and reach of their bounds. */
export interface Outline extends Vector {
  readonly points: readonly Vector[]
  readonly reachX: number
  readonly reachY: number
}

export const MOST_POINTS = 1024

const outlinesByGame = new WeakMap<Names, Map<number, Outline>>()

export function outlinesOf(names: Names): Map<number, Outline> {
  const outlines = outlinesByGame.get(names) ?? new Map()
  outlinesByGame.set(names, outlines)
  return outlines
}

function createOutline(given: readonly Vector[]): Outline {
  const points = given.map(({ x, y }) => ({ x, y }))
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)]
  const [left, top] = [Math.min(...xs), Math.min(...ys)]
  const [reachX, reachY] = [(Math.max(...xs) - left) / 2, (Math.max(...ys) - top) / 2]
  return { points, x: left + reachX, y: top + reachY, reachX, reachY }
}

const coordinate = field.required(field.float())
const list = field.list(field.record({ x: coordinate, y: coordinate }))

/** A list of points, as a field of a component. */
export const pointsField: ColumnField<readonly Vector[], readonly Vector[], Float64Array> = {
  ...list,
  createColumn: (size) => new Float64Array(size),
  encode(points, names) {
    if (points.length === 0) return 0
    const numbers = new Float64Array(points.flatMap(({ x, y }) => [x + 0, y + 0]))
    const [low, high] = digest(new Int32Array(numbers.buffer))
    const key = (high >>> 12) * 0x100000000 + low + 1
    const outlines = outlinesOf(names)
    if (!outlines.has(key)) outlines.set(key, createOutline(points))
    return key
  },
  decode: (key, names) => list.complete(outlinesOf(names).get(key)?.points ?? []),
}
