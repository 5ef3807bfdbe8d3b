/** A point or a direction. y points down. */
export interface Vector {
  x: number
  y: number
}

/** The length of (x, y). */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y)
}

/** How far apart two points are. */
export function distance(from: Vector, to: Vector): number {
  return length(to.x - from.x, to.y - from.y)
}

/** The nearest number to `value` from `min` to `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max))
}

/** The number that lies `share` of the way from `from` to `to`. */
export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share
}

/** `value` brought into the range from 0 up to `size`, as on a clock face. */
export function wrap(value: number, size: number): number {
  return value - Math.floor(value / size) * size
}
