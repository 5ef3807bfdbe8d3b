import type { Texture } from 'pixi.js'
import type { Art } from './art.ts'

/** Where each tile goes along one side, and which third of the sheet it is cut from. */
function spans(size: number, tile: number): { at: number; third: number }[] {
  const middle = Math.max(0, Math.ceil(size / tile) - 2)
  const inner = Array.from({ length: middle }, (_, i) => ({ at: (i + 1) * tile, third: 1 }))
  return [...inner, { at: 0, third: 0 }, { at: size - tile, third: 2 }]
}

/** A panel of any size, made from a sheet of three by three tiles: corners, sides and a middle. */
export function tiledTexture(art: Art, sheet: string, width: number, height: number): Texture {
  const image = art.image(sheet)
  const [across, down] = [image.width / 3, image.height / 3]
  const paint = (context: CanvasRenderingContext2D): void => {
    for (const row of spans(height, down)) {
      for (const { at, third } of spans(width, across)) {
        context.drawImage(
          image,
          third * across,
          row.third * down,
          across,
          down,
          at,
          row.at,
          across,
          down,
        )
      }
    }
  }
  return art.painted(`${sheet} ${width} ${height}`, width, height, paint, 0)
}
