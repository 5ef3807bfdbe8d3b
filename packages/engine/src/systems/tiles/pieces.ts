// The tiles that belong to one prefab, as the pieces of one collider. They are looked up in the map's
// grids, so their number costs nothing.

import { stateOf } from '../../ecs/private-state.ts'
import type { World } from '../../ecs/world.ts'
import { type Bounds, growBounds } from '../../math/bounds.ts'
import type { Piece, Pieces } from '../collision/narrow-phase/compounds.ts'
import { createShape, type Shape } from '../collision/shapes/shape.ts'
import { cellsIn, cornerOf } from './cells.ts'
import {
  type CellPlace,
  ChangedTiles,
  cellsChangedSince,
  readCell,
  type TileChanges,
  tileRevision,
} from './changes.ts'
import { Flip, type TileLayer } from './map.ts'
import type { Terrain } from './terrain.ts'
import { overhangOf, shapesOf } from './tile-shapes.ts'

/** One layer, and which of the map's tiles are the prefab's in it. */
interface Part {
  /** It is moved so that the map's corner is the arena's. */
  readonly layer: TileLayer
  readonly index: number
  readonly owns: readonly boolean[]
  readonly overhang: number
  /** By what a cell holds, once that has been met. */
  readonly shapes: Map<number, readonly Shape[]>
}

export interface TilePieces extends Pieces {
  forEachIn(bounds: Bounds, visit: (piece: Piece, layer: number, cell: number) => void): void
}

/** A layer of a level's map, in the arena's pixels. */
export function placeLayer(terrain: Terrain, layer: TileLayer): TileLayer {
  return { ...layer, offset: { x: layer.offset.x - terrain.left, y: layer.offset.y - terrain.top } }
}

function findParts(terrain: Terrain, prefab: string): Part[] {
  return terrain.layers.flatMap((layer, index) => {
    const owns = terrain.owners[index].map((owner) => owner === prefab)
    if (layer.kind !== 'tiles' || !owns.includes(true)) return []
    const overhang = overhangOf(
      terrain,
      layer,
      terrain.tiles.filter((_, tile) => owns[tile]),
    )
    return [{ layer: placeLayer(terrain, layer), index, owns, overhang, shapes: new Map() }]
  })
}

function ownedCell(changes: TileChanges, { layer, index, owns }: Part, cell: number): number {
  const value = readCell(changes, layer, index, cell)
  return value > 0 && owns[Math.floor(value / Flip.Unit)] ? value : 0
}

function boundsOfCell(terrain: Terrain, { layer, overhang }: Part, cell: number): Bounds {
  const { x, y } = cornerOf(
    terrain.layout,
    layer,
    cell % layer.columns,
    Math.floor(cell / layer.columns),
  )
  return growBounds(
    { left: x, top: y, right: x + layer.cellWidth, bottom: y + layer.cellHeight },
    overhang,
  )
}

/** Whether a shape reaches from its cell's top to its foot, as a ladder's does. */
function isFull({ layer }: Part, form: Shape): boolean {
  return 2 * form.reachY >= layer.cellHeight && form.outline === undefined
}

function placePiece(piece: Shape, form: Shape, x: number, y: number): void {
  piece.kind = form.kind
  piece.outline = form.outline
  piece.x = x + form.x
  piece.y = y + form.y
  piece.halfWidth = piece.reachX = form.reachX
  piece.halfHeight = piece.reachY = form.reachY
}

export function createTilePieces(
  world: World,
  terrain: Terrain,
  prefab: string,
  isOneWay: boolean,
): TilePieces {
  const changes = stateOf(world, ChangedTiles)
  const parts = findParts(terrain, prefab)
  const piece = { ...createShape(), isCovered: false }
  const { layout } = terrain
  const formsOf = (part: Part, value: number): readonly Shape[] => {
    if (!part.shapes.has(value)) part.shapes.set(value, shapesOf(terrain, part.layer, value))
    return part.shapes.get(value) as readonly Shape[]
  }
  const fillsFoot = (part: Part, cell: number): boolean => {
    const value = ownedCell(changes, part, cell)
    return value > 0 && formsOf(part, value).some((form) => isFull(part, form))
  }
  const partAt = ({ layer }: CellPlace): Part | undefined =>
    parts.find(({ index }) => index === layer)
  return {
    size: Math.min(...parts.map(({ layer }) => Math.min(layer.cellWidth, layer.cellHeight))),
    isOneWay,
    forEachIn(bounds, visit) {
      for (const part of parts) {
        const { layer, overhang } = part
        const range = cellsIn(layout, layer, overhang > 0 ? growBounds(bounds, overhang) : bounds)
        for (let row = range.firstRow; row <= range.lastRow; row++) {
          for (let column = range.firstColumn; column <= range.lastColumn; column++) {
            const cell = row * layer.columns + column
            const value = ownedCell(changes, part, cell)
            if (value === 0) continue
            const { x, y } = cornerOf(layout, layer, column, row)
            for (const form of formsOf(part, value)) {
              placePiece(piece, form, x, y)
              piece.isCovered =
                isOneWay && row > 0 && isFull(part, form) && fillsFoot(part, cell - layer.columns)
              visit(piece, part.index, cell)
            }
          }
        }
      }
    },
    revision: () => tileRevision(world),
    changesSince: (revision) =>
      cellsChangedSince(world, revision)?.flatMap((place) => {
        const part = partAt(place)
        return part ? [boundsOfCell(terrain, part, place.cell)] : []
      }),
  }
}
