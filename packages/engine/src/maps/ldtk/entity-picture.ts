// How an entity's tile fills its box, in each of LDtk's render modes.
import type { Vector } from '../../math/vector.ts'
import type { Box } from '../parts/geometry.ts'
import { fail, type Place } from '../source/refusal.ts'
import type { EntityDefinition } from './format.ts'

const MOST_PIECES = 10_000

/** Along one axis: `size` pixels of the tile, from `from`, are drawn `length` long at `at`. */
interface Span {
  readonly from: number
  readonly size: number
  readonly at: number
  readonly length: number
}

/** The sizes of the tile and the entity along one axis. */
interface Axis {
  readonly tile: number
  readonly room: number
  readonly pivot: number
  readonly borders: readonly [start: number, end: number]
}

function scaled({ tile, room, pivot }: Axis, scale: number): Span[] {
  return [{ from: 0, size: tile, at: (room - tile * scale) * pivot, length: tile * scale }]
}

function cropped({ tile, room, pivot }: Axis, scale: number): Span[] {
  const size = Math.min(tile, room / scale)
  const length = size * scale
  return [{ from: (tile - size) * pivot, size, at: (room - length) * pivot, length }]
}

/** The borders stay as they are, and what is between them repeats. */
function repeated({ tile, room }: Axis, [start, end]: Axis['borders']): Span[] {
  const [middle, gap] = [tile - start - end, room - start - end]
  const copies = middle > 0 ? Math.min(Math.ceil(gap / middle), MOST_PIECES + 1) : 0
  const between = Array.from({ length: copies }, (_, copy) => ({
    from: start,
    size: Math.min(middle, gap - copy * middle),
    at: start + copy * middle,
  }))
  return [
    { from: 0, size: start, at: 0 },
    ...between,
    { from: tile - end, size: end, at: room - end },
  ]
    .filter(({ size }) => size > 0)
    .map((span) => ({ ...span, length: span.size }))
}

function spansOf(mode: EntityDefinition['tileRenderMode'], axis: Axis, scales: number[]): Span[] {
  switch (mode) {
    case 'Stretch':
      return scaled(axis, axis.room / axis.tile)
    case 'FitInside':
      return scaled(axis, Math.min(...scales))
    case 'FullSizeUncropped':
      return scaled(axis, 1)
    case 'Cover':
      return cropped(axis, Math.max(...scales))
    case 'FullSizeCropped':
      return cropped(axis, 1)
    case 'Repeat':
      return repeated(axis, [0, 0])
    case 'NineSlice':
      return repeated(axis, axis.borders)
  }
}

/** The parts of a tile that make an entity's picture, and where each is drawn. */
export function piecesOf(
  place: Place,
  { tileRenderMode, nineSliceBorders }: EntityDefinition,
  tile: Box,
  box: Box,
  pivot: Vector,
): { part: Box; drawn: Box }[] {
  const [up = 0, right = 0, down = 0, left = 0] = nineSliceBorders
  const axes: Axis[] = [
    { tile: tile.width, room: box.width, pivot: pivot.x, borders: [left, right] },
    { tile: tile.height, room: box.height, pivot: pivot.y, borders: [up, down] },
  ]
  const scales = axes.map((axis) => axis.room / axis.tile)
  const [columns, rows] = axes.map((axis) => spansOf(tileRenderMode, axis, scales))
  if (columns.length * rows.length > MOST_PIECES)
    fail(place, `Its tile repeats past the limit of ${MOST_PIECES} times.`)
  return rows.flatMap((row) =>
    columns.map((column) => ({
      part: { x: tile.x + column.from, y: tile.y + row.from, width: column.size, height: row.size },
      drawn: { x: box.x + column.at, y: box.y + row.at, width: column.length, height: row.length },
    })),
  )
}
