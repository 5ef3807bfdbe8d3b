import { clamp } from '../../../math/vector.ts'
import { type Shape, SKIN } from '../shapes/shape.ts'
import { Entry, FURTHEST, type Grid, type Image, reserveEntries, UNITS } from './grid.ts'

/** A long path or wall has huge bounds, so it is covered in pieces of this many pixels. */
const PIECE = 128
/** A slanted shape's are shorter, since their corners take in bodies that are far from it. */
const SLANTED_PIECE = 32
const MOST_PIECES = 4096

/** Adds the entries that cover the rest of a shape's path, or of an image that lies some laps away. */
export function addSweptBounds(grid: Grid, shape: Shape, image?: Image): void {
  const { cos, sin, halfWidth, halfHeight } = shape
  const halfTime = (1 - shape.since) / 2
  let alongX = shape.dx * halfTime
  let alongY = shape.dy * halfTime
  const x = shape.x + shape.dx - alongX + (image ? image.lapsX * image.width : 0)
  const y = shape.y + shape.dy - alongY + (image ? image.lapsY * image.height : 0)
  let reachX = shape.reachX + Math.abs(alongX) + SKIN
  let reachY = shape.reachY + Math.abs(alongY) + SKIN
  let longest = PIECE
  if (Math.max(halfWidth, halfHeight) > Math.abs(alongX) + Math.abs(alongY)) {
    alongX = halfWidth > halfHeight ? cos * halfWidth : -sin * halfHeight
    alongY = halfWidth > halfHeight ? sin * halfWidth : cos * halfHeight
    if (Math.abs(cos * sin) > 0.1) longest = SLANTED_PIECE
  }
  const thickness = Math.max(reachX - Math.abs(alongX), reachY - Math.abs(alongY), longest / 2)
  const wanted = Math.ceil(Math.max(Math.abs(alongX), Math.abs(alongY)) / thickness)
  const pieces = wanted > 1 && wanted <= MOST_PIECES ? wanted : 1
  reachX -= Math.abs(alongX) * (1 - 1 / pieces)
  reachY -= Math.abs(alongY) * (1 - 1 / pieces)
  const entries = reserveEntries(grid, pieces)
  for (let piece = 0; piece < pieces; piece++) {
    const share = (2 * piece + 1) / pieces - 1
    const at = grid.end
    grid.end += Entry.Size
    entries[at + Entry.Left] = clamp((x + alongX * share - reachX) * UNITS, -FURTHEST, FURTHEST)
    entries[at + Entry.Top] = clamp((y + alongY * share - reachY) * UNITS, -FURTHEST, FURTHEST)
    entries[at + Entry.Right] = clamp((x + alongX * share + reachX) * UNITS, -FURTHEST, FURTHEST)
    entries[at + Entry.Bottom] = clamp((y + alongY * share + reachY) * UNITS, -FURTHEST, FURTHEST)
    grid.owners[at / Entry.Size] = image ? -grid.images.push(image) : shape.slot
  }
}
