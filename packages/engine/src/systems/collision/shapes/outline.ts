import type { Vector } from '../../../math/vector.ts'
import { field } from '../../../schema/field.ts'
import type { ColumnField } from '../../../schema/field-types.ts'

/** A polygon's corners, and the centre and reach of their bounds. */
export interface Outline extends Vector {
  readonly points: readonly Vector[]
  /** @internal */
  readonly reachX: number
  /** @internal */
  readonly reachY: number
}

/** Gives the outline to use for a slot's polygon, in place of its own. */
export type OutlineHook = (outline: Outline, slot: number) => Outline

export const MOST_POINTS = 1024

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

/** A list of points, as a field of a component. Its column holds their outline. */
export const pointsField: ColumnField<
  readonly Vector[],
  readonly Vector[],
  (Outline | undefined)[]
> = {
  ...list,
  createColumn: () => [],
  // Adding zero turns -0 into 0, as a snapshot would.
  encode: (points) =>
    points[0] && createOutline(points.map(({ x, y }) => ({ x: x + 0, y: y + 0 }))),
  decode: (outline) => list.complete(outline?.points ?? []),
}
