// How an object that is a tile or a text is drawn, and where a tile's collision shapes then lie.
import type { Vector } from '../../math/vector.ts'
import { Flip, type MapShape, type Stamp, type Tile } from '../../systems/tiles/map.ts'
import { boxAround, centreOf, subtract, turn } from '../parts/geometry.ts'
import type { TextData } from './format.ts'
import { alphaOf, colorOf } from './properties.ts'
import { figureOf, hasInside, outlineOf } from './shapes.ts'
import { type FoundTile, projectionOf } from './tilesets.ts'

export function stampOfTile(figure: MapShape, tile: Tile, { cell, tileset }: FoundTile): Stamp {
  const { x, y, width, height, angle } = figure
  const stamp = { x, y, width, height, angle, cell, opacity: 1 }
  if (tileset.fillmode === 'stretch') return stamp
  const scale = Math.min(width / tile.width, height / tile.height)
  return { ...stamp, width: tile.width * scale, height: tile.height * scale }
}

export function stampOfText({ x, y, width, height, angle }: MapShape, data: TextData): Stamp {
  const {
    fontfamily: font,
    pixelsize: size,
    halign: align,
    valign: verticalAlign,
    color,
    ...rest
  } = data
  const text = { ...rest, font, size, align, verticalAlign, color: colorOf(color) || '#000000' }
  return { x, y, width, height, angle, cell: 0, opacity: alphaOf(color), text }
}

/** Flips and stretches a way across a tile, as a stamp does its picture. */
function stretch({ cell, width, height }: Stamp, tile: Tile, way: Vector): Vector {
  const shares = [way.x / tile.width, way.y / tile.height]
  const [x, y] = cell & Flip.Diagonal ? shares.reverse() : shares
  return {
    x: x * (cell & Flip.Across ? -width : width),
    y: y * (cell & Flip.Down ? -height : height),
  }
}

/** An upright rectangle or ellipse is still one when it is stretched. Any other becomes a polygon. */
function placeShape(stamp: Stamp, tile: Tile, shape: MapShape): MapShape {
  const middle = { x: tile.width / 2, y: tile.height / 2 }
  const place = (point: Vector): Vector =>
    turn(stretch(stamp, tile, subtract(point, middle)), stamp.angle)
  if (shape.points.length === 0 && shape.angle === 0) {
    const size = stretch(stamp, tile, { x: shape.width, y: shape.height })
    const [width, height] = [Math.abs(size.x), Math.abs(size.y)]
    return { ...shape, ...place(shape), width, height, angle: stamp.angle }
  }
  const corners = outlineOf(shape).map(place)
  const bounds = boxAround(corners)
  const points = corners.map((corner) => subtract(corner, centreOf(bounds)))
  return { ...bounds, ...centreOf(bounds), shape: 'polygon', angle: 0, points }
}

/** A tile's collision shapes, from the centre of a stamp of it. */
export function shapesOfStamp(stamp: Stamp, tile: Tile, found: FoundTile): MapShape[] {
  return (found.data?.objectgroup?.objects ?? [])
    .map((object) => figureOf(found.place, projectionOf(found.tileset, tile), object))
    .filter((shape) => shape.shape !== 'text' && hasInside(outlineOf(shape)))
    .map((shape) => placeShape(stamp, tile, shape))
}
