// The collision shapes of a tile in a cell, flipped as its picture is.

import { cos, sin, TAU } from '../../math/trig.ts'
import type { Vector } from '../../math/vector.ts'
import { ShapeKind } from '../collision/shapes/collider.ts'
import { createOutline } from '../collision/shapes/outline.ts'
import { createShape, type Shape } from '../collision/shapes/shape.ts'
import { outlineOf } from './cells.ts'
import { Flip, type GameMap, type Tile, type TileLayer } from './map.ts'

/** A point of a tile's picture, as seen from the top left of its cell's bounds. */
function placePoint(
  map: GameMap,
  layer: TileLayer,
  tile: Tile,
  flips: number,
  point: Vector,
): Vector {
  const isHexagonal = map.layout.orientation === 'hexagonal'
  const isSwapped = !isHexagonal && (flips & Flip.Diagonal) !== 0
  const [width, height] = isSwapped ? [tile.height, tile.width] : [tile.width, tile.height]
  let [x, y] = [point.x - tile.width / 2, point.y - tile.height / 2]
  if (isSwapped) [x, y] = [y, x]
  if (flips & Flip.Across) x = -x
  if (flips & Flip.Down) y = -y
  const sixths = isHexagonal ? (flips & Flip.Diagonal ? 1 : 0) + (flips & Flip.Third ? 2 : 0) : 0
  if (sixths > 0) {
    const [along, across] = [cos((sixths * TAU) / 6), sin((sixths * TAU) / 6)]
    ;[x, y] = [x * along - y * across, x * across + y * along]
  }
  return { x: tile.offset.x + width / 2 + x, y: tile.offset.y + layer.cellHeight - height / 2 + y }
}

/** An upright rectangle is made a box, which is much quicker to meet. */
function toShape(points: readonly Vector[]): Shape {
  const outline = createOutline(points)
  const { x, y, reachX, reachY } = outline
  const isCorner = (point: Vector): boolean =>
    Math.abs(Math.abs(point.x - x) - reachX) + Math.abs(Math.abs(point.y - y) - reachY) < 1e-9
  const isBox =
    new Set(points.map((point) => `${point.x} ${point.y}`)).size === 4 && points.every(isCorner)
  return Object.assign(createShape(), {
    kind: isBox ? ShapeKind.Box : ShapeKind.Polygon,
    x,
    y,
    halfWidth: reachX,
    halfHeight: reachY,
    reachX,
    reachY,
    outline: isBox ? undefined : outline,
  })
}

/** The shapes of what a cell holds, placed as if the top left of its bounds were (0, 0). */
export function shapesOf(map: GameMap, layer: TileLayer, cell: number): Shape[] {
  const tile = map.tiles[Math.floor(cell / Flip.Unit)]
  if (tile.shapes.length === 0) return [toShape(outlineOf(map.layout, layer))]
  return tile.shapes.map((points) =>
    toShape(points.map((point) => placePoint(map, layer, tile, cell % Flip.Unit, point))),
  )
}

/** How far the shapes of some tiles may stick out of their cells, in pixels, however they are flipped. */
export function overhangOf(map: GameMap, layer: TileLayer, tiles: readonly Tile[]): number {
  let overhang = 0
  for (const tile of tiles) {
    for (const point of tile.shapes.flat()) {
      for (let flips = 0; flips < Flip.Unit; flips++) {
        const { x, y } = placePoint(map, layer, tile, flips, point)
        overhang = Math.max(overhang, -x, -y, x - layer.cellWidth, y - layer.cellHeight)
      }
    }
  }
  return overhang
}
