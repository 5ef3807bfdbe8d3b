// A nine-slice panel whose sides and middle repeat, made of PixiJS's texture fills. Its NineSliceSprite
// would stretch them, and its TilingSprite would add a shader to every game's download.
import { type Graphics, Matrix, type Texture } from 'pixi.js'
import type { Outline } from '../systems/collision/shapes/outline.ts'

/** A panel, and the size that it is drawn at, in pixels of art. */
export interface Panel {
  /** Three by three, row by row. */
  readonly tiles: readonly Texture[]
  readonly graphics: Graphics
  /** Makes another picture of it, which changes as it does. */
  copy(): Graphics
  width: number
  height: number
  /** The polygon that it fills, if it is not a box. */
  outline?: Outline
}

/** The three pieces along one side. The far one keeps to its edge, and is the last to shrink. */
function piecesAlong(size: number, tile: number): { from: number; to: number; origin: number }[] {
  const far = Math.max(0, size - tile)
  const near = Math.min(tile, far)
  return [
    { from: 0, to: near, origin: 0 },
    { from: near, to: far, origin: near },
    { from: far, to: size, origin: size - tile },
  ]
}

export function resizePanel(panel: Panel, width: number, height: number): void {
  if (width === panel.width && height === panel.height && !panel.outline) return
  const { tiles, graphics } = Object.assign(panel, { width, height, outline: undefined })
  const [columns, rows] = [piecesAlong(width, tiles[0].width), piecesAlong(height, tiles[0].height)]
  graphics.clear()
  tiles.forEach((texture, i) => {
    const [column, row] = [columns[i % 3], rows[Math.floor(i / 3)]]
    if (column.from === column.to || row.from === row.to) return
    const matrix = new Matrix().translate(column.origin, row.origin)
    graphics
      .rect(column.from, row.from, column.to - column.from, row.to - row.from)
      .fill({ texture, matrix, textureSpace: 'global' })
  })
}

/** A polygon has no four sides, so the middle tile fills all of it. */
export function fillOutline(panel: Panel, outline: Outline, unit: number): void {
  if (outline === panel.outline) return
  const { points, reachX, reachY } = outline
  Object.assign(panel, { outline, width: (2 * reachX) / unit, height: (2 * reachY) / unit })
  const corners = points.map(({ x, y }) => ({
    x: (x - outline.x + reachX) / unit,
    y: (y - outline.y + reachY) / unit,
  }))
  panel.graphics.clear().poly(corners).fill({ texture: panel.tiles[4], textureSpace: 'global' })
}

/** A panel at the size of the image that its tiles are cut from. */
export function createPanel(tiles: readonly Texture[], Drawing: typeof Graphics): Panel {
  const graphics = new Drawing()
  const panel = { tiles, graphics, copy: () => new Drawing(graphics.context), width: 0, height: 0 }
  resizePanel(panel, 3 * tiles[0].width, 3 * tiles[0].height)
  return panel
}
