/** A rectangle by its sides. */
export type Bounds = Record<'left' | 'top' | 'right' | 'bottom', number>

/** A rectangle with a margin all round. */
export function growBounds({ left, top, right, bottom }: Bounds, by: number): Bounds {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
}
