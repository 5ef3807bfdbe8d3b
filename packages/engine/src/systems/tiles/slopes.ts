import type { Vector } from '../../math/vector.ts'

/** A slope's heights at its left and right sides, as shares of its tile's. */
export type Slope = readonly [left: number, right: number]

/** The corners of a slope in a tile of some size, from the tile's top left. */
export function slopeOutline([left, right]: Slope, width: number, height: number): Vector[] {
  return [
    { x: 0, y: height * (1 - left) },
    { x: width, y: height * (1 - right) },
    ...(right > 0 ? [{ x: width, y: height }] : []),
    ...(left > 0 ? [{ x: 0, y: height }] : []),
  ]
}
