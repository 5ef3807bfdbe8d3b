// A nine-slice panel whose sides and middle repeat. PixiJS's own NineSliceSprite would stretch them.
import { Container, type Texture, TilingSprite } from 'pixi.js'
import type { Vector } from '../math/vector.ts'

/** Three by three pieces, row by row. */
export type Panel = Container<TilingSprite>

export function createPanel(tiles: readonly Texture[]): Panel {
  return new Container({ children: tiles.map((texture) => new TilingSprite({ texture })) })
}

/** The size of the image that a panel is cut from. */
export function naturalSize({ children: [{ texture }] }: Panel): Vector {
  return { x: 3 * texture.width, y: 3 * texture.height }
}

/** Where the three pieces along one side begin, and where the last ends. The far one is the last to shrink. */
function cutsAlong(size: number, tile: number): number[] {
  const far = Math.max(0, size - tile)
  return [0, Math.min(tile, far), far, size]
}

/** Sizes a panel in pixels of art, and anchors it as a sprite would be. */
export function resizePanel(panel: Panel, size: Vector, anchor: Vector): void {
  const { width, height } = panel.children[0].texture
  const [across, down] = [cutsAlong(size.x, width), cutsAlong(size.y, height)]
  panel.pivot.set(size.x * anchor.x, size.y * anchor.y)
  panel.children.forEach((piece, i) => {
    const [column, row] = [i % 3, Math.floor(i / 3)]
    const [wide, tall] = [across[column + 1] - across[column], down[row + 1] - down[row]]
    piece.position.set(across[column], down[row])
    if (piece.width !== wide || piece.height !== tall) piece.setSize(wide, tall)
    piece.tilePosition.set(column === 2 ? wide - width : 0, row === 2 ? tall - height : 0)
  })
}
