// A polygon's points do not fit in a column. The column holds a digest of them, which is the same in
// every world and every process, and the game keeps the points under it.

import { digestKey } from '../../../math/hash.ts'
import type { Vector } from '../../../math/vector.ts'
import { field } from '../../../schema/field.ts'
import type { ColumnField } from '../../../schema/field-types.ts'

/** A polygon's corners, and the centre and reach of their bounds. */
export interface Outline extends Vector {
  readonly points: readonly Vector[]
  readonly reachX: number
  readonly reachY: number
}

/** Finds a polygon's outline, by the key in its column or else by its slot. */
export interface Outlines {
  get(key: number, slot: number): Outline | undefined
}

export const MOST_POINTS = 1024

const outlinesByGame = new WeakMap<object, Map<number, Outline>>()

/** A game's outlines. The list of its prefabs' names stands for the game, since a field sees no more of it. */
export function outlinesOf(prefabNames: readonly string[]): Map<number, Outline> {
  const outlines = outlinesByGame.get(prefabNames) ?? new Map()
  outlinesByGame.set(prefabNames, outlines)
  return outlines
}

export function createOutline(points: readonly Vector[]): Outline {
  const xs = points.map(({ x }) => x)
  const ys = points.map(({ y }) => y)
  const left = Math.min(...xs)
  const top = Math.min(...ys)
  const reachX = (Math.max(...xs) - left) / 2
  const reachY = (Math.max(...ys) - top) / 2
  return { points, x: left + reachX, y: top + reachY, reachX, reachY }
}

const coordinate = field.required(field.float())
const list = field.list(field.record({ x: coordinate, y: coordinate }))

/** A list of points, as a field of a component. */
export const pointsField: ColumnField<readonly Vector[], readonly Vector[], Float64Array> = {
  ...list,
  createColumn: coordinate.createColumn,
  encode(points, names) {
    if (points.length === 0) return 0
    const numbers = new Float64Array(points.flatMap(({ x, y }) => [x + 0, y + 0]))
    const key = digestKey(new Int32Array(numbers.buffer))
    outlinesOf(names.prefab).set(key, createOutline(list.complete(points)))
    return key
  },
  decode: (key, names) => list.complete(outlinesOf(names.prefab).get(key)?.points ?? []),
}
